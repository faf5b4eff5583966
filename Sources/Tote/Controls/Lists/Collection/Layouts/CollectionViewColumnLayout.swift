import Foundation

/// Stacks items in columns of one width, each item keeping the shape of its size: for pictures.
public final class CollectionViewColumnLayout: CollectionViewLayout {
    /// About how wide a column is. Columns stretch or shrink to fill the view.
    public var preferredColumnWidth: CGFloat = 200 { didSet { invalidateLayout() } }
    /// The room between columns, and between items.
    public var spacing: CGFloat = 10 { didSet { invalidateLayout() } }

    /// Makes a layout.
    public override init() { super.init() }

    override var followsEdits: Bool { true }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        ColumnLayout(content, insets: sectionInset, preferredColumnWidth: preferredColumnWidth, spacing: spacing)
    }
}
