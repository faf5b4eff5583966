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
    var color: [Double]?

    func folder(in shelf: FilePath) -> FilePath { shelf.appending("items/\(id.uuidString)") }

    /// Nil if the name would lead out of the item's folder.
    func file(of part: Part, in shelf: FilePath) -> FilePath? {
        let file = folder(in: shelf).appending(part.file)
        return file.parent == folder(in: shelf) && !part.file.contains("\0") ? file : nil
    }

    /// The file that stands for it, if it is a file or a picture and is still there.
    func mainFile(in shelf: FilePath) -> FilePath? {
        if let file = original.flatMap(FilePath.init(url:)), file.kind != nil { return file }
        return name == nil ? nil : parts.first.flatMap { file(of: $0, in: shelf) }
    }

    /// False once a temporary file has been written anew, since the spare copy is then something else.
    func isCurrentReference(to file: FilePath, in shelf: FilePath) -> Bool {
        let spare = parts.first.flatMap { self.file(of: $0, in: shelf) }
        return original == file.url
            && spare.map { ($0.modified ?? .distantPast) >= (file.modified ?? .distantPast) } ?? true
    }

    /// Receivers get the shelf's own files only as copies.
    func provider(in shelf: FilePath) -> ItemProvider {
        if let original, parts.isEmpty || FilePath(url: original)?.kind != nil,
            let provider = ItemProvider(contentsOf: original)
        {
            return provider
        }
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

struct ShelfDocument: Codable, Sendable {
    var version = StoredJSON.version
    var items: [ShelfItem] = []

    init(items: [ShelfItem]) { self.items = items }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        try StoredJSON.check(version: values.decode(Int.self, forKey: .version))
        items = try values.decode([ShelfItem].self, forKey: .items)
        guard Set(items.map(\.id)).count == items.count else { throw Failure("two items have the same id") }
    }
}
