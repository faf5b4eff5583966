import Tote
import ToteAppPlatform

/// One gallery's tiles.
final class GalleryGrid: TileGrid {
    /// With more changes than this, starting afresh is quicker than animating them.
    private static let mostAnimatedChanges = 2000

    let gallery: Gallery
    let fetcher: GalleryFetcher
    private(set) lazy var collector = GalleryCollector(grid: self, importer: importer)
    /// Called when undo or redo has brought a tile back, or moved it.
    var onRestore: (Int) -> Void = { _ in }
    /// Called with the number of tiles that undo has taken away.
    var onTakeBack: (Int) -> Void = { _ in }
    private let importer: PictureImporter

    init(gallery: Gallery, importer: PictureImporter) {
        self.gallery = gallery
        self.importer = importer
        fetcher = GalleryFetcher(gallery: gallery, importer: importer)
        super.init()
        dropDelegate = collector
        undoManager = gallery.undoManager
        onRetry = { [fetcher] in fetcher.retry($0.entry) }
        gallery.onOpened = { [weak fetcher] in fetcher?.fetchMissing() }
        gallery.onEntriesChange = { [weak self] in self?.follow($0) }
    }

    override var count: Int { gallery.entries.count }

    override func tile(at index: Int) -> Tile { Tile(gallery: gallery, entry: gallery.entries[index]) }

    override func shape(at index: Int) -> Double {
        let hasFailed = !gallery.failures.isEmpty && gallery.failures[gallery.entries[index].id] != nil
        return Self.shape(of: gallery.entries[index].shape, hasFailed: hasFailed)
    }

    override func index(of id: GalleryEntry.ID) -> Int? { gallery.index(of: id) }

    override func paste(itemProviders: [ItemProvider]) { collector.add(itemProviders) }

    /// Cancels what is on its way. Returns when nothing is being written any more.
    func stopArrivals() async {
        collector.cancel()
        await collector.waitUntilFinished()
        fetcher.cancel()
        await fetcher.waitUntilFinished()
    }

    private func follow(_ change: GalleryChange) {
        switch change {
        case .inserted(let indices) where areTooMany(indices), .removed(let indices) where areTooMany(indices):
            reloadData()
        case .inserted(let indices):
            insertItems(at: indices.map(IndexPath.init(tile:)))
        case .removed(let indices):
            deleteItems(at: indices.map(IndexPath.init(tile:)))
        case .moved(let moves):
            performBatchUpdates {
                for move in moves { moveItem(at: IndexPath(tile: move.from), to: IndexPath(tile: move.to)) }
            }
        case .updated(let index):
            reloadItems(at: [IndexPath(tile: index)])
        case .reshaped:
            collectionViewLayout.invalidateLayout()
        case .replaced:
            reloadData()
        }
        showWhatUndoHasChanged(change)
    }

    /// A reload would discard the placeholders of pictures that are on their way.
    private func areTooMany(_ indices: [Int]) -> Bool {
        indices.count > Self.mostAnimatedChanges && !hasUncommittedUpdates
    }

    /// It may lie far out of sight.
    private func showWhatUndoHasChanged(_ change: GalleryChange) {
        guard gallery.undoManager.isUndoing || gallery.undoManager.isRedoing else { return }
        switch change {
        case .inserted(let indices): point(to: indices)
        case .moved(let moves): point(to: moves.map(\.to))
        case .updated(let index): point(to: [index])
        case .removed(let indices) where gallery.undoManager.isUndoing: onTakeBack(indices.count)
        case .removed, .reshaped, .replaced: break
        }
    }

    private func point(to indices: [Int]) {
        guard let first = indices.first else { return }
        select(areTooMany(indices) ? [] : indices)
        reveal(first)
        onRestore(first)
    }
}
