import Foundation

/// A file that a load produced.
public struct LoadedFile: Sendable {
    /// Where the file is.
    public let url: URL
    /// Whether it is the source's original. If not, it is a copy that you may move; one left behind goes after a day.
    public let isInPlace: Bool

    /// Deletes the copy, if it is one and has not been moved. An original is left alone.
    public func discard() {
        if !isInPlace { try? FileManager.default.removeItem(at: url.deletingLastPathComponent()) }
    }
}

extension ItemProvider {
    /// Loads the first type that conforms to `typeIdentifier` into memory. A folder arrives zipped.
    @discardableResult @preconcurrency
    public func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        loadData(ContentType(identifier: typeIdentifier)) { completionHandler(try? $0.get(), $0.failure) }
    }

    /// Loads a type into a temporary file, which is deleted when `completionHandler` returns.
    @discardableResult @preconcurrency
    public func loadFileRepresentation(
        forTypeIdentifier typeIdentifier: String,
        completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
    ) -> Progress {
        loadCopy(ContentType(identifier: typeIdentifier)) { result in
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
        loadInPlace(ContentType(identifier: typeIdentifier)) { result in
            switch result {
            case .success(let file): completionHandler(file.url, file.isInPlace, nil)
            case .failure(let error): completionHandler(nil, false, error)
            }
        }
    }

    /// Makes an object from the first of the reader's types that is on offer.
    @discardableResult @preconcurrency
    public func loadObject<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type, completionHandler: @escaping @Sendable (sending Reader?, (any Error)?) -> Void
    ) -> Progress {
        loadBoxed(reader) { result in
            // The object was made for this load alone.
            nonisolated(unsafe) let object = try? result.get().value
            completionHandler(object, result.failure)
        }
    }

    /// Loads the first type that conforms to `type` into memory. A folder arrives zipped.
    nonisolated(nonsending) public func loadDataRepresentation(for type: ContentType) async throws -> Data {
        try await awaitLoad { loadData(type, completion: $0) }
    }

    /// Loads a type into a new file, which is yours to move or delete. One left behind goes after a day.
    nonisolated(nonsending) public func loadFileRepresentation(for type: ContentType) async throws -> URL {
        try await awaitLoad { loadCopy(type, completion: $0) }.keep().url
    }

    /// Gives the original file if it is offered in place, and otherwise a copy.
    nonisolated(nonsending) public func loadInPlaceFileRepresentation(for type: ContentType) async throws -> LoadedFile
    {
        try await awaitLoad { loadInPlace(type, completion: $0) }
    }

    /// Makes an object from the first of the reader's types that is on offer.
    nonisolated(nonsending) public func loadObject<Reader: ItemProviderReading>(
        ofClass reader: Reader.Type
    ) async throws -> Reader {
        try await awaitLoad { loadBoxed(reader, completion: $0) }.value
    }

    /// The one path that every load takes: the first of `types` on offer is produced and handed to `convert`.
    package func load<Value: Sendable>(
        _ types: [ContentType], wanting form: Representation.Form,
        convert: @escaping @Sendable (Payload, ContentType) throws -> Value,
        completion: @escaping @Sendable (Result<Value, any Error>) -> Void
    ) -> Progress {
        guard let load = Load(passing: gate, completion: completion) else {
            let advice = "Start loads inside performDrop, or use its async form."
            let error = ItemProviderError(.itemUnavailable, "The drop is not being performed. \(advice)")
            return Load.refuse(with: error, completion: completion)
        }
        guard let found = types.lazy.compactMap(representation(conformingTo:)).first else {
            let wanted = types.map(\.identifier).joined(separator: " or ")
            load.end(.failure(ItemProviderError(.itemUnavailable, "The item is not offered as \(wanted).")))
            return load.progress
        }
        // The load runs on other threads, where the caller's task-local services would be lost.
        let services = TransferServices.current
        let bound = Representation(found.type) { wanted, deliver in
            TransferServices.$override.withValue(services) { found.produce(wanted, deliver) }
        }
        load.start(bound, wanting: form) { payload in
            try TransferServices.$override.withValue(services) { try convert(payload, found.type) }
        }
        return load.progress
    }

    private func loadData(
        _ type: ContentType, completion: @escaping @Sendable (Result<Data, any Error>) -> Void
    ) -> Progress {
        load([type], wanting: .data, convert: { payload, _ in try payload.data() }, completion: completion)
    }

    private func loadCopy(
        _ type: ContentType, completion: @escaping @Sendable (Result<ScratchFile, any Error>) -> Void
    ) -> Progress {
        let name = suggestedName
        return load([type], wanting: .file, convert: { try $0.copy(named: name, type: $1) }, completion: completion)
    }

    private func loadInPlace(
        _ type: ContentType, completion: @escaping @Sendable (Result<LoadedFile, any Error>) -> Void
    ) -> Progress {
        let name = suggestedName
        let convert: @Sendable (Payload, ContentType) throws -> LoadedFile = { payload, type in
            guard case .fileInPlace(let path) = payload else {
                return LoadedFile(url: try payload.copy(named: name, type: type).keep().url, isInPlace: false)
            }
            try path.requireAvailability()
            return LoadedFile(url: path.url, isInPlace: true)
        }
        return load([type], wanting: .inPlaceFile, convert: convert, completion: completion)
    }

    package func loadBoxed<Reader: ItemProviderReading>(
        _ reader: Reader.Type, completion: @escaping @Sendable (Result<Unchecked<Reader>, any Error>) -> Void
    ) -> Progress {
        let types = reader.readableTypeIdentifiersForItemProvider.map(ContentType.init(identifier:))
        let convert: @Sendable (Payload, ContentType) throws -> Unchecked<Reader> = { payload, type in
            Unchecked(try reader.object(withItemProviderData: payload.data(), typeIdentifier: type.identifier))
        }
        return load(types, wanting: .data, convert: convert, completion: completion)
    }
}

extension Result {
    package var failure: Failure? {
        if case .failure(let error) = self { error } else { nil }
    }
}
