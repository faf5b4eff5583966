import Synchronization

/// Makes one item's completions run one at a time, in the order of the requests, as code from iOS assumes. The loads
/// themselves run side by side.
final class CompletionOrder: Sendable {
    /// One completion's place.
    struct Turn: Sendable {
        /// The `isOver` of the request before this one.
        fileprivate let earlierAreOver: Promise<Void>
        /// Kept when the completion may run.
        fileprivate let isDue = Promise<Void>()
        /// Kept when it has run, perhaps ahead of its place because it was cancelled.
        fileprivate let hasReturned = Promise<Void>()
        /// Kept once this completion has returned, and all before it.
        fileprivate let isOver: Promise<Void>

        func wait() async { await isDue.value() }

        func pass() async {
            hasReturned.keep(with: ())
            await earlierAreOver.value()
            isOver.keep(with: ())
        }
    }

    /// Most items are never loaded, so they share this.
    private static let nothingEarlier = Promise(keptWith: ())

    /// The `isOver` of the latest request.
    private let latest = Mutex(nothingEarlier)
    /// The `hasReturned` of the load that was cancelled last.
    private let latestCancelled = Mutex(nothingEarlier)

    /// A load that is cancelled waits only for those that were cancelled before it: an earlier one may never end.
    func takeTurn(for progress: LoadProgress) -> Turn {
        let isOver = Promise<Void>()
        let earlier = latest.withLock { exchange(&$0, with: isOver) }
        let turn = Turn(earlierAreOver: earlier, isOver: isOver)
        earlier.whenKept { [isDue = turn.isDue] in isDue.keep(with: ()) }
        progress.onCancel { [self] in
            let cancelledEarlier = latestCancelled.withLock { exchange(&$0, with: turn.hasReturned) }
            cancelledEarlier.whenKept { turn.isDue.keep(with: ()) }
        }
        return turn
    }
}
