import Foundation

// A plain reorder is a drag that the list runs by itself: it has one item and no data, it stays in the list, and the
// drag and drop delegates never hear of it.

extension ListMoves {
    /// Whether a drag of an item is to be a plain reorder.
    func beginsPlainReorder(of id: ItemID, in session: any SourceSession) -> Bool {
        // A list over an array makes its moves in its own delegates.
        guard !list.ownsItsItems else { return false }
        let client = list.client
        if session.contact == .keyboard {
            let hasHandle = (list.cells[.item(id)] as? ListCell)?.chrome?.handleFrame != nil
            // Outside editing, the keys are also the way to carry the item to another view.
            let leavesKeysToDelegates = client.hasDragDelegate && client.hasDropDelegate && !isEditing
            if hasHandle, !leavesKeysToDelegates { return true }
        } else if list.isHandle(at: session.location(in: list)) {
            return true
        }
        return !client.hasDragDelegate && hasStandardGesture(for: id)
    }

    /// Whether the list answers a drag by itself, with no drop delegate.
    func takesAlone(_ session: any DropSession) -> Bool {
        guard let cargo = list.source.cargo(of: session.localDragSession) else { return false }
        if cargo.isPlainReorder { return true }
        guard !list.client.hasDropDelegate, session.items.count == 1, let id = cargo.ids.first else { return false }
        return isSaidToMove(id) || hasStandardGesture(for: id)
    }

    /// For a drag that the list takes alone.
    func proposal(for session: any DropSession) -> ListDropProposal {
        ListDropProposal(operation: session.allowsMoveOperation ? .move : .cancel, placement: .between)
    }

    /// Gives a drop to the data source, if it is a move for that, or else to the drop delegate.
    func perform(_ drop: ListDrop, byDelegate: () -> Void) {
        let isAlone = takesAlone(drop.session)
        if list.snapshotSource?.reorderOutline(for: drop) == true { return }
        guard let (source, target) = reorder(in: drop) else {
            if !isAlone { byDelegate() }
            return
        }
        if isAlone { return requireMove(from: source, to: target) }
        let asksDataSourceFirst = list is TableView || list.snapshotSource != nil
        if asksDataSourceFirst {
            let didMove = move(from: source, to: target)
            if !didMove { byDelegate() }
            return
        }
        // Many collections have both methods, and each would make the move.
        let countBefore = changeCount
        byDelegate()
        let wasDealtWith = changeCount != countBefore || drop.hasPlacedItems || drop.session.hasBegunLoading
        if !wasDealtWith, source != target { _ = move(from: source, to: target) }
    }

    /// Nil unless the drop moves one of the list's own items to a place between others.
    private func reorder(in drop: ListDrop) -> (source: IndexPath, target: IndexPath)? {
        let isReorder = drop.operation == .move && drop.placement == .between && drop.session.items.count == 1
        guard isReorder, let source = drop.items.first?.sourceIndexPath, let target = drop.destination?.path else {
            return nil
        }
        return (source, target)
    }
}
