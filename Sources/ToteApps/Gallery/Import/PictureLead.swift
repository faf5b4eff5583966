import Tote
import ToteAppPlatform

/// The places where one dropped item's picture may be had, best first.
struct PictureLead: Sendable {
    enum Source: Equatable, Sendable {
        case file(FilePath)
        case address(URL)
    }

    /// Marks a gallery's tile, whose bytes are the original ones.
    static let originalType = ContentType(exportedAs: "org.tote.gallery.original")
    static let acceptedTypes: [ContentType] = [.image, .url, .html, .plainText, .folder]

    var name: String
    var sources: [Source]
    /// Where a picture that came as a file is from.
    var origin: String?
    /// What the drag gave, to be deleted afterwards.
    var copy: LoadedFile?

    /// Whether the app that gave the file may delete it once it hears that the drop is over.
    var isFleeting: Bool {
        guard copy?.isInPlace ?? true, case .file(let file) = sources.first else { return false }
        return file.isTemporary
    }

    init(file: FilePath, name: String? = nil, origin: String?) {
        (self.name, sources, self.origin) = (name ?? file.name, [.file(file)], origin)
    }

    init(address: URL) {
        (name, sources) = (
            PictureAddress.fileName(of: address), [.address(PictureAddress.unwrapped(address) ?? address)]
        )
    }

    /// Reads all that the drag has to give, so that its source can be let go before anything is fetched.
    @MainActor init(reading provider: ItemProvider) async throws {
        if provider.hasItem(conformingTo: .fileURL),
            let file = FilePath(url: try await provider.loadObject(ofClass: URL.self))
        {
            (name, sources, origin) = (file.name, [.file(file)], file.url.absoluteString)
            return
        }
        func text(_ type: ContentType) async -> String? {
            (try? await provider.loadDataRepresentation(for: type)).map { String(decoding: $0, as: UTF8.self) }
        }
        let content = provider.registeredContentTypes.first { $0.conforms(to: .image) } ?? provider.fileContentType
        let bytes = Task.immediate { @MainActor in
            try await provider.loadInPlaceFileRepresentation(for: content ?? .image)
        }
        var link = await text(.url).flatMap(PictureAddress.usable)
        var address = await text(.imageAddress).flatMap(PictureAddress.usable)
        if address == nil { address = await text(.html).flatMap(PictureAddress.first(inHTML:)) }
        if link == nil, content == nil {
            link = await text(.plainText).flatMap {
                $0.contains(" ") && !$0.hasPrefix("data:") ? nil : PictureAddress.usable($0)
            }
        }
        let loaded = await bytes.result
        (name, sources, copy) = ("", [], try? loaded.get())
        let given = copy.flatMap { FilePath(url: $0.url) }
        let isTile = provider.hasItem(conformingTo: Self.originalType)
        // Firefox offers several formats, all of them encoded anew.
        let isOriginal = isTile || provider.registeredContentTypes.count { $0.conforms(to: .image) } < 2
        let full =
            isTile
            ? [] : [link, address].compactMap { $0.flatMap { PictureAddress.unwrapped($0) } }.map(Source.address)
        let (own, found) = (given.map { [Source.file($0)] } ?? [], (address ?? link).map { [Source.address($0)] } ?? [])
        sources =
            full + (isOriginal || address == nil ? own + (full.isEmpty || address != nil ? found : []) : found + own)
        name =
            provider.suggestedName ?? (address ?? link).map(PictureAddress.fileName)
            ?? (content?.conforms(to: .image) == true ? nil : given?.name) ?? "Picture"
        origin =
            isTile
            ? await text(Self.originalType).flatMap { $0.isEmpty ? nil : $0 }
            : (address ?? link).flatMap { $0.isData ? nil : $0.absoluteString }
        guard sources.isEmpty else { return }
        if content != nil { _ = try loaded.get() }
        throw Failure("It holds no picture, and no address of one.")
    }

    /// The pictures in a folder and those below it. Links to folders are not followed.
    @concurrent static func leads(in folder: FilePath) async -> [PictureLead] {
        func walk(_ folder: FilePath) -> [FilePath] {
            ((try? folder.children()) ?? []).filter { !$0.name.hasPrefix(".") }.flatMap { child in
                if child.kind == .folder { return child.isLink ? [] : walk(child) }
                let isPicture =
                    child.kind == .file
                    && (Pixels.mimeType(ofFileNamed: child.name).hasPrefix("image/")
                        || (try? child.read(limit: 4096)).flatMap(PictureFormat.type) != nil)
                return isPicture ? [child] : []
            }
        }
        return walk(folder).map { PictureLead(file: $0, origin: $0.url.absoluteString) }
    }
}
