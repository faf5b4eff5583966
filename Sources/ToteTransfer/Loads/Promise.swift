import Synchronization

/// A value that comes once, from any thread. The first one stands.
final class Promise<Value: Sendable>: Sendable {
    typealias Listener = @Sendable (Value) -> Void

    private enum State {
        case waiting([Listener])
        case kept(Value)
    }

    private let state: Mutex<State>

    init() { state = Mutex(.waiting([])) }

    init(keptWith value: Value) { state = Mutex(.kept(value)) }

    var isKept: Bool {
        state.withLock { if case .kept = $0 { true } else { false } }
    }

    nonisolated(nonsending) func value() async -> Value {
        await withCheckedContinuation { continuation in
            whenKept { continuation.resume(returning: $0) }
        }
    }

    func keep(with value: Value) {
        let listeners: [Listener] = state.withLock { state in
            guard case .waiting(let listeners) = state else { return [] }
            state = .kept(value)
            return listeners
        }
        for listener in listeners { listener(value) }
    }

    func whenKept(_ listener: @escaping Listener) {
        let known: Value? = state.withLock { state in
            switch state {
            case .kept(let value):
                return value
            case .waiting(let listeners):
                state = .waiting(listeners + [listener])
                return nil
            }
        }
        if let known { listener(known) }
    }
}
