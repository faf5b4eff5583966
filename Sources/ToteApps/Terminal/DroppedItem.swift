import Tote
import ToteAppPlatform

/// All that can be said of one dropped item. Its JSON is an interface: see docs/terminal.md.
struct DroppedItem: Encodable, Equatable, Sendable {
    struct Picture: Encodable, Equatable {
        var width: Int
        var height: Int
        var url: String?
    }

    private enum CodingKeys: CodingKey { case types, name, text, html, url, title, path, image, color, error }

    var types: [String] = []
    var name: String?
    var text: String?
    var html: String?
    var url: String?
    var title: String?
    var path: String?
    var image: Picture?
    var color: [Int]?
    var error: String?
    var file: FilePath? { didSet { path = file?.text } }

    /// `needsFile` makes a temporary file for content that has none.
    @MainActor init(loading provider: ItemProvider, saveIn folder: FilePath? = nil, needsFile: Bool = false) async {
        (types, name) = (provider.registeredTypeIdentifiers, provider.suggestedName)
        do {
            if provider.hasItem(conformingTo: .fileURL) {
                try await readFile(provider)
            } else {
                try await readContent(provider, folder: folder, needsFile: needsFile)
            }
        } catch {
            self.error = error.localizedDescription
        }
    }

    /// What is printed without `--json`.
    func line(asPath: Bool) -> [UInt8]? {
        if let file { return asPath ? file.bytes : Array(file.url.absoluteString.utf8) }
        return (url ?? text ?? hexColor ?? image?.url ?? html).map { Array($0.utf8) }
    }

    var hexColor: String? {
        color.map { "#" + ($0[3] == 255 ? $0.dropLast() : $0[...]).map { String(format: "%02x", $0) }.joined() }
    }

    @MainActor private mutating func readFile(_ provider: ItemProvider) async throws {
        let address = String(decoding: try await provider.loadDataRepresentation(for: .fileURL), as: UTF8.self)
        guard let local = URL(string: address).flatMap(FilePath.init(url:)) else {
            throw Failure("\(address) is not a local file.")
        }
        file = local
        // JSON can't hold such a name, but its URI can.
        if String(validating: local.bytes, as: UTF8.self) == nil { url = address }
        try local.requireExistence()
        if provider.hasItem(conformingTo: .image) { image = await Self.picture(in: local) }
    }

    @MainActor private mutating func readContent(_ provider: ItemProvider, folder: FilePath?, needsFile: Bool)
        async throws
    {
        let content = provider.fileContentType
        let makesFile = content != nil && (folder != nil || needsFile)
        var failure: (any Error)?
        // All the reads go out at once, before a newer drag can take the source's place.
        func read(_ type: ContentType) -> Task<String?, Never> {
            Task.immediate { @MainActor in
                guard provider.hasItem(conformingTo: type), !(makesFile && content?.conforms(to: type) == true) else {
                    return nil
                }
                do {
                    let data = try await provider.loadDataRepresentation(for: type)
                    return try String.object(
                        withItemProviderData: data,
                        typeIdentifier: provider.registeredContentTypes.first { $0.conforms(to: type) }?.identifier
                            ?? "")
                } catch {
                    if type != .urlName, type != .imageAddress { failure = failure ?? error }
                    return nil
                }
            }
        }
        let reads = [ContentType.plainText, .html, .url, .urlName, .imageAddress].map(read)
        let main = Task.immediate { @MainActor () -> (file: FilePath?, picture: Picture?) in
            guard let content, makesFile else {
                return (
                    nil,
                    provider.hasItem(conformingTo: .image)
                        ? Picture(try await provider.loadObject(ofClass: Image.self)) : nil
                )
            }
            let saved = try await Self.save(provider.loadInPlaceFileRepresentation(for: content), in: folder)
            return (saved, content.conforms(to: .image) ? await Self.picture(in: saved) : nil)
        }
        (text, html, url) = (await reads[0].value, await reads[1].value, await reads[2].value)
        title = await reads[3].value.flatMap { $0.isEmpty ? nil : $0 }
        url = url ?? text?.loneWebAddress?.absoluteString
        if provider.canLoadObject(ofClass: Color.self) {
            let loaded = try await provider.loadObject(ofClass: Color.self)
            color = [loaded.red, loaded.green, loaded.blue, loaded.alpha].map { Int(($0 * 255).rounded()) }
        }
        (file, image) = try await main.value
        image?.url = await reads[4].value
        if let failure, text == nil, html == nil, url == nil, file == nil, image == nil, color == nil { throw failure }
    }

    @concurrent private static func save(_ loaded: LoadedFile, in folder: FilePath?) async throws -> FilePath {
        guard let source = FilePath(url: loaded.url) else { throw Failure("\(loaded.url) is not a local file.") }
        guard let folder else { return source }
        defer { loaded.discard() }
        return try loaded.isInPlace
            ? folder.addCopy(of: source, named: source.name) : folder.move(in: source, named: source.name)
    }

    /// A header is near the start of its file.
    @concurrent private static func picture(in file: FilePath) async -> Picture? {
        for limit in [1 << 18, 1 << 28] {
            if let found = (try? file.read(limit: limit)).flatMap({ Picture(Image(data: $0, contentType: .image)) }) {
                return found
            }
        }
        return nil
    }
}

extension DroppedItem.Picture {
    fileprivate init?(_ image: Image) {
        let size = image.size
        guard size != .zero else { return nil }
        self.init(width: Int(size.width), height: Int(size.height))
    }
}
