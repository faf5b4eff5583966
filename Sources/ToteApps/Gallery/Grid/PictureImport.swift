import Tote
import ToteAppPlatform

/// One drop or paste on its way into a gallery. It is one step of undo, however long it takes.
@MainActor final class PictureImport {
    struct Request {
        var items: [DragItem]
        var index: Int
        /// Whether the tiles among the items are to leave their galleries.
        var isMove = false
        /// The gallery that shows, if that is another. The step can be undone there too.
        var shown: Gallery?
        /// Sends an item's preview to its placeholder, as a drop's coordinator does.
        var landing: ((DragItem, CollectionViewDropPlaceholder) -> DropPlaceholderContext)?
    }

    /// About a screenful. Only so many get a placeholder each, and are selected when they arrive.
    private static let mostPlaceholders = 48
    /// Later pictures are out of sight, and their thumbnails would only push others out of the cache.
    private static let mostThumbnails = 200

    let grid: GalleryGrid
    let step: GalleryStep
    let isMove: Bool
    var onFailure: (_ name: String, _ cause: String) -> Void = { _, _ in }
    var onProgress: () -> Void = {}
    private let importer: PictureImporter
    private var lanes: [ImportLane] = []
    private var running: Task<Void, Never>?
    private var thumbnailCount = 0
    private var movedTiles: [Tile] = []
    private var isUndone = false

    init(_ request: Request, into grid: GalleryGrid, importer: PictureImporter) {
        self.grid = grid
        self.importer = importer
        isMove = request.isMove
        let sources = isMove ? request.items.compactMap(\.tile?.gallery) : []
        step = GalleryStep(
            isMove ? tr("Move") : tr("Add", context: "undo step"), in: [grid.gallery] + sources, shown: request.shown)
        step.onEnd = { [weak self] in self?.didUndo() }
        grid.select([])
        grid.gallery.undoManager.performStep {
            for items in Self.share(request.items) {
                let placeholder = insertPlaceholder(for: items[items.startIndex], as: request)
                lanes.append(ImportLane(items, at: placeholder, in: self))
            }
        }
    }

    /// How many pictures there are, as far as is known yet.
    var total: Int { lanes.reduce(0) { $0 + $1.total } }
    /// How many of them have arrived or failed.
    var settledCount: Int { lanes.reduce(0) { $0 + $1.settledCount } }
    private(set) var arrivedCount = 0
    private(set) var hasFailures = false

    func start(then finish: @escaping () -> Void) {
        for lane in lanes { lane.startFinding() }
        running = Task.immediate {
            await grid.gallery.receive {
                // The caller is still setting the import up.
                await Task.yield()
                let storing = lanes.map { lane in Task { await lane.storeAll() } }
                for task in storing { await task.value }
            }
            await finishMove()
            finish()
        }
    }

    /// What has arrived stays.
    func cancel() {
        for lane in lanes { lane.deliverAndCancel() }
    }

    func waitUntilFinished() async { await running?.value }

    /// The source is needed until every item is loaded, and every file that it may delete is stored.
    func waitWhileSourceIsNeeded() async {
        var hasFleetingFiles = false
        for lane in lanes {
            let isFleeting = await lane.waitUntilFound()
            if isFleeting { hasFleetingFiles = true }
        }
        if hasFleetingFiles { await waitUntilFinished() }
    }

    private func didUndo() {
        isUndone = true
        for lane in lanes { lane.cancel() }
    }

    // MARK: For the lanes

    func report(_ name: String, cause: String) {
        hasFailures = true
        onFailure(name, cause)
    }

    func store(_ picture: ImportLane.Picture) async throws -> GalleryEntry {
        let folder = grid.gallery.folder
        switch picture {
        case .tile(let tile):
            return try await importer.store(tile, in: folder)
        case .lead(let lead):
            thumbnailCount += 1
            let side = thumbnailCount <= Self.mostThumbnails ? grid.thumbnailSide : nil
            return try await importer.store(lead, in: folder, thumbnailSide: side)
        }
    }

    /// `tiles` has each entry's original, if it has one. Returns the index of the last entry.
    func insert(_ run: EntryRun, from tiles: [Tile?]) -> Int {
        guard case .inserted(let indices) = step.make(.insert([run]), in: grid.gallery) else { return run.rank }
        arrivedCount += indices.count
        if isMove { noteMoves(of: tiles, to: run.entries) }
        if total <= Self.mostPlaceholders { grid.addToSelection(indices) }
        return indices[indices.count - 1]
    }

    // MARK: Placeholders and moves

    /// Each item gets a lane, until one may be a folder or there are too many. The last lane takes all that remains,
    /// since what follows a lane's first picture would pass a later lane's placeholder.
    private static func share(_ items: [DragItem]) -> [ArraySlice<DragItem>] {
        let candidates = items.prefix(mostPlaceholders).dropLast()
        let singleCount = candidates.firstIndex(where: mayBeFolder) ?? candidates.count
        return (0..<singleCount).map { items[$0...$0] } + [items[singleCount...]]
    }

    /// An archiver does not say what its entry is, and a share may not have answered in time.
    private static func mayBeFolder(_ item: DragItem) -> Bool {
        let provider = item.itemProvider
        return provider.registeredContentTypes.first == .data || provider.hasItem(conformingTo: .folder)
    }

    private func insertPlaceholder(for item: DragItem, as request: Request) -> DropPlaceholderContext {
        let placeholder = CollectionViewDropPlaceholder(
            insertionIndexPath: IndexPath(tile: request.index), reuseIdentifier: TileGrid.reuseIdentifier)
        placeholder.cellUpdateHandler = { [weak grid] cell in grid?.configure(cell, nil) }
        let size = item.itemProvider.preferredPresentationSize
        if size.height > 0 { placeholder.size = size }
        if let landing = request.landing { return landing(item, placeholder) }
        return grid.insertPlaceholder(placeholder, for: item.itemProvider)
    }

    private func noteMoves(of tiles: [Tile?], to copies: [GalleryEntry]) {
        for case (let tile?, let copy) in zip(tiles, copies) {
            movedTiles.append(tile)
            step.pair(tile.entry.id, with: copy.id)
        }
    }

    /// A tile leaves its gallery only when the new one has been saved with it.
    private func finishMove() async {
        guard !movedTiles.isEmpty else { return }
        let isSaved = await grid.gallery.save()
        guard isSaved, !isUndone else { return }
        // One whose note has been edited meanwhile stays, since its copy lacks that.
        var notes: [GalleryEntry.ID: String] = [:]
        for gallery in step.galleries {
            for entry in gallery.entries where entry.note != nil { notes[entry.id] = entry.note }
        }
        movedTiles.filter { notes[$0.entry.id] == $0.entry.note }.removeFromTheirGalleries(in: step)
    }
}
