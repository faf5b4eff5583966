import Tote
import ToteAppPlatform

/// Turns leads into files in a gallery's folder, a few at a time.
@MainActor final class PictureImporter {
    typealias Fetch = @MainActor (URL) async throws -> Data

    private struct Checked: Sendable {
        let data: Data
        let type: ContentType
        let thumbnail: Pixels
    }

    private static let downloadLimit = 4

    private let fetch: Fetch
    private let thumbnails: Thumbnails
    private let downloads = WorkLimit(downloadLimit)
    /// More than there are cores, so that some decode while others wait for the disk. It bounds the memory.
    private let files = WorkLimit(ProcessInfo.processInfo.activeProcessorCount + 2)

    init(thumbnails: Thumbnails = .shared, fetch: Fetch? = nil) {
        self.thumbnails = thumbnails
        var client: WebClient?
        self.fetch =
            fetch ?? { url in
                client =
                    client
                    ?? WebClient(
                        userAgent: "Mozilla/5.0 (X11; Linux) Tote/\(Command.version)", timeout: 20,
                        connections: Self.downloadLimit)
                return try await client?.get(url, limit: Thumbnails.fileLimit) ?? Data()
            }
    }

    /// Returns when the bytes are on the disk. If every source fails, the error is the best one's.
    func store(_ lead: PictureLead, in gallery: Gallery, thumbnailWidth: CGFloat) async throws -> GalleryEntry {
        var failure: (any Error)?
        for source in lead.sources {
            do {
                return try await (source.isRemote ? downloads : files).run {
                    try await store(source, of: lead, in: gallery, width: Thumbnails.step(for: thumbnailWidth))
                }
            } catch {
                if Task.isCancelled { throw CancellationError() }
                failure = failure ?? error
            }
        }
        throw failure ?? Failure("It holds no picture.")
    }

    private func store(_ source: PictureLead.Source, of lead: PictureLead, in gallery: Gallery, width: CGFloat)
        async throws -> GalleryEntry
    {
        var (name, origin, downloaded) = (lead.name, lead.origin, Data?.none)
        if case .address(let url) = source, !url.isData {
            if lead.origin != url.absoluteString
                || ContentType(filenameExtension: (name as NSString).pathExtension) == nil
            {
                name = PictureAddress.fileName(of: url)
            }
            (origin, downloaded) = (url.absoluteString, try await fetch(url))
        }
        let checked = try await thumbnails.cores.run { [downloaded] in
            try await Self.check(source, downloaded: downloaded, width: width)
        }
        name = PictureFormat.fileName(name, for: checked.type)
        let file = try await Self.write(checked.data, named: name, in: gallery.prepareImagesFolder())
        thumbnails.remember(checked.thumbnail, of: file, width: width)
        let size = checked.thumbnail.originalSize
        return GalleryEntry(
            url: origin, aspectRatio: size.width / size.height, file: "images/\(file.name)",
            name: file.name == name ? nil : name)
    }

    @concurrent private static func check(_ source: PictureLead.Source, downloaded: Data?, width: CGFloat) async throws
        -> Checked
    {
        let data: Data
        switch source {
        case .address(let url):
            data = try downloaded ?? PictureAddress.bytes(ofDataURL: url)
        case .file(let file):
            guard file.size ?? 0 <= Thumbnails.fileLimit else {
                throw Failure("It is over the limit of \(Thumbnails.fileLimit >> 20) MB.")
            }
            data = try file.read()
        }
        guard let type = PictureFormat.type(of: data) else {
            throw Failure(data.isEmpty ? "It is empty." : "It is \(Pixels.mimeType(of: data)), not a picture.")
        }
        return Checked(data: data, type: type, thumbnail: try Thumbnails.decode(data, width: width))
    }

    @concurrent private static func write(_ data: Data, named name: String, in folder: FilePath) async throws
        -> FilePath
    { try folder.addFile(named: name, holding: data) }
}

extension PictureLead.Source {
    fileprivate var isRemote: Bool { if case .address(let url) = self { !url.isData } else { false } }
}
