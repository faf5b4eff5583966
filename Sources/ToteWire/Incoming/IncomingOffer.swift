import Foundation
package import ToteBase
import ToteTransfer

/// The way to another app's data for one drag.
package protocol DragChannel: Sendable {
    /// Streams one format to `chunk`, in order and off the main thread. It always ends, and stops when cancelled.
    /// `chunk` must copy what it keeps, since the bytes may be only lent.
    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws
    /// Asks the source to write its file at `path`, and returns when it has.
    func saveDirectly(to path: FilePath) async throws
}

extension DragChannel {
    package func saveDirectly(to path: FilePath) async throws {
        throw ItemProviderError(
            .itemUnavailable, tr(error: "The source offers its file only by direct save, which needs X11."))
    }
}

/// What another app offers, and how that becomes items.
package struct IncomingOffer: Sendable {
    /// The most bytes in a format that describes a drag: a URI list or a manifest.
    package static let descriptionLimit = 64 << 20

    package let formats: [String]
    /// The file name that the source proposes for direct save.
    package let proposedName: String?
    private let reader: FormatReader

    package init(formats: [String], proposedName: String? = nil, channel: any DragChannel) {
        self.formats = formats
        self.proposedName = proposedName
        reader = FormatReader(channel: channel)
    }

    /// Reads only the small formats that describe the drag. Content is read when an item is loaded. There are no
    /// items if the drag holds nothing that means anything outside its own program.
    @concurrent package func items() async throws -> [ItemProvider] {
        let items = try await allItems().filter { !$0.representations.isEmpty }
        guard !items.isEmpty, WireFormat.mayBeFromWebPage(formats) else { return items }
        let referrer = await referrer()
        for item in items {
            item.isFromWebBrowser = true
            item.referrer = referrer
        }
        return items
    }

    private func referrer() async -> URL? {
        guard let format = WireFormat.referrers.first(where: formats.contains) else { return nil }
        guard let data = try? await reader.description(format), data.starts(with: "http".utf8) else { return nil }
        return URL(string: String(decoding: data, as: UTF8.self))
    }

    private func allItems() async throws -> [ItemProvider] {
        if let items = try await manifestItems() { return items }
        let uris = try await listedURIs()
        if let items = await portalItems(listed: uris) { return items }
        let files = await FileItems(for: uris, formats: formats)
        if uris.count > 1 { return uris.map(files.provider) }
        if uris.isEmpty, let saved = savedItem() { return [saved] }
        let name = await mozillaFileName() ?? proposedName
        let item = ForeignItem(formats: formats, uri: uris.first, files: files, proposedName: name, reader: reader)
        return [item.provider()]
    }

    private func savedItem() -> ItemProvider? {
        let isFromArk = formats.contains(WireFormat.arkService) && formats.contains(WireFormat.arkObject)
        if isFromArk { return SavedItems.extractedByArk(reader: reader) }
        return needsDirectSave ? SavedItems.savedDirectly(proposedName: proposedName, channel: reader.channel) : nil
    }

    /// The best guess for a source that can't be described: one item, whose loads report what is wrong.
    package func undescribedItems(because error: any Error) -> [ItemProvider] {
        let item = ForeignItem(formats: formats, uri: nil, files: nil, proposedName: proposedName, reader: reader)
        let guess = item.provider()
        guess.isFromWebBrowser = WireFormat.mayBeFromWebPage(formats)
        let types = guess.registeredContentTypes
        if types.isEmpty { return [Self.item(of: [.data], failingWith: error)] }
        // A source that refuses one format may still deliver the others.
        let wasRefusal = (error as? ItemProviderError)?.code == .itemUnavailable
        return [wasRefusal ? guess : Self.item(of: types, failingWith: error)]
    }

    private static func item(of types: [ContentType], failingWith error: any Error) -> ItemProvider {
        ItemProvider(representations: types.map { Representation($0, task: { _, _ in throw error }) })
    }

    private var portalFormat: String? { formats.first(where: WireFormat.portal.contains) }

    /// Direct save is the last resort, for a source that gives its content in no other way.
    private var needsDirectSave: Bool {
        guard formats.contains(WireFormat.directSave) else { return false }
        return !formats.contains { $0.hasPrefix(WireFormat.bytes) || $0.hasPrefix("image/") }
    }

    /// Nil unless the source is a Tote app whose manifest is of use here.
    private func manifestItems() async throws -> [ItemProvider]? {
        guard formats.contains(WireFormat.manifest) else { return nil }
        let data = try await reader.description(WireFormat.manifest)
        guard let manifest = Manifest.decode(data) else { return nil }
        // Across a sandbox the manifest's paths lead nowhere, but the portal's do.
        if portalFormat != nil, manifest.namesUnreadableFiles { return nil }
        try Self.requireWithinLimit(manifest.items.count)
        return manifest.providers(reading: reader)
    }

    private func listedURIs() async throws -> [String] {
        guard let format = formats.first(where: { WireFormat.essence(of: $0) == WireFormat.uriList }) else { return [] }
        let list = try await reader.description(format)
        // Counting the lines first spares parsing a list that would be refused anyway.
        try Self.requireWithinLimit(list.count { $0 == UInt8(ascii: "\n") })
        let uris = URIList.parse(list)
        try Self.requireWithinLimit(uris.count)
        return uris
    }

    private func mozillaFileName() async -> String? {
        guard formats.contains(WireFormat.mozillaFileName) else { return nil }
        guard let data = try? await reader.description(WireFormat.mozillaFileName) else { return nil }
        return try? TextDecoding.decode(data, charset: TextDecoding.utf16)
    }

    /// A key may work only once, so the portal is asked only for what can't be had without it.
    private func portalItems(listed uris: [String]) async -> [ItemProvider]? {
        guard let format = portalFormat, let portal = TransferServices.current.retrieveFromPortal else { return nil }
        let retrieve: @Sendable () async throws -> [FilePath] = { [reader] in
            let data = try await reader.description(format)
            let key = try TextDecoding.decode(data).replacing("\0", with: "")
            return try await portal(key)
        }
        if uris.isEmpty {
            guard let granted = try? await retrieve(), !granted.isEmpty else { return nil }
            return granted.map(ItemProvider.init(file:))
        }
        let paths = uris.compactMap(FilePath.init(uri:))
        let areAllLocal = paths.count == uris.count
        guard areAllLocal, !paths.allSatisfy(\.isReadable) else { return nil }
        return FileItems.throughPortal(paths, retrieve: retrieve)
    }

    private static func requireWithinLimit(_ count: Int) throws {
        if count > TransferLimits.itemCount {
            throw ItemProviderError(.unknown, tr(error: "The drag is over the limit of 100,000 items."))
        }
    }
}
