import Foundation

/// A single horizontal line of items that shows an array, and needs no data source or delegates.
///
/// The user can select several elements, reorder them, drop items from other views and apps, and undo those changes. A
/// placeholder holds the place of each dropped item while it loads.
///
/// The items are as tall as the strip. To change their width or spacing, use ``layout``. This class belongs to the main
/// actor.
public final class ReorderableStrip<Element: Transferable>: CollectionView, ArrayBacked {
    /// The object that holds the array, through which you change it and learn of changes.
    public let editor: ArrayEditor<Element>
    /// The layout that the strip was created with, which sets the width of the items and their spacing.
    public let layout: CollectionViewStripLayout
    private let adapter: CollectionAdapter<Element>

    /// Creates a strip that shows an array in cells of your own class.
    ///
    /// - Parameters:
    ///   - items: The elements to show at first, in order.
    ///   - itemWidth: The width of each item, in points.
    ///   - cell: The class of the cells.
    ///   - configure: A closure that sets a cell's content from an element. It is called on the main actor whenever an
    ///     element becomes visible or may have changed. The cell may have shown another element before.
    public init<Cell: CollectionViewCell>(
        _ items: [Element], itemWidth: CGFloat, cell: Cell.Type, configure: @escaping @MainActor (Cell, Element) -> Void
    ) {
        editor = ArrayEditor(items)
        layout = CollectionViewStripLayout(itemWidth: itemWidth)
        adapter = CollectionAdapter(editor: editor) { configure(unsafeDowncast($0, to: Cell.self), $1) }
        super.init(collectionViewLayout: layout)
        adapter.connect(to: self, cell: cell)
    }

    /// Creates a strip whose elements each own a view, such as the columns of a board.
    ///
    /// ```swift
    /// struct Column: Reorderable {
    ///     let id = UUID()
    ///     let view: View
    /// }
    ///
    /// let columns = [Column(view: View()), Column(view: View())]
    /// let board = ReorderableStrip(columns, itemWidth: 260) { $0.view }
    /// ```
    ///
    /// A cell only borrows the view. A list inside the view therefore keeps its items, its selection and its undo when
    /// the cell is reused.
    ///
    /// - Parameters:
    ///   - items: The elements to show at first, in order.
    ///   - itemWidth: The width of each item, in points.
    ///   - content: A closure that returns an element's view, which must be the same view each time. It is called on
    ///     the main actor whenever an element becomes visible or may have changed.
    public convenience init(_ items: [Element], itemWidth: CGFloat, content: @escaping @MainActor (Element) -> View) {
        self.init(items, itemWidth: itemWidth, cell: BorrowingCell.self) { $0.show(content($1)) }
        // A sample would take the view away from the cell that shows it.
        sampleCell = nil
    }

    var anyEditor: any AnyArrayEditor { editor }

    override var ownsItsItems: Bool { dataSource === adapter }
}

/// Shows a view that belongs to its element.
private final class BorrowingCell: CollectionViewCell {
    func show(_ view: View) {
        // Taking the view out and putting it back would cost it the focus, and any drag over it.
        guard view.superview !== contentView else { return }
        for former in contentView.subviews { former.removeFromSuperview() }
        view.fillsSuperview = true
        contentView.addSubview(view)
    }
}
