import Tote
import ToteAppPlatform

/// One thing on the shelf: a reference to a file, or content that the shelf keeps. See docs/formats.md.
struct ShelfItem: Identifiable, Codable, Equatable, Sendable {
    /// One type of the content, in the file of this name in the item's folder.
    struct Part: Codable, Equatable, Sendable {
        var type: String
        var file: String
    }

    var id = UUID()
    var title: String
    var detail: String
    /// The name for a file that is made of the first part.
    var name: String?
    /// The file that it refers to. A part then is a spare copy.
    var original: URL?
    var parts: [Part] = []
    /// Red, green, blue and alpha, if the item is a colour.
    var color: [Double]?

    func folder(in shelf: FilePath) -> FilePath { shelf.appending("items/\(id.uuidString)") }

    func part(conformingTo type: ContentType) -> Part? {
        parts.first { ContentType(identifier: $0.type).conforms(to: type) }
    }

    /// Nil if the name would lead out of the item's folder.
    func file(of part: Part, in shelf: FilePath) -> FilePath? {
        let folder = folder(in: shelf)
        let file = folder.appending(part.file)
        let staysInside = file.parent == folder && !part.file.contains("\0")
        return staysInside ? file : nil
    }

    /// The file that stands for it, if it is a file or a picture and is still there.
    func mainFile(in shelf: FilePath) -> FilePath? {
        if let existingOriginal { return existingOriginal }
        guard name != nil else { return nil }
        return firstPartFile(in: shelf)
    }

    /// False once a temporary file has been written anew, since the spare copy is then something else.
    func isCurrentReference(to file: FilePath, in shelf: FilePath) -> Bool {
        guard original == file.url else { return false }
        guard let spare = firstPartFile(in: shelf) else { return true }
        let copied = spare.modified ?? .distantPast
        let written = file.modified ?? .distantPast
        return copied >= written
    }

    /// Receivers get the shelf's own files only as copies.
    func provider(in shelf: FilePath) -> ItemProvider {
        let needsParts = !parts.isEmpty && existingOriginal == nil
        if !needsParts, let original, let provider = ItemProvider(contentsOf: original) { return provider }
        return providerOfParts(in: shelf)
    }

    private var existingOriginal: FilePath? {
        guard let original, let file = FilePath(url: original), file.kind != nil else { return nil }
        return file
    }

    private func firstPartFile(in shelf: FilePath) -> FilePath? {
        guard let part = parts.first else { return nil }
        return file(of: part, in: shelf)
    }

    private func providerOfParts(in shelf: FilePath) -> ItemProvider {
        let provider = ItemProvider()
        provider.suggestedName = name
        for part in parts {
            guard let file = file(of: part, in: shelf) else { continue }
            let type = ContentType(identifier: part.type)
            if name != nil, part == parts.first {
                provider.registerFileRepresentation(for: type) { file.url }
            } else {
                provider.registerDataRepresentation(for: type) { try file.read() }
            }
        }
        return provider
    }
}

/// `shelf.json`. See docs/formats.md.
struct ShelfDocument: Codable, Sendable {
    var version = StoredJSON.version
    var items: [ShelfItem] = []

    init(items: [ShelfItem]) { self.items = items }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        try StoredJSON.check(version: values.decode(Int.self, forKey: .version))
        items = try values.decode([ShelfItem].self, forKey: .items)
        let ids = Set(items.map(\.id))
        guard ids.count == items.count else { throw Failure("two items have the same id") }
    }
}
