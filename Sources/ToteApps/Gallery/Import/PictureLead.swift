import Tote
import ToteAppPlatform

/// The places where one picture may be had, best first, and what is known of it.
struct PictureLead: Sendable {
    enum Source: Hashable, Sendable {
        case file(FilePath)
        case inline(InlinePicture)
        /// A picture's own address.
        case address(URL)
        /// A picture, or a page that names one.
        case link(URL)
        /// A link around a thumbnail that may lead to the whole picture. If it does not, that is no error.
        case guess(URL)

        var webAddress: URL? {
            switch self {
            case .address(let url), .link(let url), .guess(let url): url
            case .file, .inline: nil
            }
        }
    }

    static let acceptedTypes: [ContentType] = [.image, .url, .html, .plainText, .folder]

    var name: String
    var sources: [Source]
    /// Where a picture that does not come from an address is from.
    var origin: String?
    /// The page that it was found on.
    var page: URL?
    /// What to tell a site that asks where the picture was seen.
    var referrer: URL?
    var note: String?

    init(name: String, sources: [Source]) {
        self.name = name
        self.sources = sources
    }

    init(file: FilePath, origin: String?) {
        self.init(name: file.name, sources: [.file(file)])
        self.origin = origin
    }

    /// For an address that may be a picture's, a search result's or a page's.
    init(link: URL) {
        let source = PictureAddress.unwrapped(link).map(Source.address) ?? .link(link)
        self.init(name: PictureAddress.fileName(of: link), sources: [source])
    }

    init(_ inline: InlinePicture) { self.init(name: "Picture", sources: [.inline(inline)]) }

    /// The lead's name may be a link's title, or that of a smaller version. A download then goes by its own address.
    func name(whenFetchedFrom url: URL) -> String {
        let isFileName = ContentType(filenameExtension: (name as NSString).pathExtension) != nil
        let namesThisAddress = origin == url.absoluteString
        return isFileName && namesThisAddress ? name : PictureAddress.fileName(of: url)
    }
}
