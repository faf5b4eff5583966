import Foundation

// The loads of iOS, which report to a closure. For one item, the closures run in the order of the requests.
extension ItemProvider {
    /// Loads the first type that conforms to `typeIdentifier` into memory. A folder arrives zipped.
    @discardableResult @preconcurrency
    public func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        load(.data(of: ContentType(identifier: typeIdentifier))) { completionHandler(try? $0.get(), $0.failure) }
    }

    /// Loads the first type that conforms to `contentType` into memory. A folder arrives zipped.
    @discardableResult @preconcurrency
    public func loadDataRepresentation(
        for contentType: ContentType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        loadDataRepresentation(forTypeIdentifier: contentType.identifier, completionHandler: completionHandler)
    }

    /// Loads a type into a temporary file, which is deleted when `completionHandler` returns.
    @discardableResult @preconcurrency
    public func loadFileRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
    ) -> Progress {
        load(.copy(of: ContentType(identifier: typeIdentifier), named: suggestedName)) { result in
            let file = try? result.get()
            completionHandler(file?.path.url, result.failure)
            file?.remove()
        }
    }

    /// Gives the original file if it is offered in place, and otherwise a copy that outlives `completionHandler`.
    @discardableResult @preconcurrency
    public func loadInPlaceFileRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (URL?, _ isInPlace: Bool, (any Error)?) -> Void
    ) -> Progress {
        load(.originalOrCopy(of: ContentType(identifier: typeIdentifier), named: suggestedName)) { result in
            let file = try? result.get().keep()
            completionHandler(file?.url, file?.isInPlace == true, result.failure)
        }
    }

    /// Loads a type as a file. With `openInPlace` it is the original, if that is on offer, or a copy that outlives
    /// `completionHandler`. Without, it is a copy that is deleted when the handler returns.
    @discardableResult @preconcurrency
    public func loadFileRepresentation(
        for contentType: ContentType, openInPlace: Bool = false,
        completionHandler: @escaping @Sendable (URL?, _ isInPlace: Bool, (any Error)?) -> Void
    ) -> Progress {
        let identifier = contentType.identifier
        if openInPlace {
            return loadInPlaceFileRepresentation(forTypeIdentifier: identifier, completionHandler: completionHandler)
        }
        return loadFileRepresentation(forTypeIdentifier: identifier) { completionHandler($0, false, $1) }
    }

    /// Makes an object from the first of the reader's types that is on offer.
    @discardableResult @preconcurrency
    public func loadObject<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type, completionHandler: @escaping @Sendable (sending Reader?, (any Error)?) -> Void
    ) -> Progress {
        load(.object(of: reader)) { result in
            // The object was made for this load alone.
            nonisolated(unsafe) let object = try? result.get().value
            completionHandler(object, result.failure)
        }
    }

    /// Imports a value by the first of its representations that is on offer.
    @discardableResult @preconcurrency
    public func loadTransferable<Value: Transferable>(
        type: Value.Type, completionHandler: @escaping @Sendable (Result<Value, any Error>) -> Void
    ) -> Progress {
        // The import starts its own loads later, so they pass a gate of their own.
        let ownGate = LoadGate()
        ownGate.open()
        let unhurried = ItemProvider(self, gate: ownGate)
        return load(reportingTo: completionHandler) { load in
            try load.requireAdmission()
            load.progress.follow(ownGate.progress)
            let importing = Task(executorPreference: BlockingPool.completions) {
                try await BlockingPool.handlers.run { try await unhurried.loadTransferable(type: type) }
            }
            load.progress.onCancel { importing.cancel() }
            return try await importing.value
        }
    }

    package func load<Value>(
        _ request: LoadRequest<Value>, completion: @escaping @Sendable (Result<Value, any Error>) -> Void
    ) -> Progress {
        load(reportingTo: completion) { try await $0.run(request) }
    }

    private func load<Value: Sendable>(
        reportingTo completion: @escaping @Sendable (Result<Value, any Error>) -> Void,
        work: @escaping @Sendable (Load) async throws -> Value
    ) -> Progress {
        let load = Load(of: self)
        // A handler that makes one type from another of the same item would wait for itself.
        let order = Load.isInHandler ? CompletionOrder() : completionOrder
        let turn = order.takeTurn(for: load.progress)
        Task(executorPreference: BlockingPool.completions) {
            var result: Result<Value, any Error>
            do {
                result = .success(try await work(load))
            } catch {
                result = .failure(error)
            }
            await turn.wait()
            if load.progress.isCancelled { result = .failure(CocoaError(.userCancelled)) }
            load.end { completion(result) }
            await turn.pass()
        }
        return load.progress
    }
}
