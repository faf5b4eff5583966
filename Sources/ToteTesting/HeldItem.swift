import Synchronization
import Tote

/// An item whose data arrives only when the test says so, for testing slow and failing drops.
///
/// Make one with ``TestDesktop/heldItem(of:)``. It may be used from any thread.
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

    /// A provider of the item, to put in a drag. Each use makes another provider of the same data.
    public var provider: ItemProvider {
        let provider = ItemProvider()
        provider.registerDataRepresentation(forTypeIdentifier: type.identifier, visibility: .all) { [self] completion in
            begin(completion)
        }
        return provider
    }

    /// Whether a receiver has cancelled a load while it was waiting for the data.
    public var wasCancelled: Bool { state.withLock { $0.wasCancelled } }

    /// Delivers bytes to the loads that are waiting, and to all later ones.
    ///
    /// - Parameter data: The item's whole content, in the type that the item was made with.
    public func finish(with data: Data) { end(.success(data)) }

    /// Delivers text to the loads that are waiting, and to all later ones.
    ///
    /// - Parameter text: The item's whole content, which is delivered as UTF-8.
    public func finish(with text: String) { finish(with: Data(text.utf8)) }

    /// Fails the loads that are waiting, and all later ones.
    ///
    /// - Parameter error: The error that the item's source reports.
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
    /// Makes an item whose data arrives only when the test says so.
    ///
    /// ``settle()`` does not wait for the loads of such an item.
    ///
    /// - Parameter type: The one type that the item is offered in.
    public func heldItem(of type: ContentType = .utf8PlainText) -> HeldItem { HeldItem(type: type, held: heldLoads) }
}
