import Tote
import ToteAppPlatform

/// A tile's `localObject`.
@MainActor struct DraggedTile {
    /// The height that receivers are told to show it at.
    private static let presentationHeight: CGFloat = 256

    let gallery: Gallery
    let entry: GalleryEntry

    /// What other apps get. Never in place, so that no receiver can move or delete the gallery's own file.
    func makeProvider() -> ItemProvider {
        let provider = ItemProvider()
        // One missing file would fail the list of all of them, and its tile may never have shown.
        guard let relative = entry.file, gallery.folder.appending(relative).exists else { return provider }
        provider.suggestedName = entry.title
        let height = Self.presentationHeight
        provider.preferredPresentationSize = CGSize(width: height * entry.shape, height: height)

        let type = Self.imageType(ofFileNamed: relative)
        let file: @Sendable () async throws -> URL = { @MainActor [gallery, entry] in try gallery.file(of: entry).url }
        provider.registerFileRepresentation(for: type, load: file)
        // Many apps take pixels only as PNG.
        if type != .png {
            provider.registerDataRepresentation(for: .png) {
                try await Image(contentsOf: file()).converted(to: .png).data
            }
        }

        let origin = entry.url ?? ""
        provider.registerData(Data(origin.utf8), for: PictureLead.originalType)
        if origin.hasPrefix("http") { provider.registerData(Data(origin.utf8), for: .imageAddress) }
        return provider
    }

    private static func imageType(ofFileNamed name: String) -> ContentType {
        let ending = (name as NSString).pathExtension
        guard let type = ContentType(filenameExtension: ending), type.conforms(to: .image) else { return .image }
        return type
    }
}

extension [DraggedTile] {
    /// Whether there are tiles, and each may be taken out of its gallery.
    @MainActor var canBeRemoved: Bool { !isEmpty && allSatisfy(\.gallery.isEditable) }

    /// Makes one change in each gallery.
    @MainActor func removeFromTheirGalleries() {
        let tilesByGallery = Dictionary(grouping: self) { ObjectIdentifier($0.gallery) }
        for tiles in tilesByGallery.values {
            let ids = Set(tiles.map(\.entry.id))
            tiles[0].gallery.pictures.remove(ids)
        }
    }
}

extension DragItem {
    /// Nil unless the item is one of this process's tiles.
    @MainActor var tile: DraggedTile? { localObject as? DraggedTile }
}

extension DropSession {
    var tiles: [DraggedTile] { items.compactMap(\.tile) }
}
