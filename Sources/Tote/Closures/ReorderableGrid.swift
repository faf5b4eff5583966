import Foundation

/// A collection over an array, with multiple selection, reordering, drops from anywhere, placeholders and undo.
public final class ReorderableGrid<Element: Transferable>: CollectionView, ArrayBacked {
    /// The array, and the ways to change it and to hear of changes.
    public let editor: ArrayEditor<Element>
    private let adapter: CollectionAdapter<Element>

    /// Makes a grid. `configure` fills a cell, which may have shown another element before.
    public init<Cell: CollectionViewCell>(
        _ items: [Element], layout: CollectionViewLayout, cell: Cell.Type,
        configure: @escaping @MainActor (Cell, Element) -> Void
    ) {
        editor = ArrayEditor(items)
        adapter = CollectionAdapter(editor: editor) { configure(unsafeDowncast($0, to: Cell.self), $1) }
        super.init(collectionViewLayout: layout)
        editor.list = self
        register(cell, forCellWithReuseIdentifier: "item")
        cells.pool.register(Placeholder.spinnerIdentifier) { CollectionViewCell(frame: .zero).withSpinner() }
        dataSource = adapter
        dragDelegate = adapter
        dropDelegate = adapter
        allowsMultipleSelection = true
    }

    var anyEditor: any AnyArrayEditor { editor }

    override var ownsItsItems: Bool { dataSource === adapter }
}

private final class CollectionAdapter<Element: Transferable>: CollectionViewDataSource, CollectionViewDragDelegate,
    CollectionViewDropDelegate
{
    private let editor: ArrayEditor<Element>
    private let configure: @MainActor (CollectionViewCell, Element) -> Void

    init(editor: ArrayEditor<Element>, configure: @escaping @MainActor (CollectionViewCell, Element) -> Void) {
        self.editor = editor
        self.configure = configure
    }

    func collectionView(_ collectionView: CollectionView, numberOfItemsInSection section: Int) -> Int { editor.count }

    func collectionView(_ collectionView: CollectionView, cellForItemAt indexPath: IndexPath) -> CollectionViewCell {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "item", for: indexPath)
        configure(cell, editor[indexPath.item])
        return cell
    }

    func collectionView(
        _ collectionView: CollectionView, itemsForBeginning session: any DragSession, at indexPath: IndexPath
    ) -> [DragItem] { editor.dragItems(at: indexPath) }

    func collectionView(
        _ collectionView: CollectionView, itemsForAddingTo session: any DragSession, at indexPath: IndexPath,
        point: CGPoint
    ) -> [DragItem] { editor.dragItems(at: indexPath) }

    func collectionView(_ collectionView: CollectionView, canHandle session: any DropSession) -> Bool {
        editor.canHandle(session)
    }

    func collectionView(
        _ collectionView: CollectionView, dropSessionDidUpdate session: any DropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: editor.operation(for: session), intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_ collectionView: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard let drop = (coordinator as? CollectionDrop)?.drop else { return }
        editor.perform(drop)
    }
}
