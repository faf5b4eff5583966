import Foundation

// The loads of iOS, which report to a closure. For one item, the closures run in the order of the requests.
extension ItemProvider {
    /// Starts to load the item into memory as the type with a given identifier.
    ///
    /// A folder arrives as a zip archive. A file of more than 1 GB fails to load in this way.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the wanted type. The first type on offer that conforms to it is loaded.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the bytes or the
    ///     error.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
    @discardableResult @preconcurrency
    public func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        load(.data(of: ContentType(identifier: typeIdentifier))) { completionHandler(try? $0.get(), $0.failure) }
    }

    /// Starts to load the item into memory as a given type.
    ///
    /// A folder arrives as a zip archive. A file of more than 1 GB fails to load in this way.
    ///
    /// - Parameters:
    ///   - contentType: The wanted type. The first type on offer that conforms to it is loaded.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the bytes or the
    ///     error.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
    @discardableResult @preconcurrency
    public func loadDataRepresentation(
        for contentType: ContentType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        loadDataRepresentation(forTypeIdentifier: contentType.identifier, completionHandler: completionHandler)
    }

    /// Starts to load the item into a temporary file, which is deleted when the completion handler returns.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the wanted type. The first type on offer that conforms to it is loaded.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the file's URL or
    ///     the error. To keep the file, move it before you return.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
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

    /// Starts to load the item as the source's original file if that is on offer, and otherwise as a copy.
    ///
    /// A copy outlives the completion handler, and is yours to move or delete. One that you leave behind is removed
    /// after a day.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the wanted type. The first type on offer that conforms to it is loaded.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the file's URL or
    ///     the error. Its `isInPlace` is true if the file is the original.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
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

    /// Starts to load the item as a file.
    ///
    /// - Parameters:
    ///   - contentType: The wanted type. The first type on offer that conforms to it is loaded.
    ///   - openInPlace: If true, you get the source's original file if that is on offer, and otherwise a copy that
    ///     outlives the completion handler. If false, you get a copy that is deleted when the handler returns.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the file's URL or
    ///     the error. Its `isInPlace` is true if the file is the original.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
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

    /// Starts to load the item as a value that reads itself from bytes, such as a `String` or an ``Image``.
    ///
    /// - Parameters:
    ///   - reader: The type of the value to make. The first of its readable types that is on offer is loaded.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the value or the
    ///     error.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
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

    /// Starts to load the item as a ``Transferable`` value.
    ///
    /// Part of the work runs on the main actor, so the main thread must not block while it waits for the result.
    ///
    /// - Parameters:
    ///   - type: The type of the value to make. The first of its representations that is on offer imports it.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets the value or the error.
    /// - Returns: The progress of the load. Cancelling it ends the load with `CocoaError.userCancelled`.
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
