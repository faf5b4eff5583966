import Tote
import ToteAppPlatform

/// Turns leads into files in a gallery's folder, a few at a time.
@MainActor final class PictureImporter {
    /// A picture's bytes, or the way to them, and what their source has told.
    private struct Fetched: Sendable {
        let lead: PictureLead
        let read: @Sendable () throws -> Data
    }

    /// Bytes that have proved to be a picture.
    private struct Checked: Sendable {
        let data: Data
        let mimeType: String
        let thumbnail: Pixels
    }

    /// Enough to prove that a picture can be decoded.
    private static let smallestSide: CGFloat = 8

    private let downloader: PictureDownloader
    private let thumbnails: Thumbnails
    private let downloads = WorkLimit(PictureDownloader.limit)
    /// More than there are cores, so that some decode while others wait for the disk. It bounds the memory.
    private let files = WorkLimit(ProcessInfo.processInfo.activeProcessorCount + 2)

    init(thumbnails: Thumbnails = .shared, get: PictureDownloader.Get? = nil) {
        self.thumbnails = thumbnails
        downloader = PictureDownloader(get: get)
    }

    /// Returns when the bytes are on the disk. If every source fails, the error is the best one's.
    /// With `thumbnailSide`, the thumbnail for a tile of that size is kept.
    func store(_ lead: PictureLead, in folder: GalleryFolder, thumbnailSide: CGFloat?) async throws -> GalleryEntry {
        let side = thumbnailSide.map(Thumbnails.step)
        var firstError: (any Error)?
        for source in lead.sources {
            let limit = source.webAddress == nil ? files : downloads
            do {
                return try await limit.run { try await store(fetch(source, of: lead), in: folder, side: side) }
            } catch {
                if Task.isCancelled { throw CancellationError() }
                if case .guess = source { continue }
                firstError = firstError ?? error
            }
        }
        throw firstError ?? Failure(tr(error: "It holds no picture."))
    }

    /// A tile is not decoded again, so one that shows an error can be moved too.
    func store(_ tile: Tile, in folder: GalleryFolder) async throws -> GalleryEntry {
        let copy = tile.entry.makeCopy()
        guard tile.entry.hasFile else { return copy }
        let original = try tile.file()
        return try await files.run { try await Self.copy(original, as: copy, to: folder) }
    }

    private func fetch(_ source: PictureLead.Source, of lead: PictureLead) async throws -> Fetched {
        let download: PictureDownloader.Download
        switch source {
        case .file(let file): return Fetched(lead: lead, read: file.readPicture)
        case .inline(let inline): return Fetched(lead: lead, read: inline.bytes)
        case .address(let url): download = try await downloader.picture(at: url, referrer: lead.referrer)
        case .guess(let url): download = try await downloader.guessedPicture(at: url, referrer: lead.referrer)
        case .link(let url): download = try await downloader.picture(behind: url, referrer: lead.referrer)
        }
        var known = lead
        known.name = lead.name(whenFetchedFrom: download.url)
        known.origin = download.url.absoluteString
        known.page = download.page ?? lead.page
        if known.page == download.url { known.page = nil }
        return Fetched(lead: known) { download.data }
    }

    private func store(_ fetched: Fetched, in folder: GalleryFolder, side: CGFloat?) async throws -> GalleryEntry {
        let checked = try await thumbnails.cores.run {
            try await Self.check(fetched, side: side ?? Self.smallestSide)
        }
        try Task.checkCancellation()
        let (entry, file) = try await Self.write(checked, of: fetched.lead, to: folder)
        if let side { thumbnails.remember(checked.thumbnail, of: file, side: side) }
        return entry
    }

    @concurrent private static func check(_ fetched: Fetched, side: CGFloat) async throws -> Checked {
        let data = try fetched.read()
        let file = try PictureFile(data)
        return try Checked(data: data, mimeType: file.mimeType, thumbnail: Thumbnails.decode(file, side: side))
    }

    @concurrent private static func write(
        _ checked: Checked, of lead: PictureLead, to folder: GalleryFolder
    ) async throws -> (entry: GalleryEntry, file: FilePath) {
        let name = PictureName.fileName(lead.name, mimeType: checked.mimeType)
        let size = checked.thumbnail.originalSize
        let page = lead.page?.absoluteString
        var entry = GalleryEntry(
            url: lead.origin, page: page, aspectRatio: size.width / size.height, file: nil, name: name)
        if let note = lead.note { entry.note = note }
        let file = try folder.images.addFile(named: name, holding: checked.data)
        return try (register(file, as: entry, in: folder), file)
    }

    @concurrent private static func copy(_ original: FilePath, as entry: GalleryEntry, to folder: GalleryFolder)
        async throws -> GalleryEntry
    {
        // Its title comes from a document, and may be no name for a file.
        let mimeType = PictureFile.mimeType(ofFileNamed: original.name)
        let name = PictureName.fileName(entry.title, mimeType: mimeType)
        let file = try folder.images.addFile(named: name, holding: original.readPicture())
        return try register(file, as: entry, in: folder)
    }

    /// Gives the entry its file, and logs it.
    nonisolated private static func register(_ file: FilePath, as entry: GalleryEntry, in folder: GalleryFolder) throws
        -> GalleryEntry
    {
        var whole = entry
        whole.setFile(GalleryFolder.relativePath(ofImage: file), title: entry.title)
        do {
            try folder.arrivals.add(whole)
        } catch {
            file.remove()
            throw error
        }
        return whole
    }
}
