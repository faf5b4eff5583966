import Tote
import ToteAppPlatform

/// All the shelf's rows, with their drops and pastes. As a drop delegate of its own, it takes the drops that land
/// beside the rows.
final class ShelfTable: ShelfRows, TableViewDropDelegate, DropInteractionDelegate {
    /// About a screenful. The last placeholder stands for all further items.
    private static let mostPlaceholders = 8

    let intake: ShelfIntake
    /// Something has been dropped or pasted, and is about to arrive.
    var onReceive: () -> Void = {}
    /// A drag has come over the rows, or is there no longer.
    var onHover: (_ isOver: Bool) -> Void = { _ in }

    override init(shelf: Shelf) {
        intake = ShelfIntake(for: shelf)
        super.init(shelf: shelf)
        dropDelegate = self
        accessibilityLabel = tr("Shelf")
        pasteConfiguration = PasteConfiguration(acceptableTypeIdentifiers: [ContentType.item.identifier])
        shelf.items.list = self
    }

    override func paste(itemProviders: [ItemProvider]) {
        onReceive()
        Task.immediate { await append(itemProviders) }
    }

    private func append(_ providers: [ItemProvider]) async {
        await intake.receive(providers) { kept in
            guard !kept.isEmpty else { return }
            shelf.append(kept)
            reveal(row: items.count - 1)
        }
    }

    // MARK: Dropping on the rows

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        guard let drag = session.localDragSession else { return true }
        return drag.pile?.isWhole == false
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        // A gap among no rows would be a stray band.
        let intent: TableViewDropProposal.Intent = visibleCells.isEmpty ? .unspecified : .insertAtDestinationIndexPath
        return TableViewDropProposal(operation: operation(for: session), intent: intent)
    }

    func tableView(_ tableView: TableView, dropSessionDidEnter session: any DropSession) { onHover(true) }

    func tableView(_ tableView: TableView, dropSessionDidExit session: any DropSession) { onHover(false) }

    func tableView(_ tableView: TableView, dropSessionDidEnd session: any DropSession) { onHover(false) }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let dropped = coordinator.items.map(\.dragItem)
        let destination = coordinator.destinationIndexPath ?? IndexPath(row: items.count, section: 0)
        if let drag = coordinator.session.localDragSession {
            drag.pile?.stayedHome = true
            move(dropped, to: destination, with: coordinator)
        } else {
            receive(dropped, at: destination, with: coordinator)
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

    private func receive(_ dropped: [DragItem], at destination: IndexPath, with coordinator: TableViewDropCoordinator) {
        guard !dropped.isEmpty else { return }
        prepare(for: coordinator.session)
        let singleCount = min(dropped.count, Self.mostPlaceholders) - 1
        let shares = (0..<singleCount).map { dropped[$0...$0] } + [dropped[singleCount...]]
        for share in shares {
            let placeholder = TableViewDropPlaceholder(
                insertionIndexPath: destination, reuseIdentifier: Self.reuseIdentifier)
            placeholder.cellUpdateHandler = { [weak self] cell in self?.configure(cell, nil) }
            let context = coordinator.drop(share[share.startIndex], to: placeholder)
            coordinator.session.keepOpen { [intake, shelf] in
                await intake.receive(share.map(\.itemProvider)) { shelf.commit($0, to: context) }
            }
        }
    }

    private func prepare(for session: any DropSession) {
        // The window shows the progress itself, and stays free for the next drop.
        session.progressIndicatorStyle = .none
        onReceive()
    }

    // MARK: Dropping beside the rows

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.localDragSession == nil
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        prepare(for: session)
        await append(session.items.map(\.itemProvider))
    }
}
