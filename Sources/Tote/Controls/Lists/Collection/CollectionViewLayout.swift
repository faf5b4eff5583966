import Foundation

/// How a collection arranges its items.
@MainActor public class CollectionViewLayout {
    /// The collection that uses the layout.
    public internal(set) weak var collectionView: CollectionView?
    /// The room around each section's items.
    public var sectionInset = EdgeInsets.zero { didSet { invalidateLayout() } }
    /// The size of items for which the delegate gives none.
    public var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }

    init() {}

    /// Asks for the sizes again.
    public func invalidateLayout() { collectionView?.geometry.invalidate() }

    func makeLayout(for content: LayoutContent) -> any ListLayout { RowLayout(content) }

    /// Whether the layout must be made anew when the list's length along its axis changes, and not only its breadth.
    var dependsOnLength: Bool { false }

    /// What a section's cells are taken to measure until they are measured. Nil if they are not.
    func estimatedSize(ofItemsIn section: Int) -> CGSize? { nil }

    /// Which sides of a section's cells the list must measure.
    func fitting(ofItemsIn section: Int) -> Fitting { .fixed }

    /// Which sides of a supplementary view the list must measure.
    func fitting(ofSupplement kind: String, in section: Int) -> Fitting { .fixed }

    /// Whether a section's cells are drawn as the rows of a list, and not as tiles.
    func showsRows(in section: Int) -> Bool { false }
}

/// Fills lines with items of any size.
public final class CollectionViewFlowLayout: CollectionViewLayout {
    /// The way that the collection scrolls. Lines run across it.
    public var scrollDirection = CollectionView.ScrollDirection.vertical { didSet { invalidateLayout() } }
    /// The room between lines.
    public var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The least room between the items of a line.
    public var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }

    /// Makes a layout.
    public override init() {}

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        scrollDirection.axis.layout(of: content, insets: sectionInset) {
            FlowLayout($0, insets: $1, lineSpacing: minimumLineSpacing, itemSpacing: minimumInteritemSpacing)
        }
    }
}

/// Stacks items in columns of one width, each item keeping the shape of its size: for pictures.
public final class CollectionViewColumnLayout: CollectionViewLayout {
    /// About how wide a column is. Columns stretch or shrink to fill the view.
    public var preferredColumnWidth: CGFloat = 200 { didSet { invalidateLayout() } }
    /// The room between columns, and between items.
    public var spacing: CGFloat = 10 { didSet { invalidateLayout() } }

    /// Makes a layout.
    public override init() {}

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        ColumnLayout(content, insets: sectionInset, preferredColumnWidth: preferredColumnWidth, spacing: spacing)
    }
}
