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
        adapter.connect(to: self, cell: cell)
    }

    var anyEditor: any AnyArrayEditor { editor }

    override var ownsItsItems: Bool { dataSource === adapter }
}
