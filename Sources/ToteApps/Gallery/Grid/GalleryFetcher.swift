import Tote
import ToteAppPlatform

/// Fetches the pictures of entries that have an address, but no file.
@MainActor final class GalleryFetcher {
    private let gallery: Gallery
    private let importer: PictureImporter
    private var fetching: [GalleryEntry.ID: Task<Void, Never>] = [:]

    init(gallery: Gallery, importer: PictureImporter) {
        self.gallery = gallery
        self.importer = importer
    }

    var isBusy: Bool { !fetching.isEmpty }

    /// Fetches the entries that an import left without a file. One that has failed waits for the user.
    func fetchMissing() {
        guard gallery.fault != .opening else { return }
        for entry in gallery.entries where !entry.hasFile && gallery.failures[entry.id] == nil {
            retry(entry)
        }
    }

    func retry(_ entry: GalleryEntry) {
        guard fetching[entry.id] == nil else { return }
        if let file = try? gallery.file(of: entry), file.exists {
            // The tile tries its file again.
            gallery.setFailure(nil, of: entry)
            return
        }
        let lead = entry.url.flatMap(Self.lead)
        guard let lead, gallery.isEditable else {
            let cause = obstacle(to: entry, hasAddress: lead != nil)
            gallery.setFailure(cause ?? tr("Its file is missing."), of: entry)
            return
        }
        if gallery.failures[entry.id] != nil { gallery.setFailure(nil, of: entry) }
        fetching[entry.id] = Task {
            await gallery.receive { await fetch(entry, by: lead) }
            fetching[entry.id] = nil
        }
    }

    /// The entries are fetched when the gallery next shows.
    func cancel() {
        for task in fetching.values { task.cancel() }
    }

    func waitUntilFinished() async {
        for task in fetching.values { await task.value }
    }

    private static func lead(to address: String) -> PictureLead? {
        if let inline = InlinePicture(address) { return PictureLead(inline) }
        return PictureAddress.web(address).map(PictureLead.init(link:))
    }

    /// What to say of an entry that can't be fetched.
    private func obstacle(to entry: GalleryEntry, hasAddress: Bool) -> String? {
        // For an entry that once had a file, what went wrong with that says the most.
        if entry.hasFile { return gallery.failures[entry.id] }
        if !hasAddress { return tr("It has no web address to fetch.") }
        return gallery.obstacle
    }

    private func fetch(_ entry: GalleryEntry, by lead: PictureLead) async {
        do {
            try gallery.prepareToReceive()
            let fetched = try await importer.store(lead, in: gallery.folder, thumbnailSide: nil)
            complete(entry, with: fetched)
        } catch {
            if !Task.isCancelled { gallery.setFailure(error.cause, of: entry) }
        }
    }

    private func complete(_ entry: GalleryEntry, with fetched: GalleryEntry) {
        let isStillThere = gallery.update(entry.id) { whole in
            whole.setFile(fetched.file, title: fetched.title)
            whole.aspectRatio = fetched.aspectRatio
        }
        if isStillThere { return }
        try? gallery.file(of: fetched).remove()
        // Undo may bring the entry back, and it must not wait for ever then.
        gallery.setFailure(tr("It was deleted while it was being fetched."), of: entry)
    }
}
