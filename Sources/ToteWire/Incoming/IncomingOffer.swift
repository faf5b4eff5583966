import Foundation
package import ToteBase
import ToteTransfer

/// The way to another app's data for one drag.
package protocol DragChannel: Sendable {
    /// Streams one format to `chunk`, in order and off the main thread. It always ends, and stops when cancelled.
    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws
    /// Asks the source to write its file at `path`, and returns when it has.
    func saveDirectly(to path: FilePath) async throws
}

extension DragChannel {
    package func saveDirectly(to path: FilePath) async throws {
        throw ItemProviderError(.itemUnavailable, "The source offers its file only by direct save, which needs X11.")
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

    /// Reads only the small formats that describe the drag. Content is read when an item is loaded.
    @concurrent package func items() async throws -> [ItemProvider] {
        let portal = formats.first(where: WireFormat.portal.contains)
        if formats.contains(WireFormat.manifest),
            let manifest = Manifest.decode(try await reader.description(WireFormat.manifest)),
            portal == nil || !manifest.namesUnreadableFiles
        {
            try Self.requireWithinLimit(manifest.items.count)
            return manifest.providers(reading: reader)
        }
        var uris: [String] = []
        if let format = formats.first(where: { WireFormat.essence(of: $0) == WireFormat.uriList }) {
            let list = try await reader.description(format)
            try Self.requireWithinLimit(list.count { $0 == 0x0A })
            uris = URIList.parse(list)
            try Self.requireWithinLimit(uris.count)
        }
        if let portal, let items = await portalItems(portal, listed: uris) { return items }
        if uris.count > 1 { return uris.map(FileItems.provider) }
        if uris.isEmpty, formats.contains(WireFormat.directSave),
            !formats.contains(where: { $0.hasPrefix(WireFormat.bytes) || $0.hasPrefix("image/") })
        {
            return [FileItems.savedDirectly(proposedName: proposedName, channel: reader.channel)]
        }
        var name = proposedName
        if formats.contains(WireFormat.mozillaFileName),
            let data = try? await reader.description(WireFormat.mozillaFileName)
        {
            name = TextDecoding.decode(data, charset: "utf-16")
        }
        return [ForeignItem(formats: formats, uri: uris.first, proposedName: name, reader: reader).provider()]
    }

    /// The best guess for a source that can't be described: one item, whose loads report what is wrong.
    package func undescribedItems(because error: any Error) -> [ItemProvider] {
        let guess = ForeignItem(formats: formats, uri: nil, proposedName: proposedName, reader: reader).provider()
        if (error as? ItemProviderError)?.code == .itemUnavailable, !guess.representations.isEmpty { return [guess] }
        let types = guess.representations.isEmpty ? [.data] : guess.registeredContentTypes
        return [ItemProvider(representations: types.map { Representation($0, task: { _, _ in throw error }) })]
    }

    /// A key may work only once, so the portal is asked only for what can't be had without it.
    private func portalItems(_ format: String, listed uris: [String]) async -> [ItemProvider]? {
        guard let portal = TransferServices.current.retrieveFromPortal else { return nil }
        let retrieve: @Sendable () async throws -> [FilePath] = { [reader] in
            try await portal(TextDecoding.decode(try await reader.description(format)).replacing("\0", with: ""))
        }
        if uris.isEmpty {
            return (try? await retrieve()).flatMap { $0.isEmpty ? nil : $0.map(ItemProvider.init(file:)) }
        }
        let paths = uris.compactMap(FilePath.init(uri:))
        return paths.count == uris.count && !paths.allSatisfy(\.isReadable)
            ? FileItems.throughPortal(paths, retrieve: retrieve) : nil
    }

    private static func requireWithinLimit(_ count: Int) throws {
        if count > TransferLimits.itemCount {
            throw ItemProviderError(.unknown, "The drag is over the limit of 100,000 items.")
        }
    }
}

struct FormatReader: Sendable {
    let channel: any DragChannel

    func description(_ format: String) async throws -> Data {
        try await read(format, into: ByteSink(limit: IncomingOffer.descriptionLimit)).data()
    }

    func payload(_ format: String, wanted: Representation.Form = .data) async throws -> Payload {
        try await read(format, into: ByteSink(toFile: wanted != .data))
    }

    /// The first of `formats` that the source delivers and `convert` makes sense of.
    func first<Value>(of formats: [String], convert: (Data, _ format: String) -> Value?) async throws -> Value {
        var failure: (any Error)?
        for format in formats {
            do {
                if let value = convert(try await payload(format).data(), format) { return value }
            } catch let error as ItemProviderError where error.code == .itemUnavailable {
                failure = failure ?? error
            }
        }
        throw failure
            ?? ItemProviderError(
                .itemUnavailable, "The source gave nothing usable as \(formats.joined(separator: " or ")).")
    }

    private func read(_ format: String, into sink: ByteSink) async throws -> Payload {
        try await channel.read(format, chunk: sink.take)
        return try sink.finish()
    }
}
