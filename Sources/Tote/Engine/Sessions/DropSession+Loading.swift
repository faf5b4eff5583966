import Foundation
import Synchronization

extension DropSession {
    /// Keeps the drop open until `body` returns, so that one load may follow another. Call it inside `performDrop`.
    ///
    /// `body` runs at once up to its first suspension, and is cancelled with the session's progress.
    public func keepOpen(_ body: @escaping @MainActor () async -> Void) {
        guard let gate = (self as? Drop)?.gate else { return }
        let isOpen = gate.extend()
        let task = Task.immediate {
            await body()
            if isOpen { gate.close() }
        }
        if isOpen { gate.progress.onCancel { task.cancel() } }
    }

    /// Loads every item that can be read as `reader`, and hands over those that succeed, in the items' order. If the
    /// drop is cancelled or undone meanwhile, it hands over none.
    @discardableResult
    public func loadObjects<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type, completion: @escaping @MainActor ([Reader]) -> Void
    ) -> Progress {
        let drop = self as? Drop
        return loadAll(reader) { result in
            let objects = (try? result.get().value) ?? []
            guard let drop else { return completion(objects) }
            drop.resume { completion(objects) }
        }
    }

    /// Loads every item that can be read as `reader`, and returns those that succeed, in the items' order.
    ///
    /// It throws if it is cancelled, or if there was something to load and all of it failed.
    public func loadObjects<Reader: ItemProviderReading>(ofClass reader: Reader.Type) async throws -> [Reader] {
        let objects: Unchecked<[Reader]> = try await awaitLoad { finish in
            loadAll(reader) { finish($0) }
        }
        return objects.value
    }

    private func loadAll<Reader: ItemProviderReading>(
        _ reader: Reader.Type, completion: @escaping @MainActor (Result<Unchecked<[Reader]>, any Error>) -> Void
    ) -> Progress {
        let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: reader) }
        let progress = LoadProgress()
        let results = LoadResults<Reader>(count: providers.count)
        let group = DispatchGroup()
        for (index, provider) in providers.enumerated() {
            group.enter()
            let load = provider.loadBoxed(reader) { result in
                results.record(result, at: index)
                group.leave()
            }
            progress.follow(load)
        }
        // The drop is not over until the app has had its objects.
        let gate = (self as? Drop)?.gate
        gate?.beginWork()
        group.notify(queue: .main) {
            let wasCancelled = gate?.progress.isCancelled == true
            let result = wasCancelled ? .failure(CocoaError(.userCancelled)) : results.combined
            progress.finish()
            MainActor.assumeIsolated { completion(result) }
            gate?.endWork()
        }
        return progress
    }
}

/// The results of loads that end in any order, on any thread.
private final class LoadResults<Reader>: Sendable {
    private let results: Mutex<[Result<Unchecked<Reader>, any Error>?]>

    init(count: Int) { results = Mutex(Array(repeating: nil, count: count)) }

    func record(_ result: Result<Unchecked<Reader>, any Error>, at index: Int) {
        results.withLock { $0[index] = result }
    }

    /// The objects that loaded, or the first error if every load failed.
    var combined: Result<Unchecked<[Reader]>, any Error> {
        let ended = results.withLock { $0 }.compactMap(\.self)
        let objects = ended.compactMap { try? $0.get().value }
        if objects.isEmpty, let error = ended.first?.failure { return .failure(error) }
        return .success(Unchecked(objects))
    }
}
