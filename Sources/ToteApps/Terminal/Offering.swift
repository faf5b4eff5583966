import Tote
import ToteAppPlatform

/// One thing that `tote drag` offers.
struct Offering: Sendable {
    enum Content: Sendable {
        case file(FilePath)
        /// Standard input, in a file that goes when the command ends.
        case piped(FilePath)
        case link(URL)
        case text(String)
        case color(Color)
    }

    let content: Content
    /// As the user wrote it.
    let label: String

    init(_ content: Content, label: String) { (self.content, self.label) = (content, label) }

    /// A path, or else a URI.
    init(argument: [UInt8]) throws {
        let (path, text) = (FilePath(bytes: argument), String(decoding: argument, as: UTF8.self))
        guard !argument.isEmpty, !argument.contains(0) else { throw Failure("“\(text)” is not a file name") }
        guard !path.exists, text.contains("://") || text.hasPrefix("mailto:") || text.hasPrefix("geo:"),
            let url = URL(string: text), url.scheme != nil
        else {
            try path.requireExistence()
            self.init(.file(path), label: text)
            return
        }
        let local = FilePath(argument: url)
        try local?.requireExistence()
        self.init(local.map(Content.file) ?? .link(url), label: local?.text ?? text)
    }

    init?(_ dropped: DroppedItem) {
        let parts = dropped.color?.map { CGFloat($0) / 255 }
        let color = parts.map { Content.color(Color(red: $0[0], green: $0[1], blue: $0[2], alpha: $0[3])) }
        let link = dropped.url.flatMap { URL(string: $0) }.map(Content.link)
        guard let content = dropped.file.map(Content.file) ?? link ?? color ?? dropped.text.map(Content.text) else {
            return nil
        }
        self.init(content, label: dropped.file?.name ?? dropped.url ?? dropped.hexColor ?? dropped.text ?? "")
    }

    var file: FilePath? {
        switch content {
        case .file(let path), .piped(let path): path
        default: nil
        }
    }

    /// What a click opens.
    var url: URL? { if case .link(let url) = content { url } else { file?.url } }

    var provider: ItemProvider {
        switch content {
        case .file(let path): return ItemProvider(contentsOf: path.url) ?? ItemProvider()
        case .link(let url): return ItemProvider(object: url)
        case .text(let text): return ItemProvider(object: text)
        case .color(let color): return ItemProvider(object: color)
        case .piped(let path):
            let provider = ItemProvider()
            provider.suggestedName = path.name
            provider.registerFileRepresentation(for: ContentType(filenameExtension: path.url.pathExtension) ?? .data) {
                path.url
            }
            return provider
        }
    }
}
