import Foundation

/// A table over a tree, whose rows can be dragged between others, into them and to another depth, with undo.
///
/// ```swift
/// let outline = ReorderableOutline(projects, children: \.children) { cell, project in
///     cell.textLabel?.text = project.name
/// }
/// outline.editor.onChange = { save($0) }
/// ```
///
/// The children are an array, or an optional one whose nil means that the element can't have any.
public final class ReorderableOutline<Element: Identifiable & Transferable>: TableView, ArrayBacked {
    /// The tree, and the ways to change it and to hear of changes.
    public let editor: OutlineEditor<Element>
    private let adapter: OutlineAdapter<Element>

    /// Makes an outline. `configure` fills a cell, which may have shown another element before.
    public convenience init(
        _ items: [Element], children: WritableKeyPath<Element, [Element]?>,
        configure: @escaping @MainActor (TableViewCell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Makes an outline in which any element can have children.
    public convenience init(
        _ items: [Element], children: WritableKeyPath<Element, [Element]>,
        configure: @escaping @MainActor (TableViewCell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Makes an outline with cells of a class of your own.
    public convenience init<Cell: TableViewCell>(
        _ items: [Element], children: WritableKeyPath<Element, [Element]?>, cell: Cell.Type,
        configure: @escaping @MainActor (Cell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Makes an outline with cells of a class of your own, in which any element can have children.
    public convenience init<Cell: TableViewCell>(
        _ items: [Element], children: WritableKeyPath<Element, [Element]>, cell: Cell.Type,
        configure: @escaping @MainActor (Cell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    private init<Cell: TableViewCell>(
        _ items: [Element], childrenPath: ChildrenPath<Element>, configure: @escaping @MainActor (Cell, Element) -> Void
    ) {
        editor = OutlineEditor(items, children: childrenPath)
        adapter = OutlineAdapter(editor: editor) { configure(unsafeDowncast($0, to: Cell.self), $1) }
        super.init()
        editor.list = self
        outline.source = editor
        register(Cell.self, forCellReuseIdentifier: ListView.elementIdentifier)
        cells.pool.register(Placeholder.spinnerIdentifier) {
            TableViewCell(style: .default, reuseIdentifier: Placeholder.spinnerIdentifier).withSpinner()
        }
        sampleCell = { [unowned self] item in
            guard let element = item.localValue as? Element else { return nil }
            return adapter.cell(showing: element, in: self)
        }
        dataSource = adapter
        delegate = adapter
        dragDelegate = adapter
        dropDelegate = adapter
        allowsMultipleSelection = true
    }

    var anyEditor: any AnyArrayEditor { editor }

    override var ownsItsItems: Bool { dataSource === adapter }
}

private final class OutlineAdapter<Element: Identifiable & Transferable>: TableViewDataSource, TableViewDelegate,
    TableViewDragDelegate, TableViewDropDelegate
{
    private let editor: OutlineEditor<Element>
    private let configure: @MainActor (TableViewCell, Element) -> Void

    init(editor: OutlineEditor<Element>, configure: @escaping @MainActor (TableViewCell, Element) -> Void) {
        self.editor = editor
        self.configure = configure
    }

    func cell(showing element: Element?, in table: TableView) -> TableViewCell {
        let cell = unsafeDowncast(table.cells.pool.require(ListView.elementIdentifier), to: TableViewCell.self)
        if let element { configure(cell, element) }
        return cell
    }

    func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int { editor.store.tree.rowCount }

    func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath) -> TableViewCell {
        cell(showing: editor.element(atRow: indexPath.row), in: tableView)
    }

    func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) {
        if let onSelect = editor.onSelect, let element = editor.element(atRow: indexPath.row) { onSelect(element) }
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
    ) -> TableViewDropProposal { editor.proposal(for: session) }

    func tableView(_ tableView: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        guard let drop = (coordinator as? TableDrop)?.drop else { return }
        editor.perform(drop)
    }
}
