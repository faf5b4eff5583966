import Tote
import ToteAppPlatform

extension DroppedItem {
    /// `needsFile` makes a temporary file for content that has none.
    @MainActor init(loading provider: ItemProvider, saveIn folder: FilePath? = nil, needsFile: Bool = false) async {
        self.init(types: provider.registeredTypeIdentifiers, name: provider.suggestedName)
        do {
            if provider.hasItem(conformingTo: .fileURL) {
                try await loadReference(from: provider, saveIn: folder)
            } else {
                let makesFile = folder != nil || needsFile
                let fileType = makesFile ? provider.typeToSave : nil
                try await loadContent(from: provider, asFileOf: fileType, in: folder)
            }
        } catch {
            self.error = error.localizedDescription
        }
    }

    private var isEmpty: Bool {
        text == nil && html == nil && url == nil && file == nil && image == nil && color == nil
    }

    @MainActor private mutating func loadReference(from provider: ItemProvider, saveIn folder: FilePath?) async throws {
        let data = try await provider.loadDataRepresentation(for: .fileURL)
        let address = String(decoding: data, as: UTF8.self)
        guard var local = FilePath(uri: address) else { throw Failure(tr(error: "{1} is not a local file.", address)) }
        if let folder, local.isInTransit { local = try await Self.copy(local, into: folder) }
        file = local
        url = Self.uriIfPathIsNotText(of: local)
        try local.requireExistence()
        if provider.hasItem(conformingTo: .image) { image = await ImageFacts.read(from: local) }
    }

    @MainActor private mutating func loadContent(
        from provider: ItemProvider, asFileOf fileType: ContentType?, in folder: FilePath?
    ) async throws {
        // All the loads go out at once, before a newer drag can take the source's place.
        let texts = TextLoader(provider: provider, fileType: fileType)
        let plainText = texts.start(.plainText)
        let markup = texts.start(.html)
        let link = texts.start(.url)
        let linkTitle = texts.start(.urlName, isDispensable: true)
        let imageAddress = texts.start(.imageAddress, isDispensable: true)
        let fileAndImage = Task.immediate { @MainActor in
            try await Self.loadFileAndImage(from: provider, fileType: fileType, in: folder)
        }

        text = await plainText.value
        html = await markup.value
        url = await link.value ?? text?.loneWebAddress
        if let loaded = await linkTitle.value, !loaded.isEmpty { title = loaded }
        if provider.canLoadObject(ofClass: Color.self) {
            color = try await provider.loadObject(ofClass: Color.self).channelBytes
        }
        (file, image) = try await fileAndImage.value
        image?.url = await imageAddress.value
        // A type that failed matters only if nothing else came.
        if isEmpty, let error = texts.firstError { throw error }
    }

    @MainActor private static func loadFileAndImage(
        from provider: ItemProvider, fileType: ContentType?, in folder: FilePath?
    ) async throws -> (file: FilePath?, image: ImageFacts?) {
        if let fileType {
            let loaded = try await provider.loadInPlaceFileRepresentation(for: fileType)
            let saved = try await save(loaded, in: folder)
            guard fileType.conforms(to: .image) else { return (saved, nil) }
            return (saved, await ImageFacts.read(from: saved))
        }
        guard provider.hasItem(conformingTo: .image) else { return (nil, nil) }
        let image = try await provider.loadObject(ofClass: Image.self)
        return (nil, ImageFacts(image))
    }

    @concurrent private static func copy(_ file: FilePath, into folder: FilePath) async throws -> FilePath {
        try folder.addCopy(of: file, named: file.name)
    }

    /// Without a folder, the file stays where it was loaded to.
    @concurrent private static func save(_ loaded: LoadedFile, in folder: FilePath?) async throws -> FilePath {
        guard let source = FilePath(url: loaded.url) else {
            throw Failure(tr(error: "{1} is not a local file.", loaded.url))
        }
        guard let folder else { return source }
        defer { loaded.discard() }
        // A file in place is still its app's own.
        if loaded.isInPlace { return try folder.addCopy(of: source, named: source.name) }
        return try folder.move(in: source, named: source.name)
    }
}

/// Loads an item's types as text, side by side.
@MainActor private final class TextLoader {
    private(set) var firstError: (any Error)?
    private let provider: ItemProvider
    /// The type that goes into a file, and so is not loaded as text too.
    private let fileType: ContentType?

    init(provider: ItemProvider, fileType: ContentType?) {
        self.provider = provider
        self.fileType = fileType
    }

    /// The task gives nil if the type is absent or fails. The failure of a dispensable type is not noted.
    func start(_ type: ContentType, isDispensable: Bool = false) -> Task<String?, Never> {
        Task.immediate { @MainActor [self] in
            do {
                return try await load(type)
            } catch {
                if !isDispensable, firstError == nil { firstError = error }
                return nil
            }
        }
    }

    private func load(_ type: ContentType) async throws -> String? {
        guard provider.hasItem(conformingTo: type) else { return nil }
        if let fileType, fileType.conforms(to: type) { return nil }
        let data = try await provider.loadDataRepresentation(for: type)
        // The exact type tells the encoding.
        let exactType = provider.registeredContentTypes(conformingTo: type).first
        return try String.object(withItemProviderData: data, typeIdentifier: exactType?.identifier ?? "")
    }
}

extension DroppedItem.ImageFacts {
    /// Enough for the header of nearly any picture.
    private static let headerLength = 256 << 10

    fileprivate init?(_ image: Image) { self.init(size: image.size) }

    /// The whole file is read only if its start does not tell the size.
    init?(of file: FilePath) {
        let sizes = [Self.headerLength, PictureFile.sizeLimit].lazy.map { try? PictureFile(file.read(limit: $0)).size }
        guard let size = sizes.compactMap(\.self).first else { return nil }
        self.init(size: size)
    }

    private init?(size: CGSize) {
        guard size != .zero else { return nil }
        self.init(width: Int(size.width), height: Int(size.height))
    }

    @concurrent fileprivate static func read(from file: FilePath) async -> Self? { Self(of: file) }
}
