import Foundation
internal import ToteBase
import ToteTransfer

/// Our items as the one set of formats that a system drag has. Nothing is produced until a format is read.
package struct OutgoingOffer: Sendable {
    private typealias Answer = @Sendable () async throws -> ByteStream

    /// The most items whose files are made before anyone asks.
    private static let preparedFileLimit = 16

    package private(set) var formats: [String] = []
    private var answers: [String: Answer] = [:]
    private var portalExport: PortalExport?
    let items: [OutgoingItem]
    /// Editors open listed files rather than take text. So a drag of nothing but texts lists none, and gives its
    /// stand-ins only by direct save, which editors don't know.
    let isAllText: Bool

    package init(_ providers: [ItemProvider], forClipboard: Bool = false) {
        let visible = providers.map { $0.visibleToOthers() }.filter { !$0.representations.isEmpty }
        items = visible.map { OutgoingItem($0, isHovering: !forClipboard) }
        isAllText = items.allSatisfy(\.isTextWithStandIn)
        if !isAllText {
            offerURIs()
            offerFiles(forClipboard: forClipboard)
        }
        if let onlyItem { offerContent(of: onlyItem) }
        offerText()
        offerManifest(of: items.map(\.sharingItsFile))
    }

    var onlyItem: OutgoingItem? { items.count == 1 ? items[0] : nil }

    @concurrent package func read(_ format: String) async throws -> ByteStream {
        guard let answer = answers[format] else {
            throw ItemProviderError(.itemUnavailable, tr(error: "{1} is not on offer.", format))
        }
        return try await answer()
    }

    /// Starts making the files that receivers will need; some ask as soon as the drag enters, and wait only briefly.
    /// A large drag waits until it is asked, since it may be meant for a Tote app, or be cancelled.
    package func prepareFiles() {
        guard items.count <= Self.preparedFileLimit, !isAllText else { return }
        for item in items { item.beginFile() }
    }

    /// Call it at the drop. The files that receivers have been told of become copies of their own.
    package nonisolated(nonsending) func handOverFiles() async {
        for item in items { item.handOver() }
        for item in items {
            do {
                try await item.waitForSeparation()
            } catch {
                item.note(error, of: .address)
            }
        }
    }

    /// The items that were left out of an answer because they failed.
    package var failures: [(name: String?, error: any Error)] {
        items.compactMap { item in item.failure.map { (item.provider.suggestedName, $0) } }
    }

    package func stopMakingFiles() {
        for item in items { item.stopMakingFile() }
    }

    package func abandonFiles() {
        for item in items { item.abandonFile() }
    }

    /// Makes the portal's key useless. Receivers keep what they have got with it, and some use it only after they
    /// have said that they are finished.
    package func stopSharingFiles(after grace: TimeInterval = 5) {
        guard let portalExport else { return }
        Task {
            try? await Task.sleep(for: .seconds(grace))
            await portalExport.stop()
        }
    }

    /// The first answer for a format stands.
    private mutating func offer(_ format: String, _ answer: @escaping Answer) {
        guard answers[format] == nil else { return }
        formats.append(format)
        answers[format] = answer
    }

    private mutating func offerURIs() {
        guard items.contains(where: { $0.isFile || $0.hasURL }) else { return }
        offer(WireFormat.uriList) { [items] in
            // The files are made side by side, and then awaited in order.
            for item in items { item.beginFile() }
            return ByteStream(URIList.write(try await items.uris()))
        }
        // Beside a file, a link would make a browser leave its page rather than take the file.
        guard !items.contains(where: \.isFile) else { return }
        offer(WireFormat.mozillaURL) { [items] in
            let pairs = try await items.links().map(\.pair)
            return ByteStream(TextDecoding.utf16LittleEndian(pairs.joined(separator: "\n")))
        }
        offer(WireFormat.mozillaCustomData) { [items] in
            ByteStream(Link.mozillaCustomData(for: try await items.links()))
        }
    }

    private mutating func offerFiles(forClipboard: Bool) {
        guard !items.isEmpty, items.allSatisfy(\.isFile) else { return }
        if forClipboard {
            offer(WireFormat.copiedFiles) { [items] in
                let lines = try await ["copy"] + items.uris()
                return ByteStream(lines.joined(separator: "\n"))
            }
        }
        guard let export = PortalExport(of: items) else { return }
        portalExport = export
        for format in WireFormat.portal {
            offer(format) { [items] in
                let key = try await export.key {
                    // One file that is gone would fail the whole export.
                    try await items.uris().compactMap(FilePath.init(uri:)).filter(\.exists)
                }
                return ByteStream(key)
            }
        }
    }

    private mutating func offerContent(of item: OutgoingItem) {
        // Links, text and HTML have formats of their own, and a folder has no bytes.
        let offeredOtherwise: [ContentType] = [.url, .html, .directory]
        for type in item.provider.registeredContentTypes {
            if offeredOtherwise.contains(where: type.conforms(to:)) { continue }
            // A file's text or bytes would be pasted where its URI should be taken.
            if item.hasOwnFile, !type.conforms(to: .image) { continue }
            guard let format = type.preferredMIMEType, WireFormat.essence(of: format) != "text/plain" else { continue }
            offer(format) { [provider = item.sharingItsFile] in
                try await provider.stream(type) { payload, _ in try ByteStream(payload) }
            }
        }
    }

    private mutating func offerText() {
        if items.contains(where: \.hasHTML) {
            offer(WireFormat.html) { [items] in
                let fragments = try await items.gather(.html) { try await $0.html() }
                return ByteStream(fragments.joined(separator: "<br>"))
            }
        }
        guard items.contains(where: \.hasText) else { return }
        for format in WireFormat.text {
            offer(format) { [items] in
                let texts = try await items.gather(.text) { try await $0.text() }
                return ByteStream(texts.joined(separator: "\n"))
            }
        }
    }

    private mutating func offerManifest(of providers: [ItemProvider]) {
        let (manifest, numbered) = Manifest.describing(providers)
        guard !providers.isEmpty, numbered.count <= Manifest.numberedFormatLimit else { return }
        offer(WireFormat.manifest) { ByteStream(try JSONEncoder().encode(manifest)) }
        for (number, representation) in numbered.enumerated() {
            offer(Manifest.format(numbered: number)) {
                // In the whole item, an earlier type might conform to this one and be loaded in its place.
                let alone = ItemProvider(representations: [representation])
                do {
                    return try await alone.stream(representation.type, convert: FramedReply.stream(for:type:))
                } catch {
                    return FramedReply.stream(for: error)
                }
            }
        }
    }
}

extension [OutgoingItem] {
    fileprivate func uris() async throws -> [String] { try await gather(.address) { try await $0.uri() } }

    fileprivate func links() async throws -> [Link] { try await gather(.address) { try await $0.link() } }

    /// Reads the items one after another, and leaves out those that give nothing or fail. It fails if all of them do.
    fileprivate func gather<Value>(_ part: OutgoingItem.Part, _ read: (OutgoingItem) async throws -> Value?)
        async throws -> [Value]
    {
        var values: [Value] = []
        var firstFailure: (any Error)?
        for item in self {
            do {
                if let value = try await read(item) { values.append(value) }
                item.note(nil, of: part)
            } catch  where !error.isUserCancellation {
                item.note(error, of: part)
                if firstFailure == nil { firstFailure = error }
            }
        }
        if values.isEmpty, let firstFailure { throw firstFailure }
        return values
    }
}

extension ItemProvider {
    /// Asks for a file, so that large content need not be held in memory.
    fileprivate func stream(
        _ type: ContentType, convert: @escaping @Sendable (Payload, ContentType) throws -> ByteStream
    ) async throws -> ByteStream {
        try await load(LoadRequest([type], wanting: .file, convert: convert))
    }
}
