import Foundation

/// A table that shows a tree, whose rows the user can drag between other rows, into them and to another depth.
///
/// ```swift
/// struct Project: Reorderable {
///     let id = UUID()
///     var name: String
///     var children: [Project] = []
/// }
///
/// let projects = [Project(name: "Home", children: [Project(name: "Garden")])]
/// let outline = ReorderableOutline(projects, children: \.children) { cell, project in
///     cell.textLabel?.text = project.name
/// }
/// outline.editor.onChange = { print($0) }
/// ```
///
/// Every drop can be undone. An element keeps its children in an array. If that array is optional, nil means that the
/// element can't have children. This class belongs to the main actor.
public final class ReorderableOutline<Element: Identifiable & Transferable>: TableView, ArrayBacked {
    /// The object that holds the tree, through which you change it and learn of changes.
    public let editor: OutlineEditor<Element>
    private let adapter: OutlineAdapter<Element>

    /// Creates an outline with standard cells, in which only some elements can have children.
    ///
    /// - Parameters:
    ///   - items: The roots of the tree. The identifiers must differ throughout the tree.
    ///   - children: The key path of an element's children. An element whose children are nil can't take any.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public convenience init(
        _ items: [Element], children: WritableKeyPath<Element, [Element]?>,
        configure: @escaping @MainActor (TableViewCell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Creates an outline with standard cells, in which any element can have children.
    ///
    /// - Parameters:
    ///   - items: The roots of the tree. The identifiers must differ throughout the tree.
    ///   - children: The key path of an element's children.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public convenience init(
        _ items: [Element], children: WritableKeyPath<Element, [Element]>,
        configure: @escaping @MainActor (TableViewCell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Creates an outline with cells of your own class, in which only some elements can have children.
    ///
    /// - Parameters:
    ///   - items: The roots of the tree. The identifiers must differ throughout the tree.
    ///   - children: The key path of an element's children. An element whose children are nil can't take any.
    ///   - cell: The class of the cells.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public convenience init<Cell: TableViewCell>(
        _ items: [Element], children: WritableKeyPath<Element, [Element]?>, cell: Cell.Type,
        configure: @escaping @MainActor (Cell, Element) -> Void
    ) { self.init(items, childrenPath: ChildrenPath(children), configure: configure) }

    /// Creates an outline with cells of your own class, in which any element can have children.
    ///
    /// - Parameters:
    ///   - items: The roots of the tree. The identifiers must differ throughout the tree.
    ///   - children: The key path of an element's children.
    ///   - cell: The class of the cells.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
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
