import Foundation
import Synchronization

/// The state of a ``LoadProgress``. Whichever end comes first stands.
enum ProgressPhase {
    enum Event { case cancel, finish }

    case running
    case cancelled
    case finished

    func after(_ event: Event) -> ProgressPhase {
        switch (self, event) {
        case (.running, .cancel): .cancelled
        case (.running, .finish): .finished
        case (.cancelled, _), (.finished, _): self
        }
    }
}

/// The progress of one or more loads.
///
/// Foundation's parent and child links are not thread-safe on Linux, and there is no key-value observing, so this
/// samples its parts while it has any.
package final class LoadProgress: Progress, @unchecked Sendable {
    /// What a cancel must reach.
    private struct Dependents {
        var parts: [Progress] = []
        var onCancel: [@Sendable () -> Void] = []
    }

    private struct State {
        var phase = ProgressPhase.running
        /// Empty once it has ended.
        var dependents = Dependents()

        /// Returns the dependents, which are let go.
        mutating func end(by event: ProgressPhase.Event) -> Dependents {
            phase = phase.after(event)
            return exchange(&dependents, with: Dependents())
        }
    }

    /// The load whose content is being converted on this thread.
    @TaskLocal static var running: LoadProgress?

    private static let units: Int64 = 1000
    private let state = Mutex(State())

    package init() {
        super.init(parent: nil, userInfo: nil)
        totalUnitCount = Self.units
    }

    package override var isCancelled: Bool {
        get { state.withLock { $0.phase == .cancelled } }
        set { if newValue { cancel() } }
    }

    /// Follows `part`, and cancels it when this is cancelled.
    package func follow(_ part: Progress) {
        let (phase, partCount) = state.withLock { state in
            if state.phase == .running { state.dependents.parts.append(part) }
            return (state.phase, state.dependents.parts.count)
        }
        if phase == .cancelled { part.cancel() }
        if partCount == 1 { ProgressSampler.watch(self) }
    }

    /// Runs `action` when this is cancelled, and at once if it has been.
    package func onCancel(_ action: @escaping @Sendable () -> Void) {
        let phase = state.withLock { state in
            if state.phase == .running { state.dependents.onCancel.append(action) }
            return state.phase
        }
        if phase == .cancelled { action() }
    }

    package func finish() {
        _ = state.withLock { state in
            if state.phase == .running { completedUnitCount = Self.units }
            return state.end(by: .finish)
        }
    }

    package override func cancel() {
        let dependents: Dependents? = state.withLock { state in
            guard state.phase == .running else { return nil }
            return state.end(by: .cancel)
        }
        guard let dependents else { return }
        for action in dependents.onCancel { action() }
        for part in dependents.parts { part.cancel() }
        super.cancel()
    }

    /// Takes on the mean of the parts. Returns whether there is more to follow.
    fileprivate func sample() -> Bool {
        state.withLock { state in
            guard state.phase == .running else { return false }
            let fractions = state.dependents.parts.map(Self.fraction)
            let mean = fractions.reduce(0, +) / Double(fractions.count)
            // Only `finish()` reaches the end.
            completedUnitCount = min(Int64(mean * Double(Self.units)), Self.units - 1)
            return true
        }
    }

    /// From 0 to 1, whatever counts an app has set. The comparison is false for NaN too.
    private static func fraction(of part: Progress) -> Double {
        let fraction = part.fractionCompleted
        return fraction > 0 ? min(fraction, 1) : 0
    }
}

/// One timer that samples every running ``LoadProgress``, and stops when there is none.
private enum ProgressSampler {
    private struct Watched {
        weak var progress: LoadProgress?
    }

    private struct State {
        var watched: [Watched] = []
        var isRoundScheduled = false
    }

    private static let interval: TimeInterval = 0.04
    private static let state = Mutex(State())
    /// A serial queue has a thread even when handlers have filled the global one.
    private static let queue = DispatchQueue(label: "tote.progress")

    static func watch(_ progress: LoadProgress) {
        let wasScheduled = state.withLock { state in
            state.watched.append(Watched(progress: progress))
            return exchange(&state.isRoundScheduled, with: true)
        }
        if !wasScheduled { scheduleRound() }
    }

    private static func scheduleRound() {
        queue.asyncAfter(deadline: .now() + interval) { sampleAll() }
    }

    private static func sampleAll() {
        let due = state.withLock { exchange(&$0.watched, with: []) }
        var unfinished: [Watched] = []
        for watched in due {
            guard let progress = watched.progress else { continue }
            let hasMore = progress.sample()
            if hasMore { unfinished.append(watched) }
        }
        let needsRound = state.withLock { [unfinished] state in
            state.watched += unfinished
            state.isRoundScheduled = !state.watched.isEmpty
            return state.isRoundScheduled
        }
        if needsRound { scheduleRound() }
    }
}
