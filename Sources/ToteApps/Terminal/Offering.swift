import Tote
import ToteAppPlatform

/// One thing that `tote drag` offers.
struct Offering: Sendable {
    enum Content: Sendable {
        case file(FilePath)
        /// Standard input, in a file that goes when the command ends.
        case piped(FilePath)
        /// The address as it was written, which a `URL` would change.
        case link(String)
        case text(String)
        case color(Color)
    }

    private static let longestLabel = 200
    /// The schemes in common use whose addresses have no "//".
    private static let bareSchemes: Set<String> = [
        "file", "mailto", "geo", "tel", "sms", "callto", "sip", "sips", "xmpp", "matrix", "magnet", "urn", "doi",
        "data", "news", "about", "bitcoin", "spotify", "man", "info", "help", "apt", "appstream", "trash", "recent",
    ]

    let content: Content
    /// As the user wrote it.
    let label: String

    init(_ content: Content, label: String) {
        self.content = content
        self.label = label
    }

    /// A path, or else a URI.
    init(argument: [UInt8]) throws {
        let text = String(decoding: argument, as: UTF8.self)
        guard !argument.isEmpty, !argument.contains(0) else {
            throw Failure(tr(error: "“{1}” is not a file name", text))
        }
        let path = FilePath(bytes: argument)
        if !path.exists, let url = Self.uri(in: text) {
            try self.init(url: url, label: text)
        } else {
            try path.requireExistence()
            self.init(.file(path), label: text)
        }
    }

    /// Nil if nothing of the item can be offered again.
    init?(_ dropped: DroppedItem) {
        guard let content = Self.content(of: dropped) else { return nil }
        let bestFirst = [dropped.file?.name, dropped.url, dropped.hexColor, dropped.text]
        self.init(content, label: bestFirst.compactMap(\.self).first ?? "")
    }

    private init(url: URL, label: String) throws {
        if let file = FilePath(argument: url) {
            try file.requireExistence()
            self.init(.file(file), label: file.text)
        } else {
            self.init(.link(label), label: label)
        }
    }

    /// Call it when the command ends.
    static func discardPipedFiles(of offerings: [Offering]) {
        for case .piped(let file) in offerings.map(\.content) { file.parent.remove() }
    }

    var file: FilePath? {
        switch content {
        case .file(let path), .piped(let path): path
        default: nil
        }
    }

    /// Its line in a list of URIs.
    var address: String? {
        if case .link(let address) = content { return address }
        return file?.uri
    }

    @MainActor func label(in dialect: any Dialect) -> String {
        guard case .file(let file) = content else { return String(label.prefix(Self.longestLabel)) }
        return dialect.label(of: file, givenAs: label)
    }

    /// What a click opens.
    var url: URL? {
        if case .link(let address) = content { return URL(address: address) }
        return file?.url
    }

    var provider: ItemProvider {
        switch content {
        case .file(let path): ItemProvider(contentsOf: path.url) ?? ItemProvider()
        case .piped(let path): Self.provider(ofCopyOf: path)
        case .link(let address): ItemProvider(data: Data(address.utf8), contentType: .url)
        case .text(let text): ItemProvider(object: text)
        case .color(let color): ItemProvider(object: color)
        }
    }

    /// A colon alone makes no URI, or a mistyped name such as "a:b" would be offered as a link.
    static func uri(in text: String) -> URL? {
        let looksLikeURI = text.contains("://") || bareSchemes.contains(text.uriScheme ?? "")
        return looksLikeURI ? URL(address: text) : nil
    }

    private static func content(of dropped: DroppedItem) -> Content? {
        if let file = dropped.file { return .file(file) }
        if let address = dropped.url { return .link(address) }
        if let bytes = dropped.color, let color = Color(channelBytes: bytes) { return .color(color) }
        if let text = dropped.text { return .text(text) }
        return nil
    }

    /// The piped file goes when the command ends, so a receiver must get a copy and no reference.
    private static func provider(ofCopyOf path: FilePath) -> ItemProvider {
        let type = ContentType(filenameExtension: path.url.pathExtension) ?? .data
        let provider = ItemProvider()
        provider.suggestedName = path.name
        provider.registerFileRepresentation(for: type) { path.url }
        return provider
    }
}
