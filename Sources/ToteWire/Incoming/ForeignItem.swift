import Foundation
internal import ToteBase
import ToteTransfer

/// Makes one item, with typed representations, from every format of a drag that holds a single thing.
struct ForeignItem {
    let formats: [String]
    /// The one entry of the URI list, if there is one.
    let uri: String?
    let proposedName: String?
    let reader: FormatReader

    /// Formats that are read under another name, or that mean something only inside their own program.
    private static let bookkeeping = [
        "text/plain", WireFormat.html, WireFormat.uriList, WireFormat.bytes, "text/x-moz-", "text/_moz_",
        "application/x-moz-", "chromium/", "application/x-qt-image", "application/x-tote-", "application/vnd.portal.",
        "x-special/",
    ]

    func provider() -> ItemProvider {
        let file = uri.flatMap(FilePath.init(uri:))
        // A browser's address is only a link, whatever its scheme.
        let provider =
            uri.flatMap { file == nil && (isFromBrowser || $0.hasPrefix("http")) ? nil : FileItems.provider(for: $0) }
            ?? ItemProvider()
        // A text file's content must not be shadowed by its path.
        let isTextFile = provider.hasItem(conformingTo: .plainText)
        for representation in representations(withLink: file == nil || isFromBrowser) {
            if provider.offersExactly(representation.type.identifier) { continue }
            if isTextFile, representation.type.conforms(to: .plainText) { continue }
            provider.register(representation)
        }
        if provider.suggestedName == nil { provider.suggestedName = name(among: provider.registeredContentTypes) }
        return provider
    }

    /// Richest first.
    private func representations(withLink: Bool) -> [Representation] {
        let typed = typedFormats()
        let pictures = typed.filter { $0.type.conforms(to: .image) }
        let known = typed.filter { !$0.type.conforms(to: .image) && !$0.type.isDynamic }
        let original = originalBytes()
        let isPicture = !pictures.isEmpty || original.contains { $0.type.conforms(to: .image) }
        // A spreadsheet offers a picture of its cells, which is poorer than their text.
        let pictureLeads = !formats.contains { $0.hasPrefix("application/x-openoffice-") } || text().isEmpty
        var all = original + (pictureLeads ? pictures : []) + known
        if withLink { all += link() }
        if isPicture { all += imageAddress() }
        all += html() + text() + (pictureLeads ? [] : pictures)
        return all + typed.filter(\.type.isDynamic)
    }

    private var isFromBrowser: Bool {
        formats.contains { $0.hasPrefix("chromium/") || $0.hasPrefix("application/x-moz-") }
    }

    private var bytesFormat: String? { formats.first { WireFormat.essence(of: $0) == WireFormat.bytes } }

    private var htmlFormats: [String] { formats.filter { WireFormat.essence(of: $0) == WireFormat.html } }

    private var fileName: String? {
        (bytesFormat.flatMap { WireFormat.parameter("name", of: $0) } ?? proposedName).flatMap { $0.isEmpty ? nil : $0 }
    }

    /// Firefox re-encodes, so a name may speak of a format that is not on offer.
    private func name(among types: [ContentType]) -> String? {
        guard let fileName else { return nil }
        guard let named = FileName.type(of: fileName), named.conforms(to: .image), !types.contains(named) else {
            return FileName.safe(fileName)
        }
        return FileName.safe(FileName.split(fileName).stem)
    }

    /// Chromium offers a picture only as bytes and a file name.
    private func originalBytes() -> [Representation] {
        guard let bytesFormat else { return [] }
        return [content(fileName.flatMap(FileName.type(of:)) ?? .data, from: bytesFormat)]
    }

    private func typedFormats() -> [Representation] {
        // Firefox lists these for every picture, and then refuses them.
        let refused =
            formats.contains(WireFormat.mozillaImage) || formats.contains(WireFormat.mozillaImageAddress)
            ? ["image/gif", "image/jpg"] : []
        let typed: [Representation] = formats.compactMap { format in
            let essence = WireFormat.essence(of: format)
            guard !refused.contains(essence), !Self.bookkeeping.contains(where: essence.hasPrefix) else { return nil }
            return ContentType(mimeType: format).map { content($0, from: format) }
        }
        let named = fileName.flatMap(FileName.type(of:))
        return typed.filter { $0.type == named } + typed.filter { $0.type != named }
    }

    private func content(_ type: ContentType, from format: String) -> Representation {
        Representation(type) { [reader] wanted, _ in
            guard type == .rtf else {
                let payload = try await reader.payload(format, wanted: wanted)
                if type.conforms(to: .image) { try Completeness.require(payload) }
                return payload
            }
            var data = try await reader.payload(format).data()
            while data.last == 0 { data.removeLast() }
            return .data(data)
        }
    }

    private func link() -> [Representation] {
        let pairs = [WireFormat.mozillaURL, WireFormat.netscapeURL].filter(formats.contains)
        let lists = formats.filter { WireFormat.essence(of: $0) == WireFormat.uriList }
        let title = decoded(.urlName, from: pairs) { data, _ in Link(pair: data)?.title }
        if let uri, FilePath(uri: uri) == nil { return [Representation(.url, payload: .data(Data(uri.utf8)))] + title }
        let url = decoded(.url, from: pairs + lists) { data, format in
            pairs.contains(format) ? Link(pair: data)?.url : URIList.parse(data).first
        }
        return url + title
    }

    private func imageAddress() -> [Representation] {
        decoded(.imageAddress, from: formats.filter { $0 == WireFormat.mozillaImageAddress } + htmlFormats) {
            data, format in
            format == WireFormat.mozillaImageAddress
                ? URL(lenient: TextDecoding.decode(data, charset: "utf-16"))?.absoluteString
                : WireText.imageAddress(inHTML: WireText.decodeHTML(data, format: format))
        }
    }

    private func html() -> [Representation] {
        decoded(.html, from: htmlFormats) { WireText.decodeHTML($0, format: $1) }
    }

    private func text() -> [Representation] {
        decoded(.utf8PlainText, from: WireText.formats(in: formats)) { WireText.decode($0, format: $1) }
    }

    /// A representation in UTF-8, read from the first of `formats` that works; none if there are no formats.
    private func decoded(
        _ type: ContentType, from formats: [String], convert: @escaping @Sendable (Data, String) -> String?
    ) -> [Representation] {
        guard !formats.isEmpty else { return [] }
        return [
            Representation(type) { [reader] _, _ in
                .data(Data(try await reader.first(of: formats, convert: convert).utf8))
            }
        ]
    }
}
