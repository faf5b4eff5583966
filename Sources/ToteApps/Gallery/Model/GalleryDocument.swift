import Foundation
import ToteAppPlatform

/// `gallery.json`. See docs/formats.md.
struct GalleryDocument: Codable, Sendable {
    var images: [GalleryEntry] = []
    /// Files whose entries were deleted. They stay for undo, until the gallery is next opened.
    var removed: Set<String> = []
    /// The keys that this version does not know.
    var others: [String: JSONValue] = [:]

    init(images: [GalleryEntry] = []) { self.images = images }

    init(from decoder: any Decoder) throws {
        let values = try decoder.container(keyedBy: AnyKey.self)
        try StoredJSON.check(version: values.decode(Int.self, forKey: "version"))
        images = try values.decode([GalleryEntry].self, forKey: "images")
        removed = try values.decodeIfPresent(Set<String>.self, forKey: "removed") ?? []
        others = try values.values(otherThan: ["version", "images", "removed"])
    }

    /// For the first entries, which were read once before. A drag or the viewer may hold one of those.
    mutating func takeIdentities(from earlier: [GalleryEntry]) {
        for (index, entry) in zip(images.indices, earlier) { images[index].takeIdentity(from: entry) }
    }

    func encode(to encoder: any Encoder) throws {
        var values = encoder.container(keyedBy: AnyKey.self)
        try values.encode(contentsOf: others)
        try values.encode(StoredJSON.version, forKey: "version")
        try values.encode(images, forKey: "images")
        if !removed.isEmpty { try values.encode(removed.sorted(), forKey: "removed") }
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
            guard entries[index].url != nil else {
                throw Failure(tr(error: "“{1}” is missing", "images[\(index)].url"))
            }
            // The new gallery has no files yet, whatever the entry says.
            entries[index] = entries[index].makeCopy()
        }
        images = entries
    }
}
