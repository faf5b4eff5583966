import Tote
import ToteAppPlatform

/// Brings pictures into a grid: by drop, paste or the Add button, from anywhere.
final class GalleryCollector: CollectionViewDropDelegate {
    var onFailure: (_ name: String, _ cause: String) -> Void = { _, _ in }
    /// Called when an import starts, gets on or ends.
    var onActivity: () -> Void = {}
    var onFinish: (PictureImport) -> Void = { _ in }
    private(set) var imports: [PictureImport] = []
    private weak var grid: GalleryGrid?
    private let gallery: Gallery
    private let importer: PictureImporter

    init(grid: GalleryGrid, importer: PictureImporter) {
        self.grid = grid
        self.importer = importer
        gallery = grid.gallery
    }

    var isBusy: Bool { !imports.isEmpty }

    /// Whether the item may hold a picture or lead to one.
    static func accepts(_ item: DragItem) -> Bool {
        if item.tile != nil { return true }
        let provider = item.itemProvider
        if PictureLead.acceptedTypes.contains(where: provider.hasItem) { return true }
        return provider.typeToSave != nil
    }

    /// Takes the items of a drop, or, with no session, those of a command.
    func take(_ request: PictureImport.Request, from session: (any DropSession)?) {
        session?.progressIndicatorStyle = .none
        guard let started = start(request) else { return }
        session?.keepOpen { await started.waitWhileSourceIsNeeded() }
    }

    /// Takes pasted or chosen items, after the selection or else at the end.
    func add(_ providers: [ItemProvider]) {
        guard let grid else { return }
        let index = grid.selectedIndices.last.map { $0 + 1 } ?? grid.count
        start(PictureImport.Request(items: providers.map(DragItem.init), index: index))
        guard index > 0 else { return }
        grid.scrollToItem(at: IndexPath(tile: index - 1), at: .centeredVertically, animated: true)
    }

    /// Nil if there is nothing to take, or the gallery takes nothing, which the user is told.
    @discardableResult private func start(_ request: PictureImport.Request) -> PictureImport? {
        guard let grid, !request.items.isEmpty else { return nil }
        do {
            try gallery.prepareToReceive()
        } catch {
            onFailure(gallery.name, error.cause)
            return nil
        }
        let started = PictureImport(request, into: grid, importer: importer)
        started.onFailure = { [weak self] name, cause in self?.onFailure(name, cause) }
        started.onProgress = { [weak self] in self?.onActivity() }
        imports.append(started)
        started.start { [weak self] in self?.didFinish(started) }
        onActivity()
        return started
    }

    /// What has arrived stays.
    func cancel() {
        for running in imports { running.cancel() }
    }

    func waitUntilFinished() async {
        for running in imports { await running.waitUntilFinished() }
    }

    private func didFinish(_ finished: PictureImport) {
        imports.removeAll { $0 === finished }
        if finished.arrivedCount > 0 { grid?.fetcher.fetchMissing() }
        onActivity()
        onFinish(finished)
    }

    // MARK: Drops on the grid

    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool {
        session.items.contains(where: Self.accepts)
    }

    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        let items = coordinator.items.map(\.dragItem)
        let index = coordinator.destinationIndexPath?.item ?? 0
        let isMove = coordinator.proposal.operation == .move
        func isReordered(_ item: DragItem) -> Bool { isMove && item.tile?.gallery === gallery }

        let reordered = isMove ? items.filter(isReordered) : []
        let others = isMove ? items.filter { !isReordered($0) } : items
        reorder(reordered, to: index, with: coordinator)
        var request = PictureImport.Request(items: others, index: index + reordered.count, isMove: isMove)
        request.landing = coordinator.drop
        take(request, from: coordinator.session)
    }

    private func operation(for session: any DropSession) -> DropOperation {
        guard gallery.isEditable else { return .forbidden }
        let canMove = session.localDragSession != nil && session.allowsMoveOperation && session.tiles.canBeRemoved
        return canMove ? .move : .copy
    }

    private func reorder(_ items: [DragItem], to index: Int, with coordinator: CollectionViewDropCoordinator) {
        guard let grid, !items.isEmpty else { return }
        let run = EntryRun(entries: items.compactMap(\.tile?.entry), rank: index)
        GalleryStep(tr("Move"), in: [gallery]).make(.move([run]), in: gallery)
        let first = gallery.index(of: run.entries[0].id) ?? index
        grid.select(first..<min(first + items.count, grid.count))
        for (offset, item) in items.enumerated() {
            coordinator.drop(item, toItemAt: IndexPath(tile: first + offset))
        }
    }
}
