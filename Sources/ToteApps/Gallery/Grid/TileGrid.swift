import Tote
import ToteAppPlatform

/// Tiles, with their sizes, selection and drags. A subclass says which tiles there are.
class TileGrid: CollectionView, CollectionViewDataSource, CollectionViewDelegate, CollectionViewDragDelegate {
    static let reuseIdentifier = "tile"
    /// It leaves room to begin a rubber band beside the tiles.
    private static let margin: CGFloat = 16
    /// The shape of a placeholder, and of the tile whose size is the same in rows and in columns.
    private static let usualShape: CGFloat = 4 / 3
    private static let nearlySquare = 0.95...1.05

    var onOpen: (Int) -> Void = { _ in }
    var onRetry: (Tile) -> Void = { _ in }
    /// Fills a cell; nil is a placeholder. Headless, there is nothing to fill.
    var configure: (CollectionViewCell, Tile?) -> Void = { cell, tile in
        cell.accessibilityLabel = tile?.entry.title ?? tr("Loading")
    }
    /// About how tall a row is.
    private(set) var tileSize = GalleryPreferences().tileSize
    /// How many pixels the screen has to a point.
    var screenScale: () -> CGFloat = { 1 }
    private var arrangement = GalleryPreferences().arrangement

    init() {
        super.init(collectionViewLayout: Self.makeLayout(arrangement, tileSize: tileSize))
        register(CollectionViewCell.self, forCellWithReuseIdentifier: Self.reuseIdentifier)
        dataSource = self
        delegate = self
        dragDelegate = self
        allowsMultipleSelection = true
        accessibilityLabel = tr("Pictures")
        pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: PictureLead.acceptedTypes.map(\.identifier))
    }

    // MARK: For subclasses

    var count: Int { 0 }

    /// Whether its tiles may be of several galleries, and so should name theirs.
    var spansGalleries: Bool { false }

    func tile(at index: Int) -> Tile { preconditionFailure("A TileGrid has no tiles of its own") }

    /// A layout asks for every tile's shape, so a subclass may know a quicker way.
    func shape(at index: Int) -> Double {
        let tile = tile(at: index)
        return Self.shape(of: tile.entry.shape, hasFailed: tile.failure != nil)
    }

    /// An error's words need a square, but a tile that is nearly one need not move the others.
    static func shape(of stored: Double, hasFailed: Bool) -> Double {
        hasFailed && !nearlySquare.contains(stored) ? 1 : stored
    }

    func index(of id: GalleryEntry.ID) -> Int? { (0..<count).first { tile(at: $0).entry.id == id } }

    // MARK: Selecting

    var selectedIndices: [Int] { (indexPathsForSelectedItems ?? []).map(\.item) }
    var selectedTiles: [Tile] { selectedIndices.map(tile) }

    func select(_ indices: some Sequence<Int>) {
        selectItem(at: nil, animated: false, scrollPosition: [])
        addToSelection(indices)
    }

    func addToSelection(_ indices: some Sequence<Int>) {
        for index in indices { selectItem(at: IndexPath(tile: index), animated: false, scrollPosition: []) }
    }

    /// From a point in what shows to one among all the tiles.
    func contentPoint(at visible: CGPoint) -> CGPoint { CGPoint(x: visible.x, y: visible.y + contentOffset.y) }

    /// Scrolls to a tile, and says where its middle then shows.
    func visibleMiddle(of index: Int) -> CGPoint {
        reveal(index)
        let frame = rectForItem(at: IndexPath(tile: index))
        return CGPoint(x: frame.midX, y: frame.midY - contentOffset.y)
    }

    func reveal(_ index: Int) {
        if index < count { scrollToItem(at: IndexPath(tile: index), at: [], animated: false) }
    }

    // MARK: Laying out

    /// The shorter side of the thumbnail that most tiles need, in pixels.
    var thumbnailSide: CGFloat {
        let side = arrangement == .rows ? tileSize : tileSize * Self.usualShape
        return side * screenScale()
    }

    /// The first tile in sight stays in sight.
    func arrange(_ new: GalleryPreferences.Arrangement, tileSize newSize: Double) {
        guard new != arrangement || newSize != tileSize else { return }
        let first = contentOffset.y > 0 ? indexPathsForVisibleItems.first : nil
        let isRearranged = new != arrangement
        arrangement = new
        tileSize = newSize
        let slides = isRearranged && first == nil
        setCollectionViewLayout(Self.makeLayout(new, tileSize: newSize), animated: slides)
        if let first { scrollToItem(at: first, at: .top, animated: false) }
        // How an error shows depends on the tiles' size.
        let failed = indexPathsForVisibleItems.filter { tile(at: $0.item).failure != nil }
        if !failed.isEmpty { reloadItems(at: failed) }
    }

    private static func makeLayout(_ arrangement: GalleryPreferences.Arrangement, tileSize: Double)
        -> CollectionViewLayout
    {
        let hasSmallTiles = tileSize < 100
        let spacing: CGFloat = hasSmallTiles ? 6 : 10
        let layout: CollectionViewLayout
        switch arrangement {
        case .rows:
            layout = CollectionViewJustifiedLayout(preferredRowHeight: tileSize, spacing: spacing)
        case .columns:
            let columns = CollectionViewColumnLayout()
            columns.preferredColumnWidth = tileSize * usualShape
            columns.spacing = spacing
            layout = columns
        }
        layout.sectionInset = EdgeInsets(top: margin, left: margin, bottom: margin, right: margin)
        // In both layouts only a size's shape counts.
        layout.itemSize = CGSize(width: tileSize * usualShape, height: tileSize)
        return layout
    }

    // MARK: Tiles

    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int { count }

    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell {
        let cell = dequeueReusableCell(withReuseIdentifier: Self.reuseIdentifier, for: indexPath)
        configure(cell, tile(at: indexPath.item))
        return cell
    }

    func collectionView(
        _ collectionView: CollectionView, layout collectionViewLayout: CollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        CGSize(width: shape(at: indexPath.item) * tileSize, height: tileSize)
    }

    func collectionView(_ collectionView: CollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
        let tile = tile(at: indexPath.item)
        if tile.failure != nil {
            onRetry(tile)
        } else if tile.entry.hasFile {
            onOpen(indexPath.item)
        }
    }

    // MARK: Dragging

    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        [tile(at: indexPath.item).makeDragItem()]
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] {
        [tile(at: indexPath.item).makeDragItem()]
    }

    func collectionView(
        _ collectionView: CollectionView, dragPreviewParametersForItemAt indexPath: IndexPath
    ) -> DragPreviewParameters? {
        let tileBounds = CGRect(origin: .zero, size: rectForItem(at: indexPath).size)
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(roundedRect: tileBounds, cornerRadius: 10)
        return parameters
    }
}

extension IndexPath {
    init(tile index: Int) { self.init(item: index, section: 0) }
}
