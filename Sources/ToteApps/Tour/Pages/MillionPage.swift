import ToteAppPlatform
import ToteGTK

/// A million rows, of which only the visible ones have cells.
final class MillionPage: View, TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    private let table = TableView()
    private var numbers = Array(Int32(1)...1_000_000)

    init() {
        super.init()
        table.register(TableViewCell.self, forCellReuseIdentifier: "row")
        (table.dataSource, table.dragDelegate, table.dropDelegate) = (self, self, self)
        (table.rowHeight, table.accessibilityLabel) = (36, "Rows")
        fill(with: Widget(table).asCard().asPage())
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { numbers.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        cell.textLabel?.text = "Row \(numbers[indexPath.row])"
        return cell
    }

    func tableView(_ tableView: TableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath) {
        move(sourceIndexPath, to: destinationIndexPath)
    }

    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    {
        [DragItem(itemProvider: ItemProvider(object: "Row \(numbers[indexPath.row])"))]
    }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(
            operation: tableView.hasActiveDrag && session.allowsMoveOperation ? .move : .forbidden,
            intent: .insertAtDestinationIndexPath)
    }

    /// The only drops that are accepted go to `moveRowAt`.
    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {}

    private func move(_ source: IndexPath, to destination: IndexPath) {
        guard source != destination else { return }
        numbers.insert(numbers.remove(at: source.row), at: destination.row)
        table.moveRow(at: source, to: destination)
        undoManager?.registerUndo(withTarget: self) { $0.move(destination, to: source) }
    }
}
