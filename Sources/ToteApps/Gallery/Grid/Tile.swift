import Tote
import ToteAppPlatform

/// A picture, and the gallery that it is in. It is a dragged tile's `localObject`.
@MainActor struct Tile {
    /// The height that receivers are told to show it at.
    private static let presentationHeight: CGFloat = 256

    let gallery: Gallery
    let entry: GalleryEntry

    /// Why it shows an error in place of its picture.
    var failure: String? { gallery.failures[entry.id] }

    func file() throws -> FilePath { try gallery.file(of: entry) }

    /// A failed tile can still be moved or deleted, but it offers nothing to other apps.
    func makeDragItem() -> DragItem {
        let item = DragItem(itemProvider: failure == nil ? makeProvider() : ItemProvider())
        item.localObject = self
        return item
    }

    // MARK: The origin

    /// For people to read.
    var originText: String? {
        guard let address = entry.page ?? entry.url ?? entry.location?.uri else { return nil }
        return FilePath(uri: address)?.text ?? address
    }

    /// A web page, or the folder that a file was in. Another kind of address could start any program.
    var originToOpen: URL? {
        guard let address = entry.page ?? entry.url else { return nil }
        if let url = PictureAddress.web(address) { return url }
        guard let folder = FilePath(uri: address)?.parent, folder.kind == .folder else { return nil }
        return folder.url
    }

    // MARK: What other apps get

    /// Never in place, so that no receiver can move or delete the gallery's own file.
    private func makeProvider() -> ItemProvider {
        let provider = ItemProvider()
        // One missing file would fail the list of all of them, and its tile may never have shown.
        guard let path = entry.location ?? entry.file.map(gallery.folder.path.appending), path.exists else {
            return provider
        }
        provider.suggestedName = entry.title
        let height = Self.presentationHeight
        provider.preferredPresentationSize = CGSize(width: height * entry.shape, height: height)

        let type = Self.imageType(ofFileNamed: path.name)
        provider.registerFileRepresentation(for: type) { try await file().url }
        // Many apps take pixels only as PNG.
        if type != .png {
            provider.registerDataRepresentation(for: .png) {
                try await Pixels.png(of: PictureFile(file().readPicture()))
            }
        }
        TileDetails(of: entry).register(in: provider)
        return provider
    }

    private static func imageType(ofFileNamed name: String) -> ContentType {
        let ending = (name as NSString).pathExtension
        guard let type = ContentType(filenameExtension: ending), type.conforms(to: .image) else { return .image }
        return type
    }
}

extension [Tile] {
    /// Whether there are tiles, and each may be taken out of its gallery.
    @MainActor var canBeRemoved: Bool { !isEmpty && allSatisfy(\.gallery.isEditable) }

    /// Makes one change in each gallery.
    @MainActor func removeFromTheirGalleries(in step: GalleryStep) {
        let tilesByGallery = Dictionary(grouping: self) { ObjectIdentifier($0.gallery) }
        for tiles in tilesByGallery.values {
            step.make(.remove(Set(tiles.map(\.entry.id))), in: tiles[0].gallery)
        }
    }
}

extension DragItem {
    /// Nil unless the item is one of this process's tiles.
    @MainActor var tile: Tile? { localObject as? Tile }
}

extension DropSession {
    var tiles: [Tile] { items.compactMap(\.tile) }
}
