import Foundation

/// One horizontal line over an array, with multiple selection, reordering, drops from anywhere, placeholders and undo.
///
/// Its items are as tall as it is. To change their width or spacing later, go through ``layout``.
public final class ReorderableStrip<Element: Transferable>: CollectionView, ArrayBacked {
    /// The array, and the ways to change it and to hear of changes.
    public let editor: ArrayEditor<Element>
    /// The layout that the strip was made with.
    public let layout: CollectionViewStripLayout
    private let adapter: CollectionAdapter<Element>

    /// Makes a strip. `configure` fills a cell, which may have shown another element before.
    public init<Cell: CollectionViewCell>(
        _ items: [Element], itemWidth: CGFloat, cell: Cell.Type, configure: @escaping @MainActor (Cell, Element) -> Void
    ) {
        editor = ArrayEditor(items)
        layout = CollectionViewStripLayout(itemWidth: itemWidth)
        adapter = CollectionAdapter(editor: editor) { configure(unsafeDowncast($0, to: Cell.self), $1) }
        super.init(collectionViewLayout: layout)
        adapter.connect(to: self, cell: cell)
    }

    /// Makes a strip of elements that each own a view, such as the columns of a board.
    ///
    /// ```swift
    /// let board = ReorderableStrip(columns, itemWidth: 260) { $0.view }
    /// ```
    ///
    /// A cell only borrows the view, so a list in it keeps its items, its selection and its undo when the cell is reused.
    /// `content` is called whenever an element comes to show or may have changed, and returns the same view each time.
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
