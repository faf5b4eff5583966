import Foundation
import Synchronization

/// Lets a drop's loads start only while the drop is being performed, and tells when they have all ended.
package final class LoadGate: Sendable {
    private struct State {
        var holds = 0
        var running = 0
        var loads = 0
        var onDrained: [@Sendable () -> Void] = []
    }

    package let progress = LoadProgress()
    private let state = Mutex(State())

    package init() {}

    package var isDrained: Bool { state.withLock { $0.holds + $0.running == 0 } }

    package var isLoading: Bool { state.withLock { $0.running > 0 } }

    /// How many loads have been admitted and have not ended.
    package var loadCount: Int { state.withLock { $0.loads } }

    func endLoad() { change { ($0.running, $0.loads) = ($0.running - 1, $0.loads - 1) } }

    package func open() { change { $0.holds += 1 } }

    /// Opens it once more if it is open. Returns whether it was.
    package func extend() -> Bool {
        state.withLock {
            if $0.holds > 0 { $0.holds += 1 }
            return $0.holds > 0
        }
    }

    package func close() { change { $0.holds -= 1 } }

    /// Runs `action` on any thread once the gate is closed and no load runs.
    package func whenDrained(_ action: @escaping @Sendable () -> Void) {
        change { $0.onDrained.append(action) }
    }

    func admit(_ load: Progress) -> Bool {
        let isOpen = state.withLock {
            if $0.holds > 0 { ($0.running, $0.loads) = ($0.running + 1, $0.loads + 1) }
            return $0.holds > 0
        }
        if isOpen { progress.follow(load) }
        return isOpen
    }

    /// Keeps the gate from draining, without letting loads start.
    package func beginWork() { change { $0.running += 1 } }

    package func endWork() { change { $0.running -= 1 } }

    private func change(_ edit: (inout State) -> Void) {
        let due: [@Sendable () -> Void] = state.withLock { state in
            edit(&state)
            guard state.holds + state.running == 0 else { return [] }
            defer { state.onDrained = [] }
            return state.onDrained
        }
        for action in due { action() }
    }
}
