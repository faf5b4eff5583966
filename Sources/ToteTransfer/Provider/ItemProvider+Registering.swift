import Foundation
package import ToteBase

extension ItemProvider {
    /// Makes a provider that offers a value in all the types that it can be written as.
    ///
    /// - Parameter object: The value, which the provider keeps. It is asked for its bytes on a background thread, and
    ///   only when a receiver wants them.
    public convenience init(object: any ItemProviderWriting) {
        self.init()
        registerObject(object, visibility: .all)
    }

    /// Makes a provider that offers bytes that you already have.
    ///
    /// - Parameters:
    ///   - data: The item's whole content.
    ///   - contentType: The format of the bytes, which is not checked against them.
    public convenience init(data: Data, contentType: ContentType) {
        self.init(representations: [Representation(contentType, payload: .data(data))])
    }

    /// Makes a provider that offers a file or a folder itself, rather than a copy, together with its URL.
    ///
    /// The file's name decides the type, and becomes the ``suggestedName``. The file is not read until a receiver asks.
    ///
    /// - Parameter fileURL: The URL of a local file or folder. For nil or any other URL, the initializer returns nil.
    public convenience init?(contentsOf fileURL: URL?) {
        guard let path = fileURL.flatMap(FilePath.init(url:)) else { return nil }
        self.init(file: path)
    }

    /// Makes a provider that offers a file or a folder as one type.
    ///
    /// The file's name becomes the ``suggestedName``.
    ///
    /// - Parameters:
    ///   - fileURL: The URL of a local file or folder. With any other URL, loads fail.
    ///   - contentType: The type to offer, or nil to tell it from the file's name.
    ///   - openInPlace: Whether receivers may have the file itself and its URL. If false, they get a copy.
    ///   - coordinated: Ignored. On iOS it asks for file coordination, which Linux doesn't have.
    ///   - visibility: Whether other apps may see the file, or only this process.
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

    /// Offers the item in one more type, as bytes that you already have.
    ///
    /// Other Tote apps get short text before the drop. Registering a type again replaces it and keeps its place in the
    /// order.
    ///
    /// - Parameters:
    ///   - data: The item's whole content in that type.
    ///   - type: The format of the bytes, which is not checked against them.
    public func registerData(_ data: Data, for type: ContentType) {
        register(Representation(type, payload: .data(data)))
    }

    /// Offers the item in one more type, named by its identifier, as bytes that a handler makes on request.
    ///
    /// Registering a type again replaces it and keeps its place in the order.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the type that the bytes have, such as `public.png`.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - loadHandler: Called on a background thread, once for each request, and may block. It must call the closure
    ///     that it is given, from any thread, with the bytes or an error. It may return a `Progress`, which the
    ///     receiver's progress follows and which is cancelled with the load.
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

    /// Offers the item in one more type, as bytes that a handler makes on request.
    ///
    /// Registering a type again replaces it and keeps its place in the order.
    ///
    /// - Parameters:
    ///   - contentType: The type that the bytes have.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - loadHandler: Called on a background thread, once for each request, and may block. It must call the closure
    ///     that it is given, from any thread, with the bytes or an error. It may return a `Progress`, which the
    ///     receiver's progress follows and which is cancelled with the load.
    @preconcurrency public func registerDataRepresentation(
        for contentType: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    ) {
        registerDataRepresentation(
            forTypeIdentifier: contentType.identifier, visibility: visibility, loadHandler: loadHandler)
    }

    /// Offers the item in one more type, as bytes that an asynchronous closure makes on request.
    ///
    /// Registering a type again replaces it and keeps its place in the order.
    ///
    /// - Parameters:
    ///   - type: The type that the bytes have.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - load: Called on a background thread, once for each request, and may block. Its task is cancelled when the
    ///     receiver gives up. An error that it throws fails the load.
    public func registerDataRepresentation(
        for type: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        load: @escaping @Sendable () async throws -> Data
    ) {
        register(
            Representation(type, visibility: visibility, mayBlock: true, task: { _, _ in .data(try await load()) }))
    }

    /// Offers the item in one more type, named by its identifier, as a file or folder that a handler supplies.
    ///
    /// Unless it is offered in place, the file is copied before the handler's closure returns, so you may delete it
    /// then.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the type that the file has, such as `com.adobe.pdf`.
    ///   - fileOptions: With ``ItemProviderFileOptions/openInPlace``, receivers may have the file itself.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - loadHandler: Called on a background thread, once for each request, and may block. It must call the closure
    ///     that it is given, from any thread, with a local file's URL or an error. The closure's Boolean is ignored,
    ///     since it asks for file coordination, which Linux doesn't have. The handler may return a `Progress`, which
    ///     the receiver's progress follows and which is cancelled with the load.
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

    /// Offers the item in one more type, as a file or folder that a handler supplies on request.
    ///
    /// Unless it is offered in place, the file is copied before the handler's closure returns, so you may delete it
    /// then.
    ///
    /// - Parameters:
    ///   - contentType: The type that the file has.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - openInPlace: Whether receivers may have the file itself. If false, they get a copy.
    ///   - loadHandler: Called on a background thread, once for each request, and may block. It must call the closure
    ///     that it is given, from any thread, with a local file's URL or an error. The closure's Boolean is ignored.
    ///     The handler may return a `Progress`, which the receiver's progress follows and which is cancelled with the
    ///     load.
    @preconcurrency public func registerFileRepresentation(
        for contentType: ContentType, visibility: ItemProviderRepresentationVisibility = .all,
        openInPlace: Bool = false,
        loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
    ) {
        registerFileRepresentation(
            forTypeIdentifier: contentType.identifier, fileOptions: openInPlace ? .openInPlace : [],
            visibility: visibility, loadHandler: loadHandler)
    }

    /// Offers the item in one more type, as a file or folder that an asynchronous closure supplies on request.
    ///
    /// - Parameters:
    ///   - type: The type that the file has.
    ///   - visibility: Whether other apps may see this type, or only this process.
    ///   - openInPlace: Whether receivers may have the file itself. If false, they get a copy.
    ///   - load: Called on a background thread, once for each request, and may block. It returns the URL of a local
    ///     file, which Tote does not delete. Its task is cancelled when the receiver gives up.
    public func registerFileRepresentation(
        for type: ContentType, visibility: ItemProviderRepresentationVisibility = .all, openInPlace: Bool = false,
        load: @escaping @Sendable () async throws -> URL
    ) {
        register(
            Representation(
                type, visibility: visibility, form: openInPlace ? .inPlaceFile : .file, mayBlock: true,
                task: { _, _ in try Self.payload(await load(), inPlace: openInPlace) }))
    }

    /// Offers a value in those of its types that are not on offer yet.
    ///
    /// - Parameters:
    ///   - object: The value, which the provider keeps. It is asked for its bytes on a background thread, and only when
    ///     a receiver wants them.
    ///   - visibility: Who may see the types. Where the value itself restricts a type, its restriction holds.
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

    /// Offers a value that is made only when a receiver asks for it.
    ///
    /// - Parameters:
    ///   - writer: The type of the value. Those of its writable types that are not on offer yet are added.
    ///   - visibility: Who may see the types. Where `writer` itself restricts a type, its restriction holds.
    ///   - loadHandler: Called on a background thread, once for each request, and may block. It must call the closure
    ///     that it is given, from any thread, with the value or an error. It may return a `Progress`, which the
    ///     receiver's progress follows and which is cancelled with the load.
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
