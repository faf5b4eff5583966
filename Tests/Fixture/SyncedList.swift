import ToteGTK

/// A list whose model a sync changes under the user: each SIGUSR1 brings the last row to the top.
///
/// It reports its rows after every change.
@MainActor final class SyncedList: TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    private var rows = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch"] { didSet { report(["rows": rows]) } }
    private let signals = DispatchSource.makeSignalSource(signal: SIGUSR1, queue: .main)
    private var refresh: () -> Void = {}

    /// With `kind` "array" it is a reorderable list that a binding writes back, and otherwise a table that reloads.
    init(kind: String) {
        let list = kind == "array" ? makeReorderableList() : makeTable()
        list.accessibilityLabel = "Trees"
        signal(SIGUSR1, SIG_IGN)
        signals.setEventHandler { [unowned self] in
            rows = rows.suffix(1) + rows.dropLast()
            refresh()
        }
        signals.resume()
        show(list, height: 400)
    }

    private func makeReorderableList() -> TableView {
        let list = ReorderableList(rows) { cell, name in cell.textLabel?.text = name }
        refresh = { [unowned self] in list.editor.items = rows }
        list.editor.onChange = { [unowned self] items in
            rows = items
            refresh()
        }
        return list
    }

    private func makeTable() -> TableView {
        let table = TableView()
        table.register(TableViewCell.self, forCellReuseIdentifier: "row")
        table.dataSource = self
        table.dragDelegate = self
        table.dropDelegate = self
        refresh = table.reloadData
        return table
    }

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    func tableView(_ table: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = rows[path.row]
        return cell
    }

    func tableView(_: TableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        var moved = rows
        moved.insert(moved.remove(at: source.row), at: destination.row)
        rows = moved
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        [DragItem(itemProvider: ItemProvider(object: rows[path.row]))]
    }

    func tableView(
        _: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath path: IndexPath?
    ) -> TableViewDropProposal {
        TableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {}
}
