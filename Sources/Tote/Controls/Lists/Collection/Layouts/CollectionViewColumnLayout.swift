import Foundation

/// A layout for pictures, which stacks items in columns of equal width.
///
/// Each item is scaled to the width of a column, and keeps the proportions of the size that the delegate gives for it.
/// This class belongs to the main actor.
public final class CollectionViewColumnLayout: CollectionViewLayout {
    /// The approximate width of a column, in points. The columns stretch or shrink to fill the collection.
    public var preferredColumnWidth: CGFloat = 200 { didSet { invalidateLayout() } }
    /// The distance between columns, and between the items of a column, in points.
    public var spacing: CGFloat = 10 { didSet { invalidateLayout() } }

    /// Creates a layout whose columns are about 200 points wide and 10 points apart.
    public override init() { super.init() }

    override var followsEdits: Bool { true }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        ColumnLayout(content, insets: sectionInset, preferredColumnWidth: preferredColumnWidth, spacing: spacing)
    }
}
