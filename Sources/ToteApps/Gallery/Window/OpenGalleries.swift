import ToteAppPlatform

/// The galleries that a window has open, each with its grid: the one that shows, and those that are still needed.
@MainActor final class OpenGalleries {
    private(set) var grids: [GalleryGrid] = []
    /// Called for each grid that is new.
    var onOpen: (GalleryGrid) -> Void = { _ in }
    private let importer = PictureImporter()

    var imports: [PictureImport] { grids.flatMap(\.collector.imports) }

    func grid(of gallery: Gallery) -> GalleryGrid? { grids.first { $0.gallery === gallery } }

    func open(_ folder: FilePath, from headStart: Gallery.HeadStart = .whole(nil)) throws -> GalleryGrid {
        if let known = known(folder) { return known }
        let opened = try GalleryGrid(gallery: Gallery(folder: folder, from: headStart), importer: importer)
        grids.append(opened)
        onOpen(opened)
        return opened
    }

    /// Decodes the document off the main thread. Nil if it can't be opened, or the task is cancelled.
    func openInBackground(_ folder: FilePath) async -> GalleryGrid? {
        if let known = known(folder) { return known }
        let reading = await DocumentReading.inBackground(of: GalleryFolder(folder))
        guard !Task.isCancelled, folder.kind == .folder else { return nil }
        return try? open(folder, from: .whole(reading))
    }

    /// Lets another window edit the gallery.
    func close(_ gallery: Gallery) {
        gallery.close()
        grids.removeAll { $0.gallery === gallery }
    }

    /// Closes those that neither undo, nor a drag, nor a picture on its way needs.
    func closeUnneeded(except shown: [Gallery]) {
        let inUse = shown + imports.flatMap(\.step.galleries)
        for grid in grids {
            let isNeeded = grid.gallery.isNeeded || grid.hasActiveDrag || grid.fetcher.isBusy
            if !isNeeded, !inUse.contains(where: { $0 === grid.gallery }) { close(grid.gallery) }
        }
    }

    func stopArrivals() async {
        for grid in grids { await grid.stopArrivals() }
    }

    /// Returns a message for each gallery that could not be saved.
    func saveAll() async -> [String] {
        var faults: [String] = []
        for gallery in grids.map(\.gallery) {
            let isSaved = await gallery.save()
            if !isSaved { faults.append("\(gallery.name): \(gallery.obstacle)") }
        }
        return faults
    }

    private func known(_ folder: FilePath) -> GalleryGrid? {
        let real = folder.resolved ?? folder
        return grids.first { ($0.gallery.folder.path.resolved ?? $0.gallery.folder.path) == real }
    }
}
