import Foundation
import Synchronization

/// Lets a drop's loads start only while the drop is being performed, and tells when they have all ended.
package final class LoadGate: Sendable {
    private typealias Action = @Sendable () -> Void

    private struct State {
        var phase = GatePhase.drained
        var onDrained: [Action] = []
        var admittedCount = 0

        mutating func takeDueActions() -> [Action] {
            guard phase == .drained else { return [] }
            return exchange(&onDrained, with: [])
        }
    }

    /// The gate of the load whose completion is running.
    @TaskLocal private static var completing: LoadGate?

    package let progress = LoadProgress()
    private let state = Mutex(State())

    package init() {}

    package var isDrained: Bool { phase == .drained }

    package var isLoading: Bool { phase.pending != GatePhase.Pending() }

    /// How many loads have been admitted and have not ended.
    package var loadCount: Int { phase.pending.loads }

    /// How many loads have been admitted in all.
    package var admittedCount: Int { state.withLock { $0.admittedCount } }

    package func open() { apply(.open) }

    /// Opens it once more if it is open. Returns whether it was.
    package func extend() -> Bool { apply(.extend).isOpen }

    package func close() { apply(.close) }

    /// Keeps the gate from draining, without letting loads start.
    package func beginWork() { apply(.beginWork) }

    package func endWork() { apply(.endWork) }

    /// Runs `action` on any thread once the gate is closed and no load runs.
    package func whenDrained(_ action: @escaping @Sendable () -> Void) {
        let due = state.withLock { state in
            state.onDrained.append(action)
            return state.takeDueActions()
        }
        for action in due { action() }
    }

    /// Counts one more load if the gate is open, or if the completion of an earlier one asks. Returns whether it did.
    func beginLoad() -> Bool {
        let isAskedByCompletion = Self.completing === self
        return state.withLock { state in
            let follows = isAskedByCompletion && state.phase.pending.loads > 0
            guard follows || state.phase.isOpen else { return false }
            state.phase = state.phase.after(follows ? .beginFollowingLoad : .beginLoad)
            state.admittedCount += 1
            return true
        }
    }

    func endLoad(after completion: () -> Void) {
        Self.$completing.withValue(self, operation: completion)
        apply(.endLoad)
    }

    private var phase: GatePhase { state.withLock { $0.phase } }

    /// Returns the new phase.
    @discardableResult private func apply(_ event: GatePhase.Event) -> GatePhase {
        let (phase, due) = state.withLock { state in
            state.phase = state.phase.after(event)
            let due = state.takeDueActions()
            return (state.phase, due)
        }
        // An action may use the gate, so it runs outside the lock.
        for action in due { action() }
        return phase
    }
}
