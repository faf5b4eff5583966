import Foundation
internal import ToteBase

/// A table that shows an array, and needs no data source or delegates.
///
/// ```swift
/// let list = ReorderableList(["Prague", "Brno"]) { cell, name in cell.textLabel?.text = name }
/// list.editor.onChange = { print($0) }
/// ```
///
/// The user can select several elements, reorder them, drop items from other views and apps, and undo those changes. A
/// placeholder holds the place of each dropped item while it loads. This class belongs to the main actor.
public final class ReorderableList<Element: Transferable>: TableView, ArrayBacked {
    /// The object that holds the array, through which you change it and learn of changes.
    public let editor: ArrayEditor<Element>
    private let adapter: TableAdapter<Element>

    /// Creates a list that shows an array in standard cells.
    ///
    /// - Parameters:
    ///   - items: The elements to show at first, in order.
    ///   - style: The arrangement of each cell's two labels.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public init(
        _ items: [Element], style: TableViewCell.CellStyle = .default,
        configure: @escaping @MainActor (TableViewCell, Element) -> Void
    ) {
        editor = ArrayEditor(items)
        adapter = TableAdapter(editor: editor, configure: configure)
        super.init()
        cells.pool.register(ListView.elementIdentifier) { TableViewCell(style: style, reuseIdentifier: nil) }
        connect()
    }

    /// Creates a list that shows an array in cells of your own class.
    ///
    /// - Parameters:
    ///   - items: The elements to show at first, in order.
    ///   - cell: The class of the cells.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public init<Cell: TableViewCell>(
        _ items: [Element], cell: Cell.Type, configure: @escaping @MainActor (Cell, Element) -> Void
    ) {
        editor = ArrayEditor(items)
        adapter = TableAdapter(editor: editor) { configure(unsafeDowncast($0, to: Cell.self), $1) }
        super.init()
        register(cell, forCellReuseIdentifier: ListView.elementIdentifier)
        connect()
    }

    private func connect() {
        editor.list = self
        sampleCell = { [unowned self] item in
            guard let element = item.localValue as? Element else { return nil }
            return adapter.cell(showing: element, in: self)
        }
        cells.pool.register(Placeholder.spinnerIdentifier) {
            TableViewCell(style: .default, reuseIdentifier: Placeholder.spinnerIdentifier).withSpinner()
        }
        dataSource = adapter
        dragDelegate = adapter
        dropDelegate = adapter
        allowsMultipleSelection = true
    }

    var anyEditor: any AnyArrayEditor { editor }

    override var ownsItsItems: Bool { dataSource === adapter }
}

private final class TableAdapter<Element: Transferable>: TableViewDataSource, TableViewDragDelegate,
    TableViewDropDelegate
{
    private let editor: ArrayEditor<Element>
    private let configure: @MainActor (TableViewCell, Element) -> Void

    init(editor: ArrayEditor<Element>, configure: @escaping @MainActor (TableViewCell, Element) -> Void) {
        self.editor = editor
        self.configure = configure
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { editor.count }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        cell(showing: editor.elementToShow(at: indexPath), in: tableView)
    }

    func tableView(_ tableView: TableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        indexPath.row >= editor.pinnedCount
    }

    func cell(showing element: Element, in table: TableView) -> TableViewCell {
        let cell = unsafeDowncast(table.cells.pool.require(ListView.elementIdentifier), to: TableViewCell.self)
        configure(cell, element)
        return cell
    }

    func tableView(_ tableView: TableView, itemsForBeginning session: any DragSession, at indexPath: IndexPath)
        -> [DragItem]
    { editor.dragItems(at: indexPath) }

    func tableView(
        _ tableView: TableView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath, point: CGPoint
    ) -> [DragItem] { editor.dragItems(at: indexPath) }

    func tableView(_ tableView: TableView, canHandle session: any DropSession) -> Bool { editor.canHandle(session) }

    func tableView(
        _ tableView: TableView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> TableViewDropProposal {
        let (operation, placement) = editor.proposal(for: session, at: destinationIndexPath)
        let intent: TableViewDropProposal.Intent =
            switch placement {
            case .unspecified: .unspecified
            case .between: .insertAtDestinationIndexPath
            case .into: .insertIntoDestinationIndexPath
            case .automatic: .automatic
            }
        return TableViewDropProposal(operation: operation, intent: intent)
    }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let drop = (coordinator as? TableDrop)?.drop else { return }
        editor.perform(drop)
    }
}

extension ListView {
    /// Reorderable lists register the cell for their elements under this name.
    static let elementIdentifier = "item"
}

extension Placeholder {
    /// Reorderable lists and grids register a cell with a spinner under this name.
    static let spinnerIdentifier = "placeholder"
}

extension ListCell {
    func withSpinner() -> Self {
        let spinner = ActivityIndicatorView()
        spinner.fillsSuperview = true
        contentView.addSubview(spinner)
        contentView.backgroundColor = Color(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.12)
        contentView.cornerRadius = self is CollectionViewCell ? 10 : 0
        accessibilityLabel = tr("Receiving…")
        return self
    }
}
