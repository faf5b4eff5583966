import Foundation
package import ToteBase

extension ItemProvider {
    /// Offers an object in all the types that it writes.
    public convenience init(object: any ItemProviderWriting) {
        self.init()
        registerObject(object, visibility: .all)
    }

    /// Offers bytes that are already at hand.
    public convenience init(data: Data, contentType: ContentType) {
        self.init(representations: [Representation(contentType, payload: .data(data))])
    }

    /// Offers a file or folder in place, typed by its extension, and its URL. Nil unless the URL is a local file's.
    public convenience init?(contentsOf fileURL: URL?) {
        guard let path = fileURL.flatMap(FilePath.init(url:)) else { return nil }
        self.init(file: path)
    }

    /// Offers a file or folder as one type, or else as that of its extension. With `openInPlace`, receivers get the file
    /// itself and its URL. `coordinated` asks for file coordination, which Linux doesn't have.
    public convenience init(
        contentsOf fileURL: URL, contentType: ContentType?, openInPlace: Bool = false, coordinated: Bool = false,
        visibility: ItemProviderRepresentationVisibility = .all
    ) {
        self.init()
        let path = FilePath(url: fileURL)
        let type = contentType ?? path?.contentType ?? .data
        registerFileRepresentation(for: type, visibility: visibility, openInPlace: openInPlace) { fileURL }
        if openInPlace { registerAddressIfFile(fileURL, visibility: visibility) }
        suggestedName = path?.name
    }

    package convenience init(file path: FilePath) {
        self.init(representations: [
            Representation(path.contentType, payload: .fileInPlace(path)),
            Representation(.fileURL, text: path.uri),
        ])
        suggestedName = path.name
    }

    /// Offers one more type as bytes that are already at hand. Other Tote apps get short text before the drop.
    public func registerData(_ data: Data, for type: ContentType) {
        register(Representation(type, payload: .data(data)))
    }

    /// Offers one more type as bytes. Registering a type again replaces it, in its old place.
    ///
    /// `loadHandler` runs once for each request. The `Progress` that it returns drives the receiver's, and is
    /// cancelled with it.
    @preconcurrency public func registerDataRepresentation(
        forTypeIdentifier typeIdentifier: String, visibility: ItemProviderRepresentationVisibility,
        loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    ) {
        let type = ContentType(identifier: typeIdentifier)
        register(
            Representation(type, visibility: visibility) { _, deliver in
                loadHandler { data, error in
                    deliver(Result { .data(try Self.answer(data, error, for: type)) })
                }
            })
    }

    /// Offers one more type as bytes, which `loadHandler` makes once for each request.
    @preconcurrency public func registerDataRepresentation(
        for contentType: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    ) {
        registerDataRepresentation(
            forTypeIdentifier: contentType.identifier, visibility: visibility, loadHandler: loadHandler)
    }

    /// Offers one more type as bytes, made by a task that is cancelled when the receiver gives up.
    public func registerDataRepresentation(
        for type: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        load: @escaping @Sendable () async throws -> Data
    ) {
        register(
            Representation(type, visibility: visibility, mayBlock: true, task: { _, _ in .data(try await load()) }))
    }

    /// Offers one more type as a file or folder.
    ///
    /// Without ``ItemProviderFileOptions/openInPlace`` the file is copied before the completion handler returns, so
    /// it may be deleted then. The handler's Boolean asks for file coordination, which Linux doesn't have.
    @preconcurrency public func registerFileRepresentation(
        forTypeIdentifier typeIdentifier: String, fileOptions: ItemProviderFileOptions = [],
        visibility: ItemProviderRepresentationVisibility,
        loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
    ) {
        let type = ContentType(identifier: typeIdentifier)
        let inPlace = fileOptions.contains(.openInPlace)
        register(
            Representation(type, visibility: visibility, form: inPlace ? .inPlaceFile : .file) { _, deliver in
                loadHandler { url, _, error in
                    deliver(Result { try Self.payload(Self.answer(url, error, for: type), inPlace: inPlace) })
                }
            })
    }

    /// Offers one more type as a file or folder. Without `openInPlace` it is copied before the completion handler
    /// returns.
    @preconcurrency public func registerFileRepresentation(
        for contentType: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        openInPlace: Bool = false,
        loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
    ) {
        registerFileRepresentation(
            forTypeIdentifier: contentType.identifier, fileOptions: openInPlace ? .openInPlace : [],
            visibility: visibility, loadHandler: loadHandler)
    }

    /// Offers one more type as a file or folder, made by a task that is cancelled when the receiver gives up.
    public func registerFileRepresentation(
        for type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, openInPlace: Bool = false,
        load: @escaping @Sendable () async throws -> URL
    ) {
        register(
            Representation(
                type, visibility: visibility, form: openInPlace ? .inPlaceFile : .file, mayBlock: true,
                task: { _, _ in try Self.payload(await load(), inPlace: openInPlace) }))
    }

    /// Offers an object in those of its types that are not on offer yet.
    public func registerObject(_ object: any ItemProviderWriting, visibility: ItemProviderRepresentationVisibility) {
        registerAddressIfFile(object, visibility: visibility)
        let writer = Unchecked(object)
        for identifier in object.writableTypeIdentifiersForItemProvider where !offersExactly(identifier) {
            let own = object.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier)
            registerDataRepresentation(forTypeIdentifier: identifier, visibility: visibility.restricted(by: own)) {
                writer.value.loadData(withTypeIdentifier: identifier, forItemProviderCompletionHandler: $0)
            }
        }
    }

    /// Offers the types that a class writes, and makes the object only when one is asked for.
    @preconcurrency public func registerObject<Writer: ItemProviderWriting>(
        ofClass writer: Writer.Type, visibility: ItemProviderRepresentationVisibility,
        loadHandler: @escaping @Sendable (@escaping @Sendable (Writer?, (any Error)?) -> Void) -> Progress?
    ) {
        for identifier in writer.writableTypeIdentifiersForItemProvider where !offersExactly(identifier) {
            let own = writer.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier)
            registerDataRepresentation(forTypeIdentifier: identifier, visibility: visibility.restricted(by: own)) {
                completion in
                // It follows the making of the object, and then its writing.
                let progress = LoadProgress()
                let making = loadHandler { object, error in
                    guard let object, error == nil else { return completion(nil, error) }
                    let writing = object.loadData(
                        withTypeIdentifier: identifier, forItemProviderCompletionHandler: completion)
                    if let writing { progress.follow(writing) }
                }
                if let making { progress.follow(making) }
                return progress
            }
        }
    }

    package func register(_ representation: Representation) {
        storage.contents.withLock { contents in
            if let index = contents.representations.firstIndex(where: { $0.type == representation.type }) {
                contents.representations[index] = representation
            } else {
                contents.representations.append(representation)
            }
        }
    }

    /// A drag must know its files as it starts, to tell whether the portal can pass them on.
    func registerAddressIfFile(_ value: Any, visibility: ItemProviderRepresentationVisibility) {
        guard let url = value as? URL, url.isFileURL, !offersExactly(ContentType.fileURL.identifier) else { return }
        register(Representation(.fileURL, visibility: visibility, text: url.absoluteString))
    }

    package func offersExactly(_ identifier: String) -> Bool {
        representations.contains { $0.type == ContentType(identifier: identifier) }
    }

    /// What a load handler has answered. An error outranks a value.
    private static func answer<Value>(_ value: Value?, _ error: (any Error)?, for type: ContentType) throws -> Value {
        if let error { throw error }
        // Translators: The source is the app that a drag comes from. {1} is the name of a data type.
        guard let value else { throw ItemProviderError(.itemUnavailable, tr(error: "The source gave no {1}.", type)) }
        return value
    }

    package static func payload(_ url: URL, inPlace: Bool) throws -> Payload {
        guard let path = FilePath(url: url) else {
            throw ItemProviderError(.unavailableCoercion, tr(error: "{1} is not a local file.", url.absoluteString))
        }
        return inPlace ? .fileInPlace(path) : .lentFile(path)
    }
}

extension ItemProviderRepresentationVisibility {
    /// An object's own limit on one of its types outranks what it was registered with.
    fileprivate func restricted(by own: Self) -> Self { own == .all ? self : own }
}
