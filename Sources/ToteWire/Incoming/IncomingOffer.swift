import Foundation
import ToteTransfer

/// The way to another app's data for one drag.
package protocol DragChannel: Sendable {
    /// Streams one format to `chunk`, in order and off the main thread. It always ends, and stops when cancelled.
    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws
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
        if formats.contains(WireFormat.manifest),
            let manifest = Manifest.decode(try await reader.description(WireFormat.manifest))
        {
            return manifest.providers(reading: reader)
        }
        var uris: [String] = []
        if let format = formats.first(where: { WireFormat.essence(of: $0) == WireFormat.uriList }) {
            uris = URIList.parse(try await reader.description(format))
        }
        if uris.count > 1 { return uris.map(ItemProvider.init(uri:)) }
        var name = proposedName
        if formats.contains(WireFormat.mozillaFileName), let data = try? await reader.description(WireFormat.mozillaFileName) {
            name = TextDecoding.decode(data, charset: "utf-16")
        }
        return [ForeignItem(formats: formats, uri: uris.first, proposedName: name, reader: reader).provider()]
    }

    /// The best guess for a source that can't be described: one item, whose loads report what is wrong.
    package func undescribedItems() -> [ItemProvider] {
        [ForeignItem(formats: formats, uri: nil, proposedName: proposedName, reader: reader).provider()]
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
        throw failure ?? ItemProviderError(.itemUnavailable, "The source gave nothing usable as \(formats.joined(separator: " or ")).")
    }

    private func read(_ format: String, into sink: ByteSink) async throws -> Payload {
        try await channel.read(format, chunk: sink.take)
        return sink.finish()
    }
}

extension ItemProvider {
    convenience init(uri: String) {
        if let path = LocalPath(uri: uri) {
            self.init(file: path)
        } else {
            self.init(data: Data(uri.utf8), contentType: .url)
        }
    }
}
