import Tote
import ToteAppPlatform

/// The shelf's rows: their drags, drops and pastes. As a drag delegate, it drags the whole pile.
final class ShelfTable: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate,
    DragInteractionDelegate
{
    let shelf: Shelf
    /// Fills a cell; nil is a placeholder.
    var configure: (TableViewCell, ShelfItem?) -> Void = { $0.accessibilityLabel = $1?.title ?? "Loading" }

    init(shelf: Shelf) {
        self.shelf = shelf
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, dragDelegate, dropDelegate) = (self, self, self)
        (rowHeight, allowsMultipleSelection, accessibilityLabel) = (64, true, "Shelf")
        pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: [ContentType.item.identifier])
        shelf.items.list = self
    }

    var items: [ShelfItem] { shelf.items.elements }
    var selectedItems: [ShelfItem] { (indexPathsForSelectedRows ?? []).map { items[$0.row] } }

    override func paste(itemProviders: [ItemProvider]) {
        Task {
            var pasted: [ShelfItem] = []
            for provider in itemProviders { pasted += await keep(provider).map { [$0] } ?? [] }
            shelf.items.place(pasted, at: items.count)
            scrollToRow(at: IndexPath(row: items.count - 1, section: 0), at: .none, animated: true)
        }
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { items.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        configure(cell, items[indexPath.row])
        return cell
    }

    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    { [dragItem(items[indexPath.row])] }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] { [dragItem(items[indexPath.row])] }

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        session.localContext = interaction
        return items.map(dragItem)
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        let path = indexPathsForVisibleRows?.first { items[$0.row].id == (item.localObject as? ShelfItem)?.id }
        return path.flatMap(cellForRow).map { TargetedDragPreview(view: $0.contentView) }
    }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.localDragSession?.localContext == nil
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(
            operation: session.localDragSession == nil ? .copy : session.allowsMoveOperation ? .move : .cancel,
            intent: .insertAtDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let (dropped, destination) = (
            coordinator.items.map(\.dragItem), coordinator.destinationIndexPath ?? IndexPath(row: 0, section: 0)
        )
        guard coordinator.session.localDragSession == nil else {
            shelf.items.place(dropped.compactMap { $0.localObject as? ShelfItem }, at: destination.row)
            for (offset, item) in dropped.enumerated() {
                coordinator.drop(item, toRowAt: IndexPath(row: destination.row + offset, section: 0))
            }
            return
        }
        for item in dropped {
            let placeholder = TableViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "row")
            placeholder.cellUpdateHandler = { [weak self] in self?.configure($0, nil) }
            let context = coordinator.drop(item, to: placeholder)
            coordinator.session.keepOpen { [self] in
                if let kept = await keep(item.itemProvider) {
                    shelf.items.commit(kept, to: context)
                } else {
                    context.deletePlaceholder()
                }
            }
        }
    }

    private func dragItem(_ item: ShelfItem) -> DragItem {
        let dragged = DragItem(itemProvider: item.provider(in: shelf.folder))
        dragged.localObject = item
        return dragged
    }

    private func keep(_ provider: ItemProvider) async -> ShelfItem? {
        do {
            let item = try await ShelfItem.keeping(provider, in: shelf.folder)
            shelf.detachEarlierVersions(of: [item])
            return item
        } catch {
            if !error.isCancellation { shelf.onFailure("\(provider.suggestedName ?? "Item"): \(error.cause)") }
            return nil
        }
    }
}
