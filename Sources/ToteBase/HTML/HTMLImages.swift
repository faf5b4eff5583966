/// The pictures that a piece of HTML refers to.
///
/// It may be used from any thread.
public struct HTMLImages: Sendable {
    /// One `img` element, as it is written.
    ///
    /// It may be used from any thread.
    public struct Image: Sendable {
        /// The element's attributes, by name.
        public let attributes: [String: String]
        /// The `srcset` of each `source` in the `picture` element around it.
        public let sourceSets: [String]
        /// The address of the link around it, or nil if it is in no link.
        public let link: String?
    }

    /// The names under which a page says which picture stands for it, best first.
    private static let previewNames = [
        "og:image:secure_url", "og:image", "og:image:url", "twitter:image", "twitter:image:src", "image_src",
    ]

    /// The `img` elements, in the order of the page.
    public private(set) var images: [Image] = []
    /// The address that relative addresses start from, or nil if the page has no `base` element that gives one.
    public private(set) var base: String?
    private var previews: [String: String] = [:]
    private var openLink: String?
    private var openSourceSets: [String] = []

    /// Finds the pictures in HTML, without fetching anything.
    ///
    /// - Parameter html: A page or a fragment, which need not be well formed.
    public init(in html: String) {
        _ = HTMLParser.read(html) { follow($0) }
    }

    /// Returns the first value that a closure makes from the `src` of an `img` element, or nil if it makes none.
    ///
    /// - Parameters:
    ///   - html: A page or a fragment, which need not be well formed.
    ///   - accept: Called on the calling thread with each address as it is written. It returns nil to go on to the
    ///     next.
    public static func firstSource<Value>(in html: String, accept: (String) -> Value?) -> Value? {
        HTMLParser.first("img", in: html) { $0["src"].flatMap(accept) }
    }

    /// The address of the picture that the page names for previews of itself, or nil if it names none.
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
