import Foundation
import Synchronization

extension DropSession {
    /// Lets the dropped items be loaded until an asynchronous closure returns, so that one load may follow another.
    ///
    /// Call it inside `performDrop`. Without it, loads must start before `performDrop` returns. It can't reopen a drop
    /// that has stopped taking loads, although `body` still runs then.
    ///
    /// - Parameter body: The work that loads the items. It runs on the main actor, and starts at once, so this method
    ///   returns when `body` first suspends or ends. Its task is cancelled when the session's ``progress`` is.
    public func keepOpen(_ body: @escaping @MainActor () async -> Void) {
        guard let gate = (self as? Drop)?.gate else { return }
        let isOpen = gate.extend()
        let task = Task.immediate {
            await body()
            if isOpen { gate.close() }
        }
        if isOpen { gate.progress.onCancel { task.cancel() } }
    }

    /// Loads every item that can be read as a given type, and passes the objects to a closure.
    ///
    /// Call it inside `performDrop`. Items that are not offered in a suitable format are skipped. An item that fails to
    /// load is left out, and its error goes to ``View/onTransferError(_:)``, or else is shown to the user.
    ///
    /// - Parameters:
    ///   - reader: The type to load, such as `String.self` or `Image.self`.
    ///   - completion: A closure that is called once on the main actor, after this method has returned and all the
    ///     loads have ended. It gets the objects in the order of the items. It gets none if the drop is cancelled or
    ///     undone meanwhile. The changes that it registers for undo join the drop's undo step.
    /// - Returns: The combined progress of these loads. Cancelling it cancels those that have not ended.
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

    /// Loads every item that can be read as a given type, and returns the objects.
    ///
    /// Call it in the `async` form of `performDrop`, or inside ``keepOpen(_:)``. Items that are not offered in a
    /// suitable format are skipped. If only some items fail to load, they are left out, and their errors go to
    /// ``View/onTransferError(_:)``, or else are shown to the user.
    ///
    /// - Parameter reader: The type to load, such as `String.self` or `Image.self`.
    /// - Returns: The objects, in the order of the items. The array is empty if no item can be read as `reader`.
    /// - Throws: `CocoaError.userCancelled` if the task is cancelled, or if the drop is cancelled or undone. If there
    ///   were items to load and all of them failed, it throws the first one's error. That is an `ItemProviderError`, or
    ///   whatever the source or `reader` threw. The code is `itemUnavailable` if the drop is not being performed.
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
