import Tote
import ToteAppPlatform

/// One gallery's tiles: their sizes, selection and drags.
final class GalleryGrid: CollectionView, CollectionViewDataSource, CollectionViewDelegate, CollectionViewDragDelegate {
    static let tileFractions = 0.03...1.0
    private static let margin: CGFloat = 12
    private static let narrowestTile: CGFloat = 24
    private static let nearlySquare = 0.95...1.05

    let gallery: Gallery
    private(set) lazy var collector = GalleryCollector(grid: self, importer: importer)
    private(set) lazy var fetcher = GalleryFetcher(grid: self, importer: importer)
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
            tileFraction = tileFraction.clamped(to: Self.tileFractions)
            layOutKeepingFirstTileInSight()
        }
    }

    init(gallery: Gallery, importer: PictureImporter, undoManager: UndoManager?) {
        self.gallery = gallery
        self.importer = importer
        super.init(collectionViewLayout: columns)
        columns.sectionInset = EdgeInsets(top: Self.margin, left: Self.margin, bottom: Self.margin, right: Self.margin)
        // In columns only a size's shape counts. This is that of a placeholder.
        columns.itemSize = CGSize(width: 4, height: 3)
        register(CollectionViewCell.self, forCellWithReuseIdentifier: "tile")
        dataSource = self
        delegate = self
        dragDelegate = self
        dropDelegate = collector
        allowsMultipleSelection = true
        accessibilityLabel = "Pictures"
        self.undoManager = undoManager
        gallery.pictures.list = self
    }

    var entries: [GalleryEntry] { gallery.pictures.elements }
    var selectedEntries: [GalleryEntry] { (indexPathsForSelectedItems ?? []).map { entries[$0.item] } }
    var tileWidth: CGFloat { max(columns.preferredColumnWidth, Self.narrowestTile) }

    /// Whether undo, a drag or a picture on its way may still need the gallery.
    var isNeeded: Bool { gallery.isTouched || hasActiveDrag || collector.isBusy || fetcher.isBusy }

    override func layoutSubviews() {
        let hasSmallTiles = tileFraction < 0.1
        let spacing: CGFloat = hasSmallTiles ? 6 : 12
        let columnCount = (1 / tileFraction).rounded()
        let innerWidth = bounds.width - 2 * Self.margin
        columns.spacing = spacing
        columns.preferredColumnWidth = (innerWidth + spacing) / columnCount - spacing
        super.layoutSubviews()
    }

    private func layOutKeepingFirstTileInSight() {
        let isScrolled = contentOffset.y > 0
        guard isScrolled, let first = indexPathsForVisibleItems.first else {
            layoutSubviews()
            return
        }
        let oldFrame = rectForItem(at: first)
        layoutSubviews()
        if rectForItem(at: first) != oldFrame { scrollToItem(at: first, at: .top, animated: false) }
    }

    func index(of id: GalleryEntry.ID) -> Int? { entries.firstIndex { $0.id == id } }

    /// The stored ratio is left alone: the failure may pass.
    func setFailure(_ cause: String?, of entry: GalleryEntry) {
        failures[entry.id] = cause
        if let index = index(of: entry.id) {
            reloadItems(at: [IndexPath(item: index, section: 0)])
        }
    }

    func select(_ ids: Set<GalleryEntry.ID>) {
        selectItem(at: nil, animated: false, scrollPosition: [])
        for index in entries.indices where ids.contains(entries[index].id) {
            selectItem(at: IndexPath(item: index, section: 0), animated: false, scrollPosition: [])
        }
    }

    // MARK: Tiles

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
        let entry = entries[indexPath.item]
        // An error's words need a square, but a tile that is nearly one need not move the others.
        let needsSquare = failures[entry.id] != nil && !Self.nearlySquare.contains(entry.shape)
        return CGSize(width: needsSquare ? 1 : entry.shape, height: 1)
    }

    func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
        let entry = entries[indexPath.item]
        if failures[entry.id] != nil {
            fetcher.retry(entry)
        } else if entry.file != nil {
            onOpen(indexPath.item)
        }
    }

    // MARK: Dragging

    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        [dragItem(for: entries[indexPath.item])]
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] {
        [dragItem(for: entries[indexPath.item])]
    }

    func collectionView(
        _ collectionView: CollectionView, dragPreviewParametersForItemAt indexPath: IndexPath
    ) -> DragPreviewParameters? {
        let tileBounds = CGRect(origin: .zero, size: rectForItem(at: indexPath).size)
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(roundedRect: tileBounds, cornerRadius: 10)
        return parameters
    }

    /// A failed tile can still be moved or deleted, but it offers nothing to other apps.
    private func dragItem(for entry: GalleryEntry) -> DragItem {
        let tile = DraggedTile(gallery: gallery, entry: entry)
        let hasFailed = failures[entry.id] != nil
        let item = DragItem(itemProvider: hasFailed ? ItemProvider() : tile.makeProvider())
        item.localObject = tile
        return item
    }
}
