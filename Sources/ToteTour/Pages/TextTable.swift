import Tote

/// A table of strings that reorders, trades text with other apps, and undoes both.
final class TextTable: TableView, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    /// Two rows may have the same text, so each has an id.
    private struct Row: Identifiable {
        let id = UUID()
        let text: String
    }

    private var rows: [Row]

    init(_ texts: [String], name: String) {
        rows = texts.map { Row(text: $0) }
        super.init()
        register(TableViewCell.self, forCellReuseIdentifier: "row")
        dataSource = self
        dragDelegate = self
        dropDelegate = self
        accessibilityLabel = name
    }

    func add(_ text: String) { insert(Row(text: text), at: 0) }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = rows[indexPath.row].text
        return cell
    }

    /// A move of one row within the table comes here, and not to `performDropWith`.
    func tableView(_ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath) {
        move(rows[sourceIndexPath.row], to: destinationIndexPath.row)
    }

    // MARK: Dragging

    func tableView(
        _ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] {
        [dragItem(at: indexPath)]
    }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] {
        [dragItem(at: indexPath)]
    }

    private func dragItem(at indexPath: IndexPath) -> DragItem {
        let text = rows[indexPath.row].text
        let provider = ItemProvider()
        provider.registerDataRepresentation(for: .plainText) { Data(text.utf8) }
        return DragItem(itemProvider: provider)
    }

    // MARK: Dropping

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool {
        session.canLoadObjects(ofClass: String.self)
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(operation: operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        let destination = coordinator.destinationIndexPath ?? IndexPath(row: rows.count, section: 0)
        for item in coordinator.items.map(\.dragItem) {
            guard item.itemProvider.canLoadObject(ofClass: String.self) else { continue }
            // The table may change while the text loads, so a placeholder keeps the place.
            let placeholder = TableViewDropPlaceholder(insertionIndexPath: destination, reuseIdentifier: "row")
            placeholder.cellUpdateHandler = { cell in cell.textLabel?.text = "…" }
            let context = coordinator.drop(item, to: placeholder)
            coordinator.session.keepOpen { [self] in
                await loadRow(from: item.itemProvider, into: context)
            }
        }
    }

    private func operation(for session: any DropSession) -> DropOperation {
        let isFromThisTable = hasActiveDrag && session.localDragSession != nil
        guard isFromThisTable else { return .copy }
        // This table reorders one row at a time.
        return session.items.count > 1 ? .cancel : .move
    }

    private func loadRow(from provider: ItemProvider, into placeholder: DropPlaceholderContext) async {
        guard let text = try? await provider.loadObject(ofClass: String.self) else { return }
        let row = Row(text: text)
        placeholder.commitInsertion { indexPath in
            rows.insert(row, at: indexPath.row)
            undoManager?.registerUndo(withTarget: self) { table in table.remove(row) }
        }
    }

    // MARK: Changes that can be undone

    private func insert(_ row: Row, at index: Int) {
        rows.insert(row, at: index)
        insertRows(at: [IndexPath(row: index, section: 0)], with: .automatic)
        undoManager?.registerUndo(withTarget: self) { table in table.remove(row) }
    }

    private func remove(_ row: Row) {
        guard let index = index(of: row) else { return }
        let neighbour = rowAbove(index)
        rows.remove(at: index)
        deleteRows(at: [IndexPath(row: index, section: 0)], with: .automatic)
        undoManager?.registerUndo(withTarget: self) { table in
            table.insert(row, at: table.index(for: row, below: neighbour))
        }
    }

    private func move(_ row: Row, to index: Int) {
        let newIndex = min(index, rows.count - 1)
        guard let oldIndex = self.index(of: row), oldIndex != newIndex else { return }
        let neighbour = rowAbove(oldIndex)
        rows.remove(at: oldIndex)
        rows.insert(row, at: newIndex)
        moveRow(at: IndexPath(row: oldIndex, section: 0), to: IndexPath(row: newIndex, section: 0))
        undoManager?.registerUndo(withTarget: self) { table in
            table.move(row, to: table.index(for: row, below: neighbour))
        }
    }

    private func index(of row: Row) -> Int? { rows.firstIndex { $0.id == row.id } }

    private func rowAbove(_ index: Int) -> Row? { index > 0 ? rows[index - 1] : nil }

    /// Undo goes by a row's neighbour, since a drop that arrives late shifts the indices.
    private func index(for row: Row, below neighbour: Row?) -> Int {
        let otherRows = rows.filter { $0.id != row.id }
        guard let neighbourIndex = otherRows.firstIndex(where: { $0.id == neighbour?.id }) else { return 0 }
        return neighbourIndex + 1
    }
}
