import Tote
import ToteAppPlatform

/// What a dragged or copied tile tells a gallery in another window, beside its file. See docs/formats.md.
struct TileDetails: Sendable {
    private struct Notes: Codable, Sendable {
        var page: String?
        var note: String?
    }

    /// It marks a tile, whose bytes are the original ones.
    static let originType = ContentType(exportedAs: "org.tote.gallery.original")
    static let notesType = ContentType(exportedAs: "org.tote.gallery.notes")

    private let origin: String
    private let notes: Notes

    init(of entry: GalleryEntry) {
        origin = entry.url ?? entry.location?.uri ?? ""
        notes = Notes(page: entry.page, note: entry.note)
    }

    /// Nil for an item that is no tile.
    init?(origin: String?, notes: String?) {
        guard let origin else { return nil }
        self.origin = origin
        let decoded = try? StoredJSON.decode(Notes.self, from: Data((notes ?? "").utf8))
        self.notes = decoded ?? Notes()
    }

    func register(in provider: ItemProvider) {
        provider.registerData(Data(origin.utf8), for: Self.originType)
        if origin.hasPrefix("http") { provider.registerData(Data(origin.utf8), for: .imageAddress) }
        let hasNotes = notes.page != nil || notes.note != nil
        if hasNotes, let data = try? StoredJSON.encode(notes) { provider.registerData(data, for: Self.notesType) }
    }

    func lead(to file: FilePath, named name: String?) -> PictureLead {
        var lead = PictureLead(file: file, origin: origin.isEmpty ? nil : origin)
        lead.name = name ?? file.name
        lead.page = notes.page.flatMap { PictureAddress.web($0) }
        lead.note = notes.note
        return lead
    }
}
