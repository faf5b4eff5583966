import Tote
import ToteAppPlatform

/// Turns leads into files in a gallery's folder, a few at a time.
@MainActor final class PictureImporter {
    typealias Fetch = @MainActor (URL) async throws -> Data

    /// Bytes that have proved to be a picture.
    private struct Checked: Sendable {
        let data: Data
        let type: ContentType
        let thumbnail: Pixels
    }

    private static let downloadLimit = 4
    private static let secondsOfSilence = 20.0

    /// Nil for the real web.
    private let fetch: Fetch?
    private lazy var client = WebClient(
        userAgent: "Mozilla/5.0 (X11; Linux) Tote/\(Command.version)", timeout: Self.secondsOfSilence,
        connections: Self.downloadLimit)
    private let thumbnails: Thumbnails
    private let downloads = WorkLimit(downloadLimit)
    /// More than there are cores, so that some decode while others wait for the disk. It bounds the memory.
    private let files = WorkLimit(ProcessInfo.processInfo.activeProcessorCount + 2)

    init(thumbnails: Thumbnails = .shared, fetch: Fetch? = nil) {
        self.thumbnails = thumbnails
        self.fetch = fetch
    }

    /// Returns when the bytes are on the disk. If every source fails, the error is the best one's.
    func store(_ lead: PictureLead, in gallery: Gallery, thumbnailWidth: CGFloat) async throws -> GalleryEntry {
        let width = Thumbnails.step(for: thumbnailWidth)
        var firstError: (any Error)?
        for source in lead.sources {
            let limit = source.webAddress == nil ? files : downloads
            do {
                return try await limit.run { try await store(source, of: lead, in: gallery, width: width) }
            } catch {
                if Task.isCancelled { throw CancellationError() }
                if firstError == nil { firstError = error }
            }
        }
        throw firstError ?? Failure("It holds no picture.")
    }

    private func store(
        _ source: PictureLead.Source, of lead: PictureLead, in gallery: Gallery, width: CGFloat
    ) async throws -> GalleryEntry {
        let downloaded = try await download(source)
        let checked = try await thumbnails.cores.run {
            try await Self.check(source, downloaded: downloaded, width: width)
        }
        let name = PictureFormat.fileName(lead.name(from: source), for: checked.type)
        let folder = try gallery.prepareImagesFolder()
        let file = try await Self.write(checked.data, named: name, in: folder)
        thumbnails.remember(checked.thumbnail, of: file, width: width)

        let origin = source.webAddress?.absoluteString ?? lead.origin
        let size = checked.thumbnail.originalSize
        let wasRenamed = file.name != name
        return GalleryEntry(
            url: origin, aspectRatio: size.width / size.height, file: "images/\(file.name)",
            name: wasRenamed ? name : nil)
    }

    /// Nil if the source is not on the web.
    private func download(_ source: PictureLead.Source) async throws -> Data? {
        guard let url = source.webAddress else { return nil }
        if let fetch { return try await fetch(url) }
        return try await client.get(url, limit: FilePath.pictureSizeLimit)
    }

    @concurrent private static func check(
        _ source: PictureLead.Source, downloaded: Data?, width: CGFloat
    ) async throws -> Checked {
        let data: Data
        switch source {
        case .address(let url): data = try downloaded ?? PictureAddress.bytes(ofDataURL: url)
        case .file(let file): data = try file.readPicture()
        }
        guard let type = PictureFormat.type(of: data) else {
            throw Failure(data.isEmpty ? "It is empty." : "It is \(Pixels.mimeType(of: data)), not a picture.")
        }
        let thumbnail = try Thumbnails.decode(data, width: width)
        return Checked(data: data, type: type, thumbnail: thumbnail)
    }

    @concurrent private static func write(
        _ data: Data, named name: String, in folder: FilePath
    ) async throws -> FilePath {
        try folder.addFile(named: name, holding: data)
    }
}
