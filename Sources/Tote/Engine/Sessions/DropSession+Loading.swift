import Foundation
import Synchronization

extension DropSession {
    /// Loads every item that can be read as `reader`, and hands over those that succeed, in the items' order. If the
    /// drop is cancelled or undone meanwhile, it hands over none.
    @discardableResult
    public func loadObjects<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type, completion: @escaping @MainActor ([Reader]) -> Void
    ) -> Progress {
        let drop = self as? Drop
        return loadBoxed(reader) { objects in
            guard let drop else { return completion(objects.value) }
            drop.resume { completion(objects.value) }
        }
    }

    /// Loads every item that can be read as `reader`, and returns those that succeed, in the items' order.
    ///
    /// It throws if it is cancelled, or if there was something to load and all of it failed.
    public func loadObjects<Reader: ItemProviderReading>(ofClass reader: Reader.Type) async throws -> [Reader] {
        try await awaitLoad { finish in
            loadBoxed(reader, onFailure: { finish(.failure($0)) }, completion: { finish(.success($0)) })
        }.value
    }

    private func loadBoxed<Reader: ItemProviderReading>(
        _ reader: Reader.Type, onFailure: (@MainActor (any Error) -> Void)? = nil,
        completion: @escaping @MainActor (Unchecked<[Reader]>) -> Void
    ) -> Progress {
        let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: reader) }
        let progress = LoadProgress()
        let results = Results<Reader>(count: providers.count)
        let group = DispatchGroup()
        for (index, provider) in providers.enumerated() {
            group.enter()
            progress.follow(
                provider.loadBoxed(reader) { result in
                    results.slots.withLock { $0[index] = result }
                    group.leave()
                })
        }
        // The drop is not over until the app has had its objects.
        let gate = (self as? Drop)?.gate
        gate?.beginWork()
        group.notify(queue: .main) {
            let outcomes =
                gate?.progress.isCancelled == true
                ? [.failure(CocoaError(.userCancelled))] : results.slots.withLock { $0 }.compactMap(\.self)
            let objects = Unchecked(outcomes.compactMap { try? $0.get().value })
            progress.finish()
            MainActor.assumeIsolated {
                if let onFailure, objects.value.isEmpty, let error = outcomes.first?.failure {
                    onFailure(error)
                } else {
                    completion(objects)
                }
            }
            gate?.endWork()
        }
        return progress
    }
}

private final class Results<Reader>: Sendable {
    let slots: Mutex<[Result<Unchecked<Reader>, any Error>?]>

    init(count: Int) { slots = Mutex(Array(repeating: nil, count: count)) }
}
