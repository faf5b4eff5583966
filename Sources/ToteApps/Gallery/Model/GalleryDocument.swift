import Foundation
import Synchronization

/// One picture of a gallery.
struct GalleryEntry: Identifiable, Codable, Sendable {
    private static let lastID = Atomic(0)
    private static let shapes = 0.1...10.0

    /// For this run only.
    let id = lastID.add(1, ordering: .relaxed).newValue
    var url: String?
    var aspectRatio: Double
    /// Relative to the gallery's folder. An imported entry has none until it has been fetched.
    var file: String?
    /// The picture's own name, where its file had to take another.
    var name: String?
    /// The keys that this version does not know.
    var others: [String: JSONValue] = [:]

    init(url: String?, aspectRatio: Double, file: String?, name: String? = nil) {
        self.url = url
        self.aspectRatio = aspectRatio
        self.file = file
        self.name = name
    }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: AnyKey.self)
        url = try values.decodeIfPresent(String.self, forKey: "url")
        aspectRatio = try values.decodeIfPresent(Double.self, forKey: "aspectRatio") ?? 1
        file = try values.decodeIfPresent(String.self, forKey: "file")
        name = try values.decodeIfPresent(String.self, forKey: "name")
        others = try values.values(otherThan: ["url", "aspectRatio", "file", "name"])
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: AnyKey.self)
        try values.encode(contentsOf: others)
        try values.encodeIfPresent(url, forKey: "url")
        try values.encode(aspectRatio, forKey: "aspectRatio")
        try values.encodeIfPresent(file, forKey: "file")
        try values.encodeIfPresent(name, forKey: "name")
    }

    var title: String {
        if let name { return name }
        if let fileName = file?.split(separator: "/").last { return String(fileName) }
        if let url, let address = URL(string: url) { return PictureAddress.fileName(of: address) }
        return "Picture"
    }

    /// A ratio that a tile can have, whatever was stored.
    var shape: Double { aspectRatio > 0 ? aspectRatio.clamped(to: Self.shapes) : 1 }
}

/// `gallery.json`. See docs/formats.md.
struct GalleryDocument: Codable, Sendable {
    var images: [GalleryEntry] = []
    /// Files whose entries were deleted. They stay for undo, until the gallery is next opened.
    var removed: [String] = []
    /// The keys that this version does not know.
    var others: [String: JSONValue] = [:]

    init(images: [GalleryEntry] = []) { self.images = images }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: AnyKey.self)
        try StoredJSON.check(version: values.decode(Int.self, forKey: "version"))
        images = try values.decode([GalleryEntry].self, forKey: "images")
        removed = try values.decodeIfPresent([String].self, forKey: "removed") ?? []
        others = try values.values(otherThan: ["version", "images", "removed"])
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: AnyKey.self)
        try values.encode(contentsOf: others)
        try values.encode(StoredJSON.version, forKey: "version")
        try values.encode(images, forKey: "images")
        if !removed.isEmpty { try values.encode(removed, forKey: "removed") }
    }
}

/// A gallery as the iOS app saves it: addresses and ratios, with no version and no pixels.
struct BareGallery: Decodable {
    let images: [GalleryEntry]

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: AnyKey.self)
        let version = try values.decodeIfPresent(Int.self, forKey: "version")
        try StoredJSON.check(version: version ?? 1)
        var entries = try values.decode([GalleryEntry].self, forKey: "images")
        for index in entries.indices {
            guard entries[index].url != nil else { throw Failure("“images[\(index)].url” is missing") }
            // The new gallery has no files yet, whatever the entry says.
            entries[index].file = nil
        }
        images = entries
    }
}
