/// The pictures in HTML.
public struct HTMLImages: Sendable {
    /// An `img`, as it is written.
    public struct Image: Sendable {
        public let attributes: [String: String]
        /// The `srcset` of each `source` in the `picture` around it.
        public let sourceSets: [String]
        /// Where the link around it leads.
        public let link: String?
    }

    /// The names under which a page says which picture stands for it, best first.
    private static let previewNames = [
        "og:image:secure_url", "og:image", "og:image:url", "twitter:image", "twitter:image:src", "image_src",
    ]

    public private(set) var images: [Image] = []
    /// What relative addresses start from, if the page says so.
    public private(set) var base: String?
    private var previews: [String: String] = [:]
    private var openLink: String?
    private var openSourceSets: [String] = []

    public init(in html: String) {
        _ = HTMLParser.read(html) { follow($0) }
    }

    /// The first `src` of an `img` that `accept` makes something of.
    public static func firstSource<Value>(in html: String, accept: (String) -> Value?) -> Value? {
        HTMLParser.first("img", in: html) { $0["src"].flatMap(accept) }
    }

    /// The picture that the page gives for previews of itself.
    public var preview: String? { Self.previewNames.lazy.compactMap { previews[$0] }.first }

    private mutating func follow(_ event: HTMLParser.Event) {
        switch event {
        case .open(let name, let attributes): open(name, attributes)
        case .close("a"): openLink = nil
        case .close("picture"): openSourceSets = []
        case .close, .text: break
        }
    }

    private mutating func open(_ name: String, _ attributes: [String: String]) {
        switch name {
        case "img":
            images.append(Image(attributes: attributes, sourceSets: openSourceSets, link: openLink))
            openSourceSets = []
        // The parser gives a `source` under this name.
        case "area":
            if let set = attributes["srcset"] { openSourceSets.append(set) }
        case "a":
            openLink = attributes["href"]
        case "base":
            base = base ?? attributes["href"]
        case "meta":
            notePreview(attributes["content"], under: attributes["property"] ?? attributes["name"])
        case "link":
            notePreview(attributes["href"], under: attributes["rel"])
        default:
            break
        }
    }

    private mutating func notePreview(_ address: String?, under name: String?) {
        guard let name = name?.lowercased(), let address, !address.isEmpty, previews[name] == nil else { return }
        previews[name] = address
    }
}
