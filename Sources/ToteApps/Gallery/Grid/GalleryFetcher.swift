import Tote
import ToteAppPlatform

/// Fetches the pictures of entries that have an address, but no file.
@MainActor final class GalleryFetcher {
    private weak var grid: GalleryGrid?
    private let gallery: Gallery
    private let importer: PictureImporter
    private var fetching: Set<GalleryEntry.ID> = []

    init(grid: GalleryGrid, importer: PictureImporter) {
        self.grid = grid
        self.importer = importer
        gallery = grid.gallery
    }

    var isBusy: Bool { !fetching.isEmpty }

    /// Fetches the entries that an import left without a file. One that has failed waits for the user.
    func fetchMissing() {
        for entry in gallery.pictures.elements where entry.file == nil && !hasFailed(entry) {
            retry(entry)
        }
    }

    func retry(_ entry: GalleryEntry) {
        guard !fetching.contains(entry.id) else { return }
        if let file = try? gallery.file(of: entry), file.exists {
            // The tile tries its file again.
            grid?.setFailure(nil, of: entry)
            return
        }
        let address = entry.url.flatMap(PictureAddress.usable)
        guard let address, gallery.isEditable else {
            let cause = obstacle(to: entry, hasAddress: address != nil)
            grid?.setFailure(cause ?? "Its file is missing.", of: entry)
            return
        }
        fetching.insert(entry.id)
        if hasFailed(entry) { grid?.setFailure(nil, of: entry) }
        Task {
            await fetch(entry, from: address)
            fetching.remove(entry.id)
        }
    }

    private func hasFailed(_ entry: GalleryEntry) -> Bool { grid?.failures[entry.id] != nil }

    /// What to say of an entry that can't be fetched.
    private func obstacle(to entry: GalleryEntry, hasAddress: Bool) -> String? {
        // For an entry that once had a file, what went wrong with that says the most.
        if entry.file != nil { return grid?.failures[entry.id] }
        if !hasAddress { return "It has no web address to fetch." }
        return gallery.fault?.message
    }

    private func fetch(_ entry: GalleryEntry, from address: URL) async {
        do {
            let lead = PictureLead(address: address)
            let fetched = try await importer.store(lead, in: gallery, thumbnailWidth: grid?.tileWidth ?? 0)
            complete(entry, with: fetched)
        } catch {
            grid?.setFailure(error.cause, of: entry)
        }
    }

    private func complete(_ entry: GalleryEntry, with fetched: GalleryEntry) {
        var whole = entry
        whole.file = fetched.file
        whole.name = fetched.name
        whole.aspectRatio = fetched.aspectRatio
        grid?.setFailure(nil, of: entry)
        let isStillThere = gallery.pictures.update(whole)
        if isStillThere { return }
        try? gallery.file(of: fetched).remove()
        // Undo may bring the entry back, and it must not wait for ever then.
        grid?.setFailure("It was deleted while it was being fetched.", of: entry)
    }
}
