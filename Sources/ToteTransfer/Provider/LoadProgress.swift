import Foundation
import Synchronization

/// The progress of one or more loads.
///
/// Foundation's parent and child links are not thread-safe on Linux, and there is no key-value observing, so this
/// samples its parts while it has any.
package final class LoadProgress: Progress, @unchecked Sendable {
    private struct State {
        var parts: [Progress] = []
        var isDone = false
        var isCancelled = false
        var onCancel: [@Sendable () -> Void] = []
    }

    private struct Watched {
        weak var progress: LoadProgress?
    }

    /// The load whose content is being converted on this thread.
    @TaskLocal static var running: LoadProgress?

    private static let units: Int64 = 1000
    private static let watched = Mutex((list: [Watched](), isSampling: false))
    private let state = Mutex(State())

    package init() {
        super.init(parent: nil, userInfo: nil)
        totalUnitCount = Self.units
    }

    package override var isCancelled: Bool {
        get { state.withLock { $0.isCancelled } }
        set { if newValue { cancel() } }
    }

    /// Follows `part`, and cancels it when this is cancelled.
    package func follow(_ part: Progress) {
        let (isFirst, isCancelled) = state.withLock {
            if !$0.isDone { $0.parts.append(part) }
            return ($0.parts.count == 1, $0.isCancelled)
        }
        if isCancelled { part.cancel() } else if isFirst { Self.watch([Watched(progress: self)], isNewRound: false) }
    }

    package func onCancel(_ action: @escaping @Sendable () -> Void) {
        state.withLock { $0.onCancel.append(action) }
    }

    package func finish() {
        state.withLock { state in
            if !state.isDone, !state.isCancelled { completedUnitCount = Self.units }
            state = State(isDone: true, isCancelled: state.isCancelled)
        }
    }

    package override func cancel() {
        let before: State? = state.withLock {
            guard !$0.isCancelled, !$0.isDone else { return nil }
            $0.isCancelled = true
            return $0
        }
        guard let before else { return }
        for action in before.onCancel { action() }
        for part in before.parts { part.cancel() }
        super.cancel()
    }

    /// Returns whether there is more to follow. Only ``finish()`` reaches the end.
    private func sample() -> Bool {
        state.withLock { state in
            guard !state.isDone, !state.isCancelled else { return false }
            let fractions = state.parts.map { $0.fractionCompleted > 0 ? min($0.fractionCompleted, 1) : 0 }
            let mean = fractions.reduce(0, +) / Double(fractions.count)
            completedUnitCount = min(Int64(mean * Double(Self.units)), Self.units - 1)
            return true
        }
    }

    private static func watch(_ more: [Watched], isNewRound: Bool) {
        let shouldSchedule = watched.withLock { watched in
            watched.list += more
            guard isNewRound || !watched.isSampling else { return false }
            watched.isSampling = !watched.list.isEmpty
            return watched.isSampling
        }
        guard shouldSchedule else { return }
        DispatchQueue.global().asyncAfter(deadline: .now() + 0.04) {
            let due = watched.withLock { watched in
                defer { watched.list = [] }
                return watched.list
            }
            watch(due.filter { $0.progress?.sample() ?? false }, isNewRound: true)
        }
    }
}
