import Foundation

/// A layout with one horizontal line of items that fill the collection's height.
///
/// It suits a filmstrip, or the columns of a board. This class belongs to the main actor.
public final class CollectionViewStripLayout: CollectionViewLayout {
    /// The width of an item, in points, unless the delegate gives a size. The heights that it gives are not used.
    public var itemWidth: CGFloat {
        get { itemSize.width }
        set { itemSize.width = newValue }
    }
    /// The distance between neighbouring items, in points.
    public var spacing: CGFloat { didSet { invalidateLayout() } }

    /// Creates a strip layout.
    ///
    /// - Parameters:
    ///   - itemWidth: The width of an item, in points, unless the delegate gives a size.
    ///   - spacing: The distance between neighbouring items, in points.
    ///   - sectionInset: The margins around each section's items, in points.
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
