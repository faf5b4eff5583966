import Synchronization
import Tote

/// An item whose data arrives only when the test says so.
public final class HeldItem: Sendable {
    private typealias Completion = @Sendable (Data?, (any Error)?) -> Void

    private struct State {
        var waiting: [UUID: Completion] = [:]
        var outcome: Result<Data, any Error>?
        var wasCancelled = false
    }

    private let state = Mutex(State())
    private let type: ContentType
    private let held: HeldLoads

    init(type: ContentType, held: HeldLoads) {
        self.type = type
        self.held = held
    }

    /// The item, to put in a drag.
    public var provider: ItemProvider {
        let provider = ItemProvider()
        provider.registerDataRepresentation(forTypeIdentifier: type.identifier, visibility: .all) { [self] completion in
            begin(completion)
        }
        return provider
    }

    /// Whether a receiver has given up on it.
    public var wasCancelled: Bool { state.withLock { $0.wasCancelled } }

    /// Delivers the data, to loads that wait and to later ones.
    public func finish(with data: Data) { end(.success(data)) }

    /// Delivers text.
    public func finish(with text: String) { finish(with: Data(text.utf8)) }

    /// Fails the loads that wait, and later ones.
    public func fail(_ error: any Error = ItemProviderError(.unknown, "The test failed this load.")) {
        end(.failure(error))
    }

    private func begin(_ completion: @escaping Completion) -> Progress? {
        let id = UUID()
        let outcome = state.withLock { state in
            if state.outcome == nil {
                state.waiting[id] = completion
                held.add(1)
            }
            return state.outcome
        }
        if let outcome { completion(try? outcome.get(), outcome.failure) }
        let progress = LoadProgress()
        progress.onCancel { [self] in giveUp(id) }
        return progress
    }

    private func giveUp(_ id: UUID) {
        state.withLock { state in
            let completion = state.waiting.removeValue(forKey: id)
            guard completion != nil else { return }
            state.wasCancelled = true
            held.add(-1)
        }
    }

    private func end(_ outcome: Result<Data, any Error>) {
        let waiting = state.withLock { state in
            state.outcome = outcome
            held.add(-state.waiting.count)
            return exchange(&state.waiting, with: [:])
        }
        for completion in waiting.values { completion(try? outcome.get(), outcome.failure) }
    }
}

/// Counts the loads of one desktop that wait for a held item.
final class HeldLoads: Sendable {
    private let value = Mutex(0)

    var count: Int { value.withLock { $0 } }

    func add(_ change: Int) { value.withLock { $0 += change } }
}

extension TestDesktop {
    /// Makes an item that ``settle()`` does not wait for.
    public func heldItem(of type: ContentType = .utf8PlainText) -> HeldItem { HeldItem(type: type, held: heldLoads) }
}
