import Foundation
internal import ToteBase
import ToteTransfer

/// Makes one item, with typed representations, from every format of a drag that holds a single thing.
struct ForeignItem {
    let formats: [String]
    /// The one entry of the URI list, if there is one.
    let uri: String?
    let files: FileItems?
    let proposedName: String?
    let reader: FormatReader

    /// Formats that are read under another name, or that mean something only inside their own program.
    private static let bookkeeping = [
        "text/plain", WireFormat.html, WireFormat.uriList, WireFormat.bytes, "text/x-moz-", "text/_moz_",
        "application/x-moz-", "chromium/", "application/x-qt-image", "application/x-tote-", "application/vnd.portal.",
        "x-special/", "application/x-kde-ark-", "application/x-kio-metadata", "application/x-kde-cutselection",
        "application/x-rootwindow-drop", "application/x-rootwin-drop", "application/x-qt-avoid-empty-placeholder",
    ]

    /// Firefox lists these for every picture, and then refuses them.
    private static let refusedByFirefox = ["image/gif", "image/jpg"]

    func provider() -> ItemProvider {
        let provider = providerForURI()
        // A text file's content must not be shadowed by its path.
        let isTextFile = provider.hasItem(conformingTo: .plainText)
        for representation in representations() {
            if provider.offersExactly(representation.type.identifier) { continue }
            if isTextFile, representation.type.conforms(to: .plainText) { continue }
            provider.register(representation)
        }
        if provider.suggestedName == nil { provider.suggestedName = name(among: provider.registeredContentTypes) }
        return provider
    }

    /// The item as far as its URI tells. It is empty for a mere link, which ranks behind the content.
    private func providerForURI() -> ItemProvider {
        guard let uri, let files else { return ItemProvider() }
        // A browser's address is only a link, whatever its scheme.
        let isMereLink = !isLocalFile && (isFromBrowser || uri.hasPrefix("http"))
        return isMereLink ? ItemProvider() : files.provider(for: uri)
    }

    /// Richest first.
    private func representations() -> [Representation] {
        let typed = typedFormats()
        let familiar = typed.filter(\.type.isStandardOrTheApps)
        let pictures = familiar.filter { $0.type.conforms(to: .image) }
        let known = familiar.filter { !$0.type.conforms(to: .image) }
        var others = typed.filter { !$0.type.isStandardOrTheApps }
        let original = originalBytes()
        let plainText = text()
        let isPicture = !pictures.isEmpty || original.contains { $0.type.conforms(to: .image) }
        // A spreadsheet offers a picture of its cells, which is poorer than their text.
        let textOutranksPictures = isFromOffice && !plainText.isEmpty

        var all = original
        if !textOutranksPictures { all += pictures }
        all += known
        if !isLocalFile || isFromBrowser { all += link() }
        if isPicture { all += imageAddress() }
        all += html()
        all += plainText
        if textOutranksPictures { all += pictures }
        if !all.isEmpty {
            for index in others.indices { others[index].isExport = true }
        }
        return all + others
    }

    private var isLocalFile: Bool { uri.flatMap(FilePath.init(uri:)) != nil }

    private var isFromOffice: Bool { formats.contains { $0.hasPrefix("application/x-openoffice-") } }

    private var isFirefoxPicture: Bool {
        formats.contains(WireFormat.mozillaImage) || formats.contains(WireFormat.mozillaImageAddress)
    }

    private var isFromBrowser: Bool { WireFormat.isFromBrowser(formats) }

    private var bytesFormat: String? { formats.first { WireFormat.essence(of: $0) == WireFormat.bytes } }

    private var htmlFormats: [String] { formats.filter { WireFormat.essence(of: $0) == WireFormat.html } }

    private var fileName: String? {
        let inFormat = bytesFormat.flatMap { WireFormat.parameter("name", of: $0) }
        guard let name = inFormat ?? proposedName, !name.isEmpty else { return nil }
        return name
    }

    private var typeOfFileName: ContentType? { fileName.flatMap(FileName.type(of:)) }

    private func name(among types: [ContentType]) -> String? {
        guard let fileName else { return nil }
        // Firefox re-encodes, so a name may speak of a format that is not on offer.
        if let named = typeOfFileName, named.conforms(to: .image), !types.contains(named) {
            return FileName.safe(FileName.split(fileName).stem)
        }
        return FileName.safe(fileName)
    }

    /// Chromium offers a picture only as bytes and a file name.
    private func originalBytes() -> [Representation] {
        guard let bytesFormat else { return [] }
        return [content(typeOfFileName ?? .data, from: bytesFormat)]
    }

    /// The formats that hold content of their MIME type. The one that the file name speaks of comes first.
    private func typedFormats() -> [Representation] {
        let refused = isFirefoxPicture ? Self.refusedByFirefox : []
        let typed: [Representation] = formats.compactMap { format in
            let essence = WireFormat.essence(of: format)
            guard !refused.contains(essence), !Self.bookkeeping.contains(where: essence.hasPrefix) else { return nil }
            guard let type = ContentType(mimeType: format) else { return nil }
            return content(type, from: format)
        }
        let named = typeOfFileName
        return typed.filter { $0.type == named } + typed.filter { $0.type != named }
    }

    private func content(_ type: ContentType, from format: String) -> Representation {
        if type == .rtf { return richText(from: format) }
        return Representation(type) { [reader] wanted, _ in
            let payload = try await reader.payload(format, wanted: wanted)
            try Completeness.require(payload)
            return payload
        }
    }

    /// Some sources end it with null bytes, which are no part of the document.
    private func richText(from format: String) -> Representation {
        Representation(.rtf) { [reader] _, _ in
            var data = try await reader.payload(format).data()
            while data.last == 0 { data.removeLast() }
            try Completeness.require(.data(data))
            return .data(data)
        }
    }

    private func link() -> [Representation] {
        let pairs = [WireFormat.mozillaURL, WireFormat.netscapeURL].filter(formats.contains)
        let title = decoded(.urlName, from: pairs) { data, _ in Link(pair: data)?.title }
        if let uri, !isLocalFile { return [Representation(.url, text: uri)] + title }
        let lists = formats.filter { WireFormat.essence(of: $0) == WireFormat.uriList }
        // A tab has its address alone, which reads as a pair without a title.
        let tabs = formats.filter { $0 == WireFormat.mozillaTabAddress }
        let url = decoded(.url, from: pairs + lists + tabs) { data, format in
            if lists.contains(format) { return URIList.parse(data).first }
            return Link(pair: data)?.url
        }
        return url + title
    }

    private func imageAddress() -> [Representation] {
        let stated = formats.filter { $0 == WireFormat.mozillaImageAddress }
        return decoded(.imageAddress, from: stated + htmlFormats) { data, format in
            if format == WireFormat.mozillaImageAddress {
                return URIList.link(try TextDecoding.decode(data, charset: TextDecoding.utf16).utf8)
            }
            return WireText.imageAddress(inHTML: try WireText.decodeHTML(data, format: format))
        }
    }

    private func html() -> [Representation] {
        decoded(.html, from: htmlFormats) { try WireText.decodeHTML($0, format: $1) }
    }

    private func text() -> [Representation] {
        decoded(.utf8PlainText, from: WireText.formats(in: formats)) { try WireText.decode($0, format: $1) }
    }

    /// A representation in UTF-8, read from the first of `formats` that works; none if there are no formats.
    private func decoded(
        _ type: ContentType, from formats: [String], convert: @escaping @Sendable (Data, String) throws -> String?
    ) -> [Representation] {
        guard !formats.isEmpty else { return [] }
        let representation = Representation(type) { [reader] _, _ in
            let text = try await reader.first(of: formats, convert: convert)
            return .data(Data(text.utf8))
        }
        return [representation]
    }
}
