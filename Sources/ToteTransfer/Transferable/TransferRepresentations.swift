import Foundation

/// A value as bytes.
public struct DataRepresentation<Item: Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Exports and imports.
    public init(
        contentType: ContentType, exporting: @escaping @Sendable (Item) async throws -> Data,
        importing: @escaping @Sendable (Data) async throws -> Item
    ) {
        let exporter = Self(exportedContentType: contentType, exporting: exporting)
        let importer = Self(importedContentType: contentType, importing: importing)
        routes = .joining(exporter.routes, importer.routes)
    }

    /// Only exports.
    public init(exportedContentType type: ContentType, exporting: @escaping @Sendable (Item) async throws -> Data) {
        routes = TransferRoutes(all: [
            .init(offers: { _ in [(type, .data)] }, export: { item, _ in .data(try await exporting(item)) })
        ])
    }

    /// Only imports.
    public init(importedContentType type: ContentType, importing: @escaping @Sendable (Data) async throws -> Item) {
        let load: @MainActor @Sendable (ItemProvider) async throws -> Item = { provider in
            let data = try await provider.loadDataRepresentation(for: type)
            return try await BlockingPool.handlers.run { try await importing(data) }
        }
        routes = TransferRoutes(all: [.init(importedTypes: { [type] }, load: load)])
    }
}

/// A `Codable` value as JSON.
public struct CodableRepresentation<Item: Codable & Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Exports and imports under a type of the app's.
    public init(for type: Item.Type = Item.self, contentType: ContentType) {
        let json = DataRepresentation<Item>(
            contentType: contentType, exporting: { try JSONEncoder().encode($0) },
            importing: { try JSONDecoder().decode(Item.self, from: $0) })
        routes = json.routes
    }
}

/// A value by way of another ``Transferable``.
public struct ProxyRepresentation<Item: Sendable, Proxy: Transferable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Exports and imports.
    public init(
        exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping @Sendable (Proxy) throws -> Item
    ) {
        routes = .joining(Self(exporting: exporting).routes, Self(importing: importing).routes)
    }

    /// Only exports. The proxy is made when a receiver asks.
    public init(exporting: @escaping @Sendable (Item) throws -> Proxy) {
        routes = TransferRoutes(
            all: Proxy.routes.compactMap { route in
                guard let export = route.export else { return nil }
                return .init(
                    offers: { _ in route.offers(nil) }, export: { try await export(exporting($0), $1) },
                    visibility: route.visibility)
            })
    }

    /// Only imports.
    public init(importing: @escaping @Sendable (Proxy) throws -> Item) {
        routes = TransferRoutes(all: [
            .init(
                importedTypes: { Proxy.importedContentTypes },
                load: { try await importing($0.loadTransferable(type: Proxy.self)) })
        ])
    }
}

/// A file that an exporter hands over.
public struct SentTransferredFile: Sendable {
    /// Where the file is.
    public let file: URL
    /// Whether receivers may get the file itself rather than a copy.
    public let allowAccessingOriginalFile: Bool

    /// Hands over a file.
    public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
        self.file = file
        self.allowAccessingOriginalFile = allowAccessingOriginalFile
    }
}

/// A file that an importer is given. Unless it is the original, it is deleted when the importer returns.
public struct ReceivedTransferredFile: Sendable {
    /// Where the file is.
    public let file: URL
    /// Whether it is the source's own.
    public let isOriginalFile: Bool
}

/// A value as a file, which is never held in memory.
public struct FileRepresentation<Item: Sendable>: TransferRepresentation {
    public let routes: TransferRoutes<Item>

    /// Exports and imports.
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

    /// Only exports.
    public init(
        exportedContentType type: ContentType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
    ) {
        let export: @Sendable (Item, ContentType) async throws -> Payload = { item, _ in
            let sent = try await exporting(item)
            return try ItemProvider.payload(sent.file, inPlace: sent.allowAccessingOriginalFile)
        }
        routes = TransferRoutes(all: [.init(offers: { _ in [(type, .file)] }, export: export)])
    }

    /// Only imports.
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
