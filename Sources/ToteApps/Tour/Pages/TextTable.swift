import Tote

/// A table of strings that reorders, trades text with other apps, and undoes both.
final class TextTable: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    private struct Row {
        let id = UUID()
        let text: String
    }

    private var rows: [Row]

    init(_ texts: [String], name: String) {
        rows = texts.map { Row(text: $0) }
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        (dataSource, dragDelegate, dropDelegate, accessibilityLabel) = (self, self, self, name)
    }

    func add(_ text: String) { insert(Row(text: text), at: 0) }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = rows[indexPath.row].text
        return cell
    }

    func tableView(_ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath) {
        move(rows[sourceIndexPath.row].id, to: destinationIndexPath.row)
    }

    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    {
        let provider = ItemProvider()
        provider.registerDataRepresentation(for: .plainText) { [text = rows[indexPath.row].text] in Data(text.utf8) }
        return [DragItem(itemProvider: provider)]
    }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] {
        self.tableView(tableView, itemsForBeginning: session, at: indexPath)
    }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.canLoadObjects(ofClass: String.self)
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        guard hasActiveDrag, session.localDragSession != nil else {
            return TableViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath)
        }
        return TableViewDropProposal(
            operation: session.items.count > 1 ? .cancel : .move, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let destination = coordinator.destinationIndexPath ?? IndexPath(row: rows.count, section: 0)
        for item in coordinator.items.map(\.dragItem) where item.itemProvider.canLoadObject(ofClass: String.self) {
            // The table may change while the text loads, so a placeholder keeps the place.
            let placeholder = TableViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "row")
            placeholder.cellUpdateHandler = { $0.textLabel?.text = "…" }
            let context = coordinator.drop(item, to: placeholder)
            coordinator.session.keepOpen { [self] in
                guard let row = try? await Row(text: item.itemProvider.loadObject(ofClass: String.self)) else { return }
                context.commitInsertion { path in
                    rows.insert(row, at: path.row)
                    undoManager?.registerUndo(withTarget: self) { $0.remove(row) }
                }
            }
        }
    }

    private func move(_ id: UUID, to index: Int) {
        guard let old = rows.firstIndex(where: { $0.id == id }), case let new = min(index, rows.count - 1), new != old
        else { return }
        let neighbour = old > 0 ? rows[old - 1].id : nil
        rows.insert(rows.remove(at: old), at: new)
        moveRow(at: IndexPath(row: old, section: 0), to: IndexPath(row: new, section: 0))
        undoManager?.registerUndo(withTarget: self) { $0.move(id, to: $0.index(after: neighbour, for: id)) }
    }

    /// Undo goes by a row's neighbour, since a drop that arrives late shifts the indices.
    private func index(after neighbour: UUID?, for id: UUID) -> Int {
        rows.filter { $0.id != id }.firstIndex { $0.id == neighbour }.map { $0 + 1 } ?? 0
    }

    private func insert(_ row: Row, at index: Int) {
        rows.insert(row, at: index)
        insertRows(at: [IndexPath(row: index, section: 0)], with: .automatic)
        undoManager?.registerUndo(withTarget: self) { $0.remove(row) }
    }

    private func remove(_ row: Row) {
        guard let index = rows.firstIndex(where: { $0.id == row.id }) else { return }
        let neighbour = index > 0 ? rows[index - 1].id : nil
        rows.remove(at: index)
        deleteRows(at: [IndexPath(row: index, section: 0)], with: .automatic)
        undoManager?.registerUndo(withTarget: self) { $0.insert(row, at: $0.index(after: neighbour, for: row.id)) }
    }
}
