import ToteControls

/// A million rows, of which only the visible ones have cells.
final class MillionPage: Page, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    private let table = TableView()
    private var numbers = Array(Int32(1)...1_000_000)

    override init() {
        super.init()
        table.register(TableViewCell.self, forCellReuseIdentifier: "row")
        table.dataSource = self
        table.dragDelegate = self
        table.dropDelegate = self
        table.rowHeight = 36
        table.accessibilityLabel = tr("Rows")
        add(table.asCard(), stretches: true)
    }

    // MARK: Rows

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { numbers.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = text(at: indexPath)
        return cell
    }

    func tableView(_ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath) {
        move(sourceIndexPath, to: destinationIndexPath)
    }

    // MARK: Dragging and dropping

    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    {
        let provider = ItemProvider(object: text(at: indexPath))
        return [DragItem(itemProvider: provider)]
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        let isReordering = tableView.hasActiveDrag && session.allowsMoveOperation
        return TableViewDropProposal(
            operation: isReordering ? .move : .forbidden, intent: .insertAtDestinationIndexPath)
    }

    /// The only drops that are accepted go to `moveRowAt`.
    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {}

    // MARK: The model

    private func text(at indexPath: IndexPath) -> String { tr("Row {1}", numbers[indexPath.row]) }

    private func move(_ source: IndexPath, to destination: IndexPath) {
        guard source != destination else { return }
        let number = numbers.remove(at: source.row)
        numbers.insert(number, at: destination.row)
        table.moveRow(at: source, to: destination)
        undoManager?.registerUndo(withTarget: self) { page in page.move(destination, to: source) }
    }
}
