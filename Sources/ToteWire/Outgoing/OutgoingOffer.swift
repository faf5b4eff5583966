import Foundation
internal import ToteBase
import ToteTransfer

/// Our items as the one set of formats that a system drag has. Nothing is produced until a format is read.
package struct OutgoingOffer: Sendable {
    private typealias Answer = @Sendable () async throws -> ByteStream

    package private(set) var formats: [String] = []
    private var answers: [String: Answer] = [:]
    private var portalExport: PortalExport?
    let items: [OutgoingItem]

    package init(_ providers: [ItemProvider], forClipboard: Bool = false) {
        let visible = providers.map { $0.visibleToOthers() }.filter { !$0.representations.isEmpty }
        items = visible.map(OutgoingItem.init)
        offerURIs()
        offerFiles(forClipboard: forClipboard)
        if items.count == 1 { offerContent(of: items[0]) }
        offerText()
        offerManifest(of: items.map(\.sharingItsFile))
    }

    @concurrent package func read(_ format: String) async throws -> ByteStream {
        guard let answer = answers[format] else {
            throw ItemProviderError(.itemUnavailable, "\(format) is not on offer.")
        }
        return try await answer()
    }

    /// Starts making the files that receivers will need; some ask as soon as the drag enters, and wait only briefly.
    /// A large drag waits until it is asked, since it may be meant for a Tote app, or be cancelled.
    package func prepareFiles() {
        for item in items where items.count <= 16 { item.beginFile() }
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

    private mutating func offer(_ format: String, _ answer: @escaping Answer) {
        guard answers[format] == nil else { return }
        formats.append(format)
        answers[format] = answer
    }

    private mutating func offerURIs() {
        guard items.contains(where: { $0.isFile || $0.hasURL }) else { return }
        offer(WireFormat.uriList) { [items] in
            for item in items { item.beginFile() }
            return ByteStream(URIList.write(try await Self.gather(items) { try await $0.uri() }))
        }
        // Beside a file, a link would make a browser leave its page rather than take the file.
        guard !items.contains(where: \.isFile) else { return }
        let links: @Sendable () async throws -> [Link] = { [items] in
            try await Self.gather(items) { try await $0.link() }
        }
        offer(WireFormat.mozillaURL) {
            ByteStream(TextDecoding.utf16LittleEndian(try await links().map(\.pair).joined(separator: "\n")))
        }
        offer(WireFormat.mozillaCustomData) { ByteStream(Link.mozillaCustomData(for: try await links())) }
    }

    private mutating func offerFiles(forClipboard: Bool) {
        guard !items.isEmpty, items.allSatisfy(\.isFile) else { return }
        let uris: @Sendable () async throws -> [String] = { [items] in
            try await Self.gather(items) { try await $0.uri() }
        }
        if forClipboard {
            offer(WireFormat.copiedFiles) {
                ByteStream(Data((["copy"] + (try await uris())).joined(separator: "\n").utf8))
            }
        }
        guard let export = PortalExport(of: items) else { return }
        portalExport = export
        for format in WireFormat.portal {
            offer(format) {
                let key = try await export.key { try await uris().compactMap(FilePath.init(uri:)) }
                return ByteStream(Data(key.utf8))
            }
        }
    }

    private mutating func offerContent(of item: OutgoingItem) {
        for type in item.provider.registeredContentTypes where !type.conforms(to: .url) {
            // A file's text or bytes would be pasted where its URI should be taken.
            guard !item.hasOwnFile || type.conforms(to: .image) else { continue }
            guard ![.plainText, .html, .directory].contains(where: type.conforms(to:)),
                let format = type.preferredMIMEType
            else { continue }
            offer(format) { [provider = item.sharingItsFile] in
                try await awaitLoad {
                    provider.load(
                        [type], wanting: .file, convert: { payload, _ in try ByteStream(payload) }, completion: $0)
                }
            }
        }
    }

    private mutating func offerText() {
        if items.contains(where: \.hasHTML) {
            offer(WireFormat.html) { [items] in
                ByteStream(Data(try await Self.gather(items) { try await $0.html() }.joined(separator: "<br>").utf8))
            }
        }
        guard items.contains(where: \.hasText) else { return }
        for format in WireFormat.text {
            offer(format) { [items] in
                ByteStream(Data(try await Self.gather(items) { try await $0.text() }.joined(separator: "\n").utf8))
            }
        }
    }

    private mutating func offerManifest(of providers: [ItemProvider]) {
        let (manifest, slots) = Manifest.describing(providers)
        guard !providers.isEmpty, slots.count <= Manifest.slotLimit else { return }
        offer(WireFormat.manifest) { ByteStream(try JSONEncoder().encode(manifest)) }
        for (index, slot) in slots.enumerated() {
            offer(Manifest.format(ofSlot: index)) {
                do {
                    return try await awaitLoad {
                        slot.load(
                            slot.registeredContentTypes, wanting: .file, convert: SlotReply.stream(for:type:),
                            completion: $0)
                    }
                } catch {
                    return SlotReply.stream(for: error)
                }
            }
        }
    }

    private static func gather<Value>(
        _ items: [OutgoingItem], _ read: (OutgoingItem) async throws -> Value?
    ) async throws -> [Value] {
        var values: [Value] = []
        for item in items {
            if let value = try await read(item) { values.append(value) }
        }
        return values
    }
}
