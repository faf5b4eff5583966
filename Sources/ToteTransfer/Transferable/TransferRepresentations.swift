import Foundation

/// A representation that transfers a value as bytes in memory.
///
/// An error that one of its closures throws fails the load. It may be used from any thread.
public struct DataRepresentation<Item: Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Makes a representation that both exports and imports values.
    ///
    /// - Parameters:
    ///   - contentType: The type that the bytes are offered as. Any type that conforms to it is imported.
    ///   - exporting: Makes the bytes of a value. It is called on a background thread each time that a receiver asks,
    ///     and may block.
    ///   - importing: Makes a value from bytes, which may come from any app. It is called on a background thread during
    ///     a load, and may block.
    public init(
        contentType: ContentType, exporting: @escaping @Sendable (Item) async throws -> Data,
        importing: @escaping @Sendable (Data) async throws -> Item
    ) {
        let exporter = Self(exportedContentType: contentType, exporting: exporting)
        let importer = Self(importedContentType: contentType, importing: importing)
        routes = .joining(exporter.routes, importer.routes)
    }

    /// Makes a representation that only exports values.
    ///
    /// - Parameters:
    ///   - type: The type that the bytes are offered as.
    ///   - exporting: Makes the bytes of a value. It is called on a background thread each time that a receiver asks,
    ///     and may block.
    public init(exportedContentType type: ContentType, exporting: @escaping @Sendable (Item) async throws -> Data) {
        routes = TransferRoutes(all: [
            .init(offers: { _ in [(type, .data)] }, export: { item, _ in .data(try await exporting(item)) })
        ])
    }

    /// Makes a representation that only imports values.
    ///
    /// - Parameters:
    ///   - type: The type to accept. Any type that conforms to it is imported.
    ///   - importing: Makes a value from bytes, which may come from any app. It is called on a background thread during
    ///     a load, and may block.
    public init(importedContentType type: ContentType, importing: @escaping @Sendable (Data) async throws -> Item) {
        let load: @MainActor @Sendable (ItemProvider) async throws -> Item = { provider in
            let data = try await provider.loadDataRepresentation(for: type)
            return try await BlockingPool.handlers.run { try await importing(data) }
        }
        routes = TransferRoutes(all: [.init(importedTypes: { [type] }, load: load)])
    }
}

/// A representation that transfers a `Codable` value as JSON.
///
/// Values are encoded and decoded on background threads. JSON that does not decode fails its load with a
/// `DecodingError`. The representation may be used from any thread.
public struct CodableRepresentation<Item: Codable & Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Makes a representation that both exports and imports values.
    ///
    /// - Parameters:
    ///   - type: The type of the value, which the compiler can usually infer.
    ///   - contentType: The type that the JSON is offered as, which is usually one that your app declares.
    public init(for type: Item.Type = Item.self, contentType: ContentType) {
        let json = DataRepresentation<Item>(
            contentType: contentType, exporting: { try JSONEncoder().encode($0) },
            importing: { try JSONDecoder().decode(Item.self, from: $0) })
        routes = json.routes
    }
}

/// A representation that transfers a value as another ``Transferable`` value, its proxy.
///
/// For example, a note can use its title as a proxy, so that any app that takes text can take the note. An error that
/// one of the closures throws fails the load. The representation may be used from any thread.
public struct ProxyRepresentation<Item: Sendable, Proxy: Transferable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Makes a representation that both exports and imports values.
    ///
    /// - Parameters:
    ///   - exporting: Makes the proxy for a value. It is called on a background thread each time that a receiver asks.
    ///   - importing: Makes a value from the proxy. It is called on the main actor once the proxy has loaded, so it
    ///     must not block.
    public init(
        exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping @Sendable (Proxy) throws -> Item
    ) {
        routes = .joining(Self(exporting: exporting).routes, Self(importing: importing).routes)
    }

    /// Makes a representation that only exports values.
    ///
    /// - Parameter exporting: Makes the proxy for a value. It is called on a background thread each time that a
    ///   receiver asks.
    public init(exporting: @escaping @Sendable (Item) throws -> Proxy) {
        routes = TransferRoutes(
            all: Proxy.routes.compactMap { route in
                guard let export = route.export else { return nil }
                return .init(
                    offers: { _ in route.offers(nil) }, export: { try await export(exporting($0), $1) },
                    visibility: route.visibility)
            })
    }

    /// Makes a representation that only imports values.
    ///
    /// - Parameter importing: Makes a value from the proxy. It is called on the main actor once the proxy has loaded,
    ///   so it must not block.
    public init(importing: @escaping @Sendable (Proxy) throws -> Item) {
        routes = TransferRoutes(all: [
            .init(
                importedTypes: { Proxy.importedContentTypes },
                load: { try await importing($0.loadTransferable(type: Proxy.self)) })
        ])
    }
}

/// The file that a ``FileRepresentation`` hands over when it exports a value.
///
/// It may be used from any thread.
public struct SentTransferredFile: Sendable {
    /// The URL of the file or folder.
    public let file: URL
    /// Whether receivers may get the file itself rather than a copy.
    public let allowAccessingOriginalFile: Bool

    /// Describes a file to hand over.
    ///
    /// - Parameters:
    ///   - file: The URL of a local file or folder, which Tote does not delete.
    ///   - allowAccessingOriginalFile: Whether receivers may get the file itself. If false, they get a copy.
    public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
        self.file = file
        self.allowAccessingOriginalFile = allowAccessingOriginalFile
    }
}

/// The file that a ``FileRepresentation`` is given when it imports a value.
///
/// Unless it is the source's original, the file is deleted when the importing closure returns. This value may be used
/// from any thread.
public struct ReceivedTransferredFile: Sendable {
    /// The URL of the file or folder.
    public let file: URL
    /// Whether the file is the source's original rather than a copy.
    public let isOriginalFile: Bool
}

/// A representation that transfers a value as a file, so that its content need not be held in memory.
///
/// An error that one of its closures throws fails the load. It may be used from any thread.
public struct FileRepresentation<Item: Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Makes a representation that both exports and imports values.
    ///
    /// - Parameters:
    ///   - contentType: The type that the file is offered as. Any type that conforms to it is imported.
    ///   - shouldAttemptToOpenInPlace: Whether `importing` gets the source's original file where that is on offer. If
    ///     false, it always gets a copy.
    ///   - exporting: Supplies the file for a value. It is called on a background thread each time that a receiver
    ///     asks, and may block.
    ///   - importing: Makes a value from a file. It is called on a background thread during a load, and may block. A
    ///     copy is deleted when it returns, so move the file if you want to keep it.
    public init(
        contentType: ContentType, shouldAttemptToOpenInPlace: Bool = false,
        exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
        importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        let importer = Self(
            importedContentType: contentType, shouldAttemptToOpenInPlace: shouldAttemptToOpenInPlace,
            importing: importing)
        let exporter = Self(exportedContentType: contentType, exporting: exporting)
        routes = .joining(exporter.routes, importer.routes)
    }

    /// Makes a representation that only exports values.
    ///
    /// - Parameters:
    ///   - type: The type that the file is offered as.
    ///   - exporting: Supplies the file for a value. It is called on a background thread each time that a receiver
    ///     asks, and may block.
    public init(
        exportedContentType type: ContentType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
    ) {
        let export: @Sendable (Item, ContentType) async throws -> Payload = { item, _ in
            let sent = try await exporting(item)
            return try ItemProvider.payload(sent.file, inPlace: sent.allowAccessingOriginalFile)
        }
        routes = TransferRoutes(all: [.init(offers: { _ in [(type, .file)] }, export: export)])
    }

    /// Makes a representation that only imports values.
    ///
    /// - Parameters:
    ///   - type: The type to accept. Any type that conforms to it is imported.
    ///   - shouldAttemptToOpenInPlace: Whether `importing` gets the source's original file where that is on offer. If
    ///     false, it always gets a copy.
    ///   - importing: Makes a value from a file. It is called on a background thread during a load, and may block. A
    ///     copy is deleted when it returns, so move the file if you want to keep it.
    public init(
        importedContentType type: ContentType, shouldAttemptToOpenInPlace: Bool = false,
        importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        let load: @MainActor @Sendable (ItemProvider) async throws -> Item = { provider in
            let loaded: LoadedFile
            if shouldAttemptToOpenInPlace {
                loaded = try await provider.loadInPlaceFileRepresentation(for: type)
            } else {
                loaded = LoadedFile(url: try await provider.loadFileRepresentation(for: type), isInPlace: false)
            }
            defer { loaded.discard() }
            let received = ReceivedTransferredFile(file: loaded.url, isOriginalFile: loaded.isInPlace)
            return try await BlockingPool.handlers.run { try await importing(received) }
        }
        routes = TransferRoutes(all: [.init(importedTypes: { [type] }, load: load)])
    }
}
