import Tote
import ToteAppPlatform

/// One thing on the shelf: a reference to a file, or content that the shelf keeps. See docs/formats.md.
struct ShelfItem: Identifiable, Codable, Equatable, Sendable {
    /// One type of the content, in the file of this name in the item's folder.
    struct Part: Codable, Equatable, Sendable {
        var type: String
        var file: String

        var contentType: ContentType { ContentType(identifier: type) }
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
    /// The name that the user has given it.
    var label: String?
    /// It grows with each item that comes. Those without one are the oldest.
    var arrival: Int?

    var shownTitle: String { label ?? title }

    mutating func rename(to typed: String?) {
        let trimmed = typed?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
        label = trimmed.isEmpty || trimmed == title ? nil : trimmed
    }

    // MARK: Files

    func folder(in shelf: FilePath) -> FilePath { shelf.child("items").child(id.uuidString) }

    /// For an item that has never been on the shelf.
    func discardContent(in shelf: FilePath) {
        if !parts.isEmpty { folder(in: shelf).remove() }
    }

    func part(conformingTo type: ContentType) -> Part? { parts.first { $0.contentType.conforms(to: type) } }

    /// Nil if the name would lead out of the item's folder.
    func file(of part: Part, in shelf: FilePath) -> FilePath? {
        let folder = folder(in: shelf)
        let file = folder.appending(part.file)
        let staysInside = file.parent == folder && !part.file.contains("\0")
        return staysInside ? file : nil
    }

    var originalFile: FilePath? { original.flatMap(FilePath.init(url:)) }

    var existingOriginal: FilePath? {
        guard let file = originalFile, file.kind != nil else { return nil }
        return file
    }

    /// The file that stands for it, if it is a file or a picture and is still there.
    func mainFile(in shelf: FilePath) -> FilePath? {
        if let existingOriginal { return existingOriginal }
        guard name != nil, let file = firstPartFile(in: shelf), file.exists else { return nil }
        return file
    }

    /// Whether there is nothing left to drag.
    func isGone(in shelf: FilePath) -> Bool {
        existingOriginal == nil && firstPartFile(in: shelf)?.exists != true
    }

    /// For two items with the same original: false if that was written anew between them.
    func isSameVersion(as newer: ShelfItem, in shelf: FilePath) -> Bool {
        guard let spare = firstPartFile(in: shelf) else { return true }
        guard let newerSpare = newer.firstPartFile(in: shelf) else { return false }
        return spare.looksLike(newerSpare)
    }

    private func firstPartFile(in shelf: FilePath) -> FilePath? {
        guard let part = parts.first else { return nil }
        return file(of: part, in: shelf)
    }

    // MARK: Content

    /// A whole part. Nil if there is none of the type, or it can't be read.
    func text(of type: ContentType, in shelf: FilePath, limit: Int = .max) -> String? {
        guard let part = part(conformingTo: type), let file = file(of: part, in: shelf) else { return nil }
        guard let data = try? file.read(limit: limit) else { return nil }
        return try? String.object(withItemProviderData: data, typeIdentifier: part.type)
    }

    /// The address, if the item is a link and no file.
    func link(in shelf: FilePath) -> String? { name == nil ? text(of: .url, in: shelf) : nil }

    /// Whether it is words, and neither a file, a link nor a colour.
    var isText: Bool {
        guard name == nil, original == nil, color == nil else { return false }
        return part(conformingTo: .url) == nil && part(conformingTo: .plainText) != nil
    }

    var shade: Color? { color.flatMap(Color.init(channels:)) }
}

extension [ShelfItem] {
    /// The last item for each file that is referred to.
    var lastByOriginal: [URL: ShelfItem] {
        let pairs = compactMap { item in item.original.map { ($0, item) } }
        return Dictionary(pairs) { _, later in later }
    }

    /// Those of the same age keep their order.
    var oldestFirst: [ShelfItem] { sorted { ($0.arrival ?? 0) < ($1.arrival ?? 0) } }
}
