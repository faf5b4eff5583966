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
    /// drop is cancelled or undone meanwhile, it hands over none. The errors of the others go to
    /// ``View/onTransferError(_:)``, or else to the user.
    @discardableResult
    public func loadObjects<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type, completion: @escaping @MainActor ([Reader]) -> Void
    ) -> Progress {
        let drop = self as? Drop
        return loadAll(reader) { outcome in
            outcome.reportFailures(to: drop?.receivingView)
            guard let drop else { return completion(outcome.objects) }
            drop.resume { completion(outcome.objects) }
        }
    }

    /// Loads every item that can be read as `reader`, and returns those that succeed, in the items' order. The errors
    /// of the others go to ``View/onTransferError(_:)``, or else to the user.
    ///
    /// It throws instead if it is cancelled, or if there was something to load and all of it failed.
    public func loadObjects<Reader: ItemProviderReading>(ofClass reader: Reader.Type) async throws -> [Reader] {
        let (outcomes, continuation) = AsyncStream.makeStream(of: LoadedObjects<Reader>.self)
        let progress = loadAll(reader) { continuation.yield($0) }
        // The stream ends early when the task is cancelled.
        for await outcome in outcomes {
            if outcome.objects.isEmpty, let first = outcome.failures.first { throw first.error }
            outcome.reportFailures(to: (self as? Drop)?.receivingView)
            return outcome.objects
        }
        progress.cancel()
        throw CocoaError(.userCancelled)
    }

    private func loadAll<Reader: ItemProviderReading>(
        _ reader: Reader.Type, completion: @escaping @MainActor (LoadedObjects<Reader>) -> Void
    ) -> Progress {
        let providers = items.map(\.itemProvider).filter { $0.canLoadObject(ofClass: reader) }
        let progress = LoadProgress()
        let results = LoadResults<Reader>(count: providers.count)
        let group = DispatchGroup()
        for (index, provider) in providers.enumerated() {
            group.enter()
            let load = provider.load(.object(of: reader)) { result in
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
            progress.finish()
            MainActor.assumeIsolated { completion(wasCancelled ? .cancelled : results.outcome(for: providers)) }
            gate?.endWork()
        }
        return progress
    }
}

/// What has come of loading many items. The objects were made for these loads alone.
private struct LoadedObjects<Reader>: @unchecked Sendable {
    var objects: [Reader] = []
    var failures: [(name: String?, error: any Error)] = []

    static var cancelled: Self { Self(failures: [(nil, CocoaError(.userCancelled))]) }

    @MainActor func reportFailures(to view: View?) {
        for (name, error) in failures { view?.reportTransferError(error, of: name) }
    }
}

/// The results of loads that end in any order, on any thread.
private final class LoadResults<Reader>: Sendable {
    private let results: Mutex<[Result<Unchecked<Reader>, any Error>?]>

    init(count: Int) { results = Mutex(Array(repeating: nil, count: count)) }

    func record(_ result: Result<Unchecked<Reader>, any Error>, at index: Int) {
        results.withLock { $0[index] = result }
    }

    func outcome(for providers: [ItemProvider]) -> LoadedObjects<Reader> {
        var outcome = LoadedObjects<Reader>()
        for (provider, result) in zip(providers, results.withLock { $0 }) {
            switch result {
            case .success(let object): outcome.objects.append(object.value)
            case .failure(let error): outcome.failures.append((provider.suggestedName, error))
            case nil: break
            }
        }
        return outcome
    }
}
