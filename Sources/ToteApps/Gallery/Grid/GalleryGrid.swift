import Tote
import ToteAppPlatform

/// A tile's `localObject`.
struct DraggedTile {
    let gallery: Gallery
    let entry: GalleryEntry
}

/// One gallery's tiles: their sizes, selection and drags.
final class GalleryGrid: CollectionView, CollectionViewDataSource, CollectionViewDelegate, CollectionViewDragDelegate {
    static let tileFractions = 0.03...1.0

    let gallery: Gallery
    private(set) lazy var collector = GalleryCollector(grid: self, importer: importer)
    var onOpen: (Int) -> Void = { _ in }
    /// Fills a cell; headless, there is nothing to fill.
    var configure: (CollectionViewCell, GalleryEntry?) -> Void = { cell, entry in
        cell.accessibilityLabel = entry?.title ?? "Loading"
    }
    /// Why entries show the error tile.
    private(set) var failures: [GalleryEntry.ID: String] = [:]
    private let importer: PictureImporter
    private let columns = CollectionViewColumnLayout()

    /// A tile's share of the width.
    var tileFraction = 1.0 / 3 {
        didSet {
            tileFraction = min(max(tileFraction, Self.tileFractions.lowerBound), Self.tileFractions.upperBound)
            let first = contentOffset.y > 0 ? indexPathsForVisibleItems.first : nil
            let before = first.map(rectForItem)
            layoutSubviews()
            if let first, rectForItem(at: first) != before { scrollToItem(at: first, at: .top, animated: false) }
        }
    }

    init(gallery: Gallery, importer: PictureImporter, undoManager: UndoManager?) {
        (self.gallery, self.importer) = (gallery, importer)
        super.init(collectionViewLayout: columns)
        (columns.sectionInset, columns.itemSize) = (
            EdgeInsets(top: 12, left: 12, bottom: 12, right: 12), CGSize(width: 4, height: 3)
        )
        register(CollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        (dataSource, delegate, dragDelegate, dropDelegate) = (self, self, self, collector)
        (allowsMultipleSelection, accessibilityLabel, self.undoManager) = (true, "Pictures", undoManager)
        gallery.pictures.list = self
    }

    var entries: [GalleryEntry] { gallery.pictures.elements }
    var selectedEntries: [GalleryEntry] { (indexPathsForSelectedItems ?? []).map { entries[$0.item] } }
    var tileWidth: CGFloat { max(columns.preferredColumnWidth, 24) }

    override func layoutSubviews() {
        columns.spacing = tileFraction < 0.1 ? 6 : 12
        columns.preferredColumnWidth =
            (bounds.width - 24 + columns.spacing) / (1 / tileFraction).rounded() - columns.spacing
        super.layoutSubviews()
    }

    /// The stored ratio is left alone: the failure may pass.
    func setFailure(_ cause: String?, of entry: GalleryEntry) {
        failures[entry.id] = cause
        if let index = entries.firstIndex(where: { $0.id == entry.id }) {
            reloadItems(at: [IndexPath(item: index, section: 0)])
        }
    }

    func select(_ ids: Set<GalleryEntry.ID>) {
        selectItem(at: nil, animated: false, scrollPosition: [])
        for index in entries.indices where ids.contains(entries[index].id) {
            selectItem(at: IndexPath(item: index, section: 0), animated: false, scrollPosition: [])
        }
    }

    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int { entries.count }

    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell {
        let cell = dequeueReusableCell(withReuseIdentifier: "tile", for: indexPath)
        configure(cell, entries[indexPath.item])
        return cell
    }

    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        let shape = entries[indexPath.item].shape
        return CGSize(
            width: failures[entries[indexPath.item].id] == nil || (0.95...1.05).contains(shape) ? shape : 1, height: 1)
    }

    func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
        let entry = entries[indexPath.item]
        if failures[entry.id] != nil { collector.retry(entry) } else if entry.file != nil { onOpen(indexPath.item) }
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        let entry = entries[indexPath.item]
        // One missing file would fail the list of all of them, and its tile may never have shown.
        let isWhole = failures[entry.id] == nil && entry.file.map(gallery.folder.appending)?.exists == true
        let item = DragItem(itemProvider: isWhole ? provider(for: entry) : ItemProvider())
        item.localObject = DraggedTile(gallery: gallery, entry: entry)
        return [item]
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] {
        self.collectionView(collectionView, itemsForBeginning: session, at: indexPath)
    }

    func collectionView(_ collectionView: CollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
        -> DragPreviewParameters?
    {
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(
            roundedRect: CGRect(origin: .zero, size: rectForItem(at: indexPath).size), cornerRadius: 10)
        return parameters
    }

    /// Never in place, so that no receiver can move or delete the gallery's own file.
    private func provider(for entry: GalleryEntry) -> ItemProvider {
        let provider = ItemProvider()
        guard let relative = entry.file else { return provider }
        let type =
            ContentType(filenameExtension: (relative as NSString).pathExtension).flatMap {
                $0.conforms(to: .image) ? $0 : nil
            } ?? .image
        let file: @Sendable () async throws -> URL = { @MainActor [gallery] in try gallery.file(of: entry).url }
        provider.suggestedName = entry.title
        provider.preferredPresentationSize = CGSize(width: 256 * entry.shape, height: 256)
        provider.registerFileRepresentation(for: type, load: file)
        if type != .png {
            provider.registerDataRepresentation(for: .png) {
                try await Image(contentsOf: file()).converted(to: .png).data
            }
        }
        provider.registerData(Data((entry.url ?? "").utf8), for: PictureLead.originalType)
        if let address = entry.url, address.hasPrefix("http") {
            provider.registerData(Data(address.utf8), for: .imageAddress)
        }
        return provider
    }
}
