import Foundation

/// One horizontal line of items that fill the collection's height: a filmstrip, or the columns of a board.
public final class CollectionViewStripLayout: CollectionViewLayout {
    /// The width of items for which the delegate gives no size. The heights that it gives are not used.
    public var itemWidth: CGFloat {
        get { itemSize.width }
        set { itemSize.width = newValue }
    }
    /// The room between items.
    public var spacing: CGFloat { didSet { invalidateLayout() } }

    /// Makes a layout.
    public init(itemWidth: CGFloat = 200, spacing: CGFloat = 10, sectionInset: EdgeInsets = .zero) {
        self.spacing = spacing
        super.init()
        self.itemWidth = itemWidth
        self.sectionInset = sectionInset
    }

    override var followsEdits: Bool { true }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        Axis.horizontal.layout(of: content, insets: sectionInset) { RowLayout($0, insets: $1, spacing: spacing) }
    }
}
