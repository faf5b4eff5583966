import Tote
import ToteAppPlatform

/// The places where one dropped item's picture may be had, best first.
struct PictureLead: Sendable {
    enum Source: Equatable, Sendable {
        case file(FilePath)
        case address(URL)

        /// Nil for a file, and for a `data:` address, which holds its bytes itself.
        var webAddress: URL? {
            guard case .address(let url) = self, !url.isData else { return nil }
            return url
        }
    }

    /// Marks a gallery's tile, whose bytes are the original ones.
    static let originalType = ContentType(exportedAs: "org.tote.gallery.original")
    static let acceptedTypes: [ContentType] = [.image, .url, .html, .plainText, .folder]
    /// How many bytes tell a file's format.
    private static let sniffLength = 4096

    var name: String
    var sources: [Source]
    /// Where a picture that came as a file is from.
    var origin: String?
    /// What the drag gave, to be deleted afterwards.
    var copy: LoadedFile?

    /// Whether the app that gave the file may delete it once it hears that the drop is over.
    var isFleeting: Bool {
        let isOurCopy = copy?.isInPlace == false
        guard !isOurCopy, case .file(let file) = sources.first else { return false }
        return file.isTemporary
    }

    init(file: FilePath, name: String? = nil, origin: String?) {
        self.name = name ?? file.name
        self.origin = origin
        sources = [.file(file)]
    }

    init(address: URL) {
        name = PictureAddress.fileName(of: address)
        sources = [.address(PictureAddress.unwrapped(address) ?? address)]
    }

    /// Loads all that the drag has to give, so that its source can be let go before anything is fetched.
    @MainActor init(loading provider: ItemProvider) async throws {
        if let file = try await provider.loadLocalFile() {
            self.init(file: file, origin: file.url.absoluteString)
        } else {
            let dragged = await DraggedPicture(loading: provider)
            try self.init(dragged)
        }
    }

    private init(_ dragged: DraggedPicture) throws {
        name = dragged.name
        sources = dragged.sources
        origin = dragged.origin
        copy = dragged.copy
        if sources.isEmpty {
            throw dragged.loadError ?? Failure("It holds no picture, and no address of one.")
        }
    }

    /// The lead's name may be a link's title, or that of a smaller version. A download then goes by its own address.
    func name(from source: Source) -> String {
        guard let url = source.webAddress else { return name }
        let isFileName = ContentType(filenameExtension: (name as NSString).pathExtension) != nil
        let namesThisAddress = origin == url.absoluteString
        return isFileName && namesThisAddress ? name : PictureAddress.fileName(of: url)
    }

    /// The pictures in a folder and those below it. Links to folders are not followed.
    @concurrent static func leads(in folder: FilePath) async -> [PictureLead] {
        pictures(in: folder).map { PictureLead(file: $0, origin: $0.url.absoluteString) }
    }

    private static func pictures(in folder: FilePath) -> [FilePath] {
        var found: [FilePath] = []
        for child in folder.readableChildren where !child.isHidden {
            switch child.kind {
            case .folder where !child.isLink: found += pictures(in: child)
            case .file where isPicture(child): found.append(child)
            default: break
            }
        }
        return found
    }

    private static func isPicture(_ file: FilePath) -> Bool {
        if file.isNamedLikePicture { return true }
        guard let start = try? file.read(limit: sniffLength) else { return false }
        return PictureFormat.type(of: start) != nil
    }
}
