import Foundation

/// Puts a list's questions to a table's delegates.
struct TableClient: ListClient {
    let table: TableView

    var sectionCount: Int { table.dataSource?.numberOfSections(in: table) ?? 0 }

    func count(in section: Int) -> Int { table.dataSource?.tableView(table, numberOfRowsInSection: section) ?? 0 }

    var modelAssociation: (any DataSourceModelAssociation)? { table.dataSource as? any DataSourceModelAssociation }

    var dropStyle: ListDropStyle { ListDropStyle(keepsPreviewSize: true, hasAutomaticIntent: true) }

    func perform(_ drop: ListDrop) {
        if !moveRow(for: drop) { table.dropDelegate?.tableView(table, performDropWith: TableDrop(drop)) }
    }

    /// Returns whether the drop was a reorder that the data source has dealt with.
    private func moveRow(for drop: ListDrop) -> Bool {
        let isReorder = drop.operation == .move && drop.placement == .between && drop.session.items.count == 1
        guard isReorder, let source = drop.items.first?.sourceIndexPath, let target = drop.destination?.path,
            let dataSource = table.dataSource
        else { return false }
        guard dataSource.tableView(table, canMoveRowAt: source) else { return true }
        table.model.beginBatch()
        defer { table.model.endBatchIfUsed() }
        let didMove = table.isImplemented { dataSource.tableView(table, moveRowAt: source, to: target) }
        // The data source may have told the table of the move itself.
        if didMove, !table.model.isRearranging { table.moveRow(at: source, to: target) }
        return didMove
    }

    func cell(at path: IndexPath) -> ListCell {
        table.dataSource?.tableView(table, cellForRowAt: path) ?? ListCell(frame: .zero)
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

    func allowsMove(_ session: any DragSession) -> Bool {
        table.dragDelegate?.tableView(table, dragSessionAllowsMoveOperation: session) ?? true
    }

    func isRestricted(_ session: any DragSession) -> Bool {
        table.dragDelegate?.tableView(table, dragSessionIsRestrictedToDraggingApplication: session) ?? false
    }

    var hasDropDelegate: Bool { table.dropDelegate != nil }

    func canHandle(_ session: any DropSession) -> Bool {
        table.dropDelegate?.tableView(table, canHandle: session) ?? false
    }

    func dropDidEnter(_ session: any DropSession) { table.dropDelegate?.tableView(table, dropSessionDidEnter: session) }

    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal {
        table.dropDelegate?.tableView(table, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? TableViewDropProposal(operation: .cancel)
    }

    func dropDidExit(_ session: any DropSession) { table.dropDelegate?.tableView(table, dropSessionDidExit: session) }

    func dropDidEnd(_ session: any DropSession) { table.dropDelegate?.tableView(table, dropSessionDidEnd: session) }
}
