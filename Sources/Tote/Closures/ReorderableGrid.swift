import Foundation

/// A collection that shows an array, and needs no data source or delegates.
///
/// The user can select several elements, reorder them, drop items from other views and apps, and undo those changes. A
/// placeholder holds the place of each dropped item while it loads. This class belongs to the main actor.
public final class ReorderableGrid<Element: Transferable>: CollectionView, ArrayBacked {
    /// The object that holds the array, through which you change it and learn of changes.
    public let editor: ArrayEditor<Element>
    private let adapter: CollectionAdapter<Element>

    /// Creates a grid that shows an array.
    ///
    /// - Parameters:
    ///   - items: The elements to show at first, in order.
    ///   - layout: The layout that arranges the cells.
    ///   - cell: The class of the cells.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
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
