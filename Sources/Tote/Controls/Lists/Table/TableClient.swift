import Foundation

/// Puts the list engine's questions to a table's delegates.
struct TableClient: ListClient {
    let table: TableView

    var insets: EdgeInsets { .zero }

    var defaultSize: CGSize {
        CGSize(width: table.allocatedSize.width, height: table.rowHeight > 0 ? table.rowHeight : 44)
    }

    var reorderingPause: TimeInterval { 0 }

    var sizes: ((IndexPath) -> CGSize)? {
        guard let delegate = table.delegate, let first = table.contents.counts.firstIndex(where: { $0 > 0 }) else {
            return nil
        }
        table.didUseDefault = false
        _ = delegate.tableView(table, heightForRowAt: IndexPath(row: 0, section: first))
        guard !table.didUseDefault else { return nil }
        return { [standard = defaultSize] path in
            let height = delegate.tableView(table, heightForRowAt: path)
            return height < 0 ? standard : CGSize(width: standard.width, height: height)
        }
    }

    func style(forWidth width: CGFloat) -> Arranger.Style { .rows }

    func header(for section: Int) -> View? {
        table.delegate?.tableView(table, viewForHeaderInSection: section) ?? title(for: section).map(ListHeader.init)
    }

    func headerHeight(for section: Int) -> CGFloat {
        let height = table.delegate?.tableView(table, heightForHeaderInSection: section) ?? TableView.automaticDimension
        return height >= 0 ? height : title(for: section) == nil ? 0 : table.sectionHeaderHeight
    }

    func perform(_ drop: ListDrop) {
        if !moveRow(for: drop) { table.dropDelegate?.tableView(table, performDropWith: TableDrop(drop)) }
    }

    /// Returns whether the drop was a reorder that the data source has dealt with.
    private func moveRow(for drop: ListDrop) -> Bool {
        guard drop.operation == .move, drop.placement == .between, drop.session.items.count == 1,
            let item = drop.items.first?.dragItem,
            let source = drop.load?.origins[item]?.slot?.path, let target = drop.destination?.path,
            let dataSource = table.dataSource
        else { return false }
        guard dataSource.tableView(table, canMoveRowAt: source) else { return true }
        table.didUseDefault = false
        table.performBatchUpdates {
            dataSource.tableView(table, moveRowAt: source, to: target)
            // The data source may have moved or reloaded the rows itself.
            if !table.didUseDefault, table.batch.changes.moved.isEmpty, table.batch.changes.deleted.isEmpty {
                table.moveRow(at: source, to: target)
            }
        }
        return !table.didUseDefault
    }

    func counts() -> [Int] {
        guard let dataSource = table.dataSource else { return [] }
        return (0..<dataSource.numberOfSections(in: table)).map {
            dataSource.tableView(table, numberOfRowsInSection: $0)
        }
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

    func previewParameters(at path: IndexPath, isDrop: Bool) -> DragPreviewParameters? {
        isDrop
            ? table.dropDelegate?.tableView(table, dropPreviewParametersForRowAt: path)
            : table.dragDelegate?.tableView(table, dragPreviewParametersForRowAt: path)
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

    private func title(for section: Int) -> String? {
        table.dataSource?.tableView(table, titleForHeaderInSection: section)
    }
}
