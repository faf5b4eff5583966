import Tote
import ToteAppPlatform

/// The shelf's rows: their drags, drops and pastes. As a drag delegate, it drags the whole pile.
final class ShelfTable: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate,
    DragInteractionDelegate
{
    let shelf: Shelf
    /// Fills a cell; nil is a placeholder.
    var configure: (TableViewCell, ShelfItem?) -> Void = { cell, item in
        cell.accessibilityLabel = item?.title ?? "Loading"
    }

    init(shelf: Shelf) {
        self.shelf = shelf
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dataSource = self
        dragDelegate = self
        dropDelegate = self
        rowHeight = 64
        allowsMultipleSelection = true
        accessibilityLabel = "Shelf"
        pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: [ContentType.item.identifier])
        shelf.items.list = self
        onTransferError { [unowned shelf] error in shelf.onFailure(error.cause) }
    }

    var items: [ShelfItem] { shelf.items.elements }
    var selectedItems: [ShelfItem] { (indexPathsForSelectedRows ?? []).map { items[$0.row] } }

    override func paste(itemProviders: [ItemProvider]) {
        Task {
            var pasted: [ShelfItem] = []
            for provider in itemProviders { pasted += await keepAll(in: provider) }
            shelf.items.place(pasted, at: items.count)
            scrollToRow(at: IndexPath(row: items.count - 1, section: 0), at: .none, animated: true)
        }
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { items.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        configure(cell, items[indexPath.row])
        return cell
    }

    // MARK: Dragging rows

    func tableView(
        _ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        [dragItem(items[indexPath.row])]
    }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] {
        [dragItem(items[indexPath.row])]
    }

    private func dragItem(_ item: ShelfItem) -> DragItem {
        let dragged = DragItem(itemProvider: item.provider(in: shelf.folder))
        dragged.localObject = item
        return dragged
    }

    // MARK: Dragging the pile

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        // The context marks the drag as the pile's.
        session.localContext = interaction
        return items.map(dragItem)
    }

    func dragInteraction(
        _ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession
    ) -> TargetedDragPreview? {
        guard let lifted = item.localObject as? ShelfItem else { return nil }
        let path = indexPathsForVisibleRows?.first { items[$0.row].id == lifted.id }
        guard let path, let cell = cellForRow(at: path) else { return nil }
        return TargetedDragPreview(view: cell.contentView)
    }

    // MARK: Dropping

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        let isPile = session.localDragSession?.localContext != nil
        return !isPile
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(operation: operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let dropped = coordinator.items.map(\.dragItem)
        let destination = coordinator.destinationIndexPath ?? IndexPath(row: 0, section: 0)
        let isFromAnotherApp = coordinator.session.localDragSession == nil
        if isFromAnotherApp {
            for item in dropped { receive(item, at: destination, with: coordinator) }
        } else {
            move(dropped, to: destination, with: coordinator)
        }
    }

    private func operation(for session: any DropSession) -> DropOperation {
        let isFromAnotherApp = session.localDragSession == nil
        if isFromAnotherApp { return .copy }
        // The shelf's own rows can be reordered, but not doubled.
        return session.allowsMoveOperation ? .move : .cancel
    }

    private func move(_ dropped: [DragItem], to destination: IndexPath, with coordinator: TableViewDropCoordinator) {
        let moved = dropped.compactMap { $0.localObject as? ShelfItem }
        shelf.items.place(moved, at: destination.row)
        for (offset, item) in dropped.enumerated() {
            coordinator.drop(item, toRowAt: IndexPath(row: destination.row + offset, section: 0))
        }
    }

    private func receive(_ item: DragItem, at destination: IndexPath, with coordinator: TableViewDropCoordinator) {
        let placeholder = TableViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "row")
        placeholder.cellUpdateHandler = { [weak self] cell in self?.configure(cell, nil) }
        let context = coordinator.drop(item, to: placeholder)
        coordinator.session.keepOpen { [self] in
            await commit(keepAll(in: item.itemProvider), to: context)
        }
    }

    /// The first takes the placeholder's place, and the others follow it.
    private func commit(_ kept: [ShelfItem], to context: DropPlaceholderContext) {
        guard let first = kept.first else {
            context.deletePlaceholder()
            return
        }
        guard let path = shelf.items.commit(first, to: context), kept.count > 1 else { return }
        shelf.items.place(Array(kept.dropFirst()), at: path.row + 1)
    }

    /// An item from an archiver may hold several files.
    private func keepAll(in provider: ItemProvider) async -> [ShelfItem] {
        do {
            let entries = try await ArchiveEntries(in: provider)
            defer { entries?.discard() }
            var kept: [ShelfItem] = []
            for each in entries?.providers ?? [provider] {
                if let item = await keep(each) { kept.append(item) }
            }
            return kept
        } catch {
            report(error, of: provider)
            return []
        }
    }

    private func report(_ error: any Error, of provider: ItemProvider) {
        if !error.isCancellation { shelf.onFailure("\(provider.suggestedName ?? "Item"): \(error.cause)") }
    }

    /// Nil after a failure, which is reported.
    private func keep(_ provider: ItemProvider) async -> ShelfItem? {
        do {
            let item = try await ShelfItem.keeping(provider, in: shelf.folder)
            shelf.detachEarlierVersions(of: [item])
            return item
        } catch {
            report(error, of: provider)
            return nil
        }
    }
}
