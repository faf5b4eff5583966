import Foundation

/// Puts a list's questions to a table's delegates.
struct TableClient: ListClient {
    let table: TableView

    var sectionCount: Int { table.dataSource?.numberOfSections(in: table) ?? 0 }

    func count(in section: Int) -> Int { table.dataSource?.tableView(table, numberOfRowsInSection: section) ?? 0 }

    var modelAssociation: (any DataSourceModelAssociation)? { table.dataSource as? any DataSourceModelAssociation }

    var dropStyle: ListDropStyle { ListDropStyle(hasAutomaticIntent: true) }

    func perform(_ drop: ListDrop) {
        table.moves.perform(drop) { table.dropDelegate?.tableView(table, performDropWith: TableDrop(drop)) }
    }

    var dataSource: AnyObject? { table.dataSource }

    var hasDelegate: Bool { table.delegate != nil }

    var hasDragDelegate: Bool { table.dragDelegate != nil }

    func canEditItem(at path: IndexPath) -> Bool { table.dataSource?.tableView(table, canEditRowAt: path) == true }

    func canMoveItem(at path: IndexPath) -> Bool { table.dataSource?.tableView(table, canMoveRowAt: path) == true }

    func moveItem(at source: IndexPath, to target: IndexPath) {
        table.dataSource?.tableView(table, moveRowAt: source, to: target)
    }

    func targetForMove(from source: IndexPath, current: IndexPath, proposed: IndexPath) -> IndexPath {
        table.delegate?.tableView(table, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed)
            ?? proposed
    }

    func cell(at path: IndexPath) -> ListCell {
        table.dataSource?.tableView(table, cellForRowAt: path) ?? ListCell(frame: .zero)
    }

    func willDisplay(_ cell: ListCell, at path: IndexPath) {
        if let cell = cell as? TableViewCell { table.delegate?.tableView(table, willDisplay: cell, forRowAt: path) }
    }

    func pathToSelect(for path: IndexPath) -> IndexPath? {
        guard let delegate = table.delegate else { return path }
        return delegate.tableView(table, willSelectRowAt: path)
    }

    func didChangeSelection(of path: IndexPath, isSelected: Bool) {
        if isSelected {
            table.delegate?.tableView(table, didSelectRowAt: path)
        } else {
            table.delegate?.tableView(table, didDeselectRowAt: path)
        }
    }

    func performPrimaryAction(at path: IndexPath) {
        table.delegate?.tableView(table, performPrimaryActionForRowAt: path)
    }

    func shouldSpringLoad(_ path: IndexPath, _ context: SpringLoadedInteractionContext) -> Bool {
        table.delegate?.tableView(table, shouldSpringLoadRowAt: path, with: context) ?? true
    }

    func itemsForBeginning(_ session: any DragSession, at path: IndexPath) -> [DragItem] {
        table.dragDelegate?.tableView(table, itemsForBeginning: session, at: path) ?? []
    }

    func itemsForAdding(to session: any DragSession, at path: IndexPath, point: CGPoint) -> [DragItem] {
        table.dragDelegate?.tableView(table, itemsForAddingTo: session, at: path, point: point) ?? []
    }

    func dragPreviewParameters(at path: IndexPath) -> DragPreviewParameters? {
        table.dragDelegate?.tableView(table, dragPreviewParametersForRowAt: path)
    }

    func dropPreviewParameters(at path: IndexPath) -> DragPreviewParameters? {
        table.dropDelegate?.tableView(table, dropPreviewParametersForRowAt: path)
    }

    func dragWillBegin(_ session: any DragSession) {
        table.dragDelegate?.tableView(table, dragSessionWillBegin: session)
    }

    func dragDidEnd(_ session: any DragSession) { table.dragDelegate?.tableView(table, dragSessionDidEnd: session) }

    func dragDidTransferItems(_ session: any DragSession) {
        table.dragDelegate?.tableView(table, dragSessionDidTransferItems: session)
    }

    func allowsMove(_ session: any DragSession) -> Bool {
        table.dragDelegate?.tableView(table, dragSessionAllowsMoveOperation: session) ?? true
    }

    func isRestricted(_ session: any DragSession) -> Bool {
        table.dragDelegate?.tableView(table, dragSessionIsRestrictedToDraggingApplication: session) ?? false
    }

    var hasDropDelegate: Bool { table.dropDelegate != nil }

    func canHandle(_ session: any DropSession) -> Bool {
        if table.moves.takesAlone(session) { return true }
        guard table.moves.movement.item == nil else { return false }
        return table.dropDelegate?.tableView(table, canHandle: session) ?? false
    }

    func dropDidEnter(_ session: any DropSession) {
        dropDelegate(for: session)?.tableView(table, dropSessionDidEnter: session)
    }

    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal {
        if table.moves.takesAlone(session) { return table.moves.proposal(for: session) }
        return table.dropDelegate?.tableView(table, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? TableViewDropProposal(operation: .cancel)
    }

    func dropDidExit(_ session: any DropSession) {
        dropDelegate(for: session)?.tableView(table, dropSessionDidExit: session)
    }

    func dropDidEnd(_ session: any DropSession) {
        dropDelegate(for: session)?.tableView(table, dropSessionDidEnd: session)
    }

    private func dropDelegate(for session: any DropSession) -> (any TableViewDropDelegate)? {
        table.moves.takesAlone(session) ? nil : table.dropDelegate
    }
}
