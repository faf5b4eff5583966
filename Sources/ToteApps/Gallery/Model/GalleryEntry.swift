import Foundation
import Synchronization
import ToteAppPlatform

/// One picture of a gallery.
struct GalleryEntry: Identifiable, Codable, Sendable {
    private static let lastID = Atomic(0)
    private static let shapes = 0.1...10.0

    /// For this run only.
    private(set) var id = makeID()
    /// Where the picture itself is from.
    let url: String?
    /// The web page that it was found on.
    let page: String?
    var aspectRatio: Double
    /// Relative to the gallery's folder. An imported entry has none until it has been fetched.
    private(set) var file: String?
    /// The picture's own name, where its file had to take another.
    private(set) var name: String?
    var note: String? { didSet { updateSearchText() } }
    /// The keys that this version does not know.
    private(set) var others: [String: JSONValue] = [:]
    /// Set instead of `file` for a picture of an ordinary folder, whose name need not be UTF-8.
    private(set) var location: FilePath?
    /// Kept ready, so that a search only compares bytes.
    private(set) var searchText = SearchText()

    init(url: String?, page: String? = nil, aspectRatio: Double, file: String?, name: String? = nil) {
        self.url = url
        self.page = page
        self.aspectRatio = aspectRatio
        self.file = file
        self.name = name
        updateSearchText()
    }

    init(showing location: FilePath, aspectRatio: Double) {
        self.init(url: nil, aspectRatio: aspectRatio, file: nil, name: location.name)
        self.location = location
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: AnyKey.self)
        url = try values.decodeIfPresent(String.self, forKey: "url")
        aspectRatio = try values.decodeIfPresent(Double.self, forKey: "aspectRatio") ?? 1
        file = try values.decodeIfPresent(String.self, forKey: "file")
        name = try values.decodeIfPresent(String.self, forKey: "name")
        // The first release left these two keys to other programs, whose values may be of any kind.
        others = try values.values(otherThan: ["url", "aspectRatio", "file", "name"])
        page = others.takeText("page")
        note = others.takeText("note")
        updateSearchText()
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: AnyKey.self)
        try values.encode(contentsOf: others)
        try values.encodeIfPresent(url, forKey: "url")
        try values.encodeIfPresent(page, forKey: "page")
        try values.encode(aspectRatio, forKey: "aspectRatio")
        try values.encodeIfPresent(file, forKey: "file")
        try values.encodeIfPresent(name, forKey: "name")
        try values.encodeIfPresent(note, forKey: "note")
    }

    var title: String {
        if let name { return name }
        if let fileName = file?.utf8.split(separator: UInt8(ascii: "/")).last {
            return String(decoding: fileName, as: UTF8.self)
        }
        if let url, let address = URL(string: url) { return PictureAddress.fileName(of: address) }
        return "Picture"
    }

    /// A ratio that a tile can have, whatever was stored.
    var shape: Double { aspectRatio > 0 ? aspectRatio.clamped(to: Self.shapes) : 1 }

    /// False until an imported entry has been fetched.
    var hasFile: Bool { file != nil || location != nil }

    /// `title` is what the picture is called, which its file may not be.
    mutating func setFile(_ relative: String?, title: String) {
        file = relative
        name = nil
        if self.title != title { name = title }
        updateSearchText()
    }

    /// Another entry that says the same, for another gallery. It has no file yet.
    func makeCopy() -> GalleryEntry {
        if let location { return GalleryEntry(url: location.uri, aspectRatio: aspectRatio, file: nil, name: name) }
        var copy = self
        copy.id = Self.makeID()
        copy.setFile(nil, title: title)
        return copy
    }

    /// It does nothing if the other entry is of another picture.
    mutating func takeIdentity(from other: GalleryEntry) {
        if file == other.file, url == other.url { id = other.id }
    }

    private static func makeID() -> Int { lastID.add(1, ordering: .relaxed).newValue }

    private mutating func updateSearchText() {
        searchText = SearchText(texts: [title, note], addresses: [url, page])
    }
}

extension [String: JSONValue] {
    /// A value of any other kind stays.
    fileprivate mutating func takeText(_ key: String) -> String? {
        guard case .text(let text) = self[key] else { return nil }
        self[key] = nil
        return text
    }
}
