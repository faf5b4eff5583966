import Foundation

/// Room on each side of something.
public struct EdgeInsets: Hashable, Sendable {
    /// The room on each side. In a right-to-left list, left and right change places.
    public var top, left, bottom, right: CGFloat

    /// No room.
    public static let zero = EdgeInsets(top: 0, left: 0, bottom: 0, right: 0)

    /// Makes insets.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }
}

/// How a collection arranges its items. It scrolls vertically.
@MainActor public class CollectionViewLayout {
    /// The collection that uses the layout.
    public internal(set) weak var collectionView: CollectionView?
    /// The room around each section's items.
    public var sectionInset = EdgeInsets.zero { didSet { invalidateLayout() } }
    /// The size of items for which the delegate gives none.
    public var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }

    init() {}

    /// Asks for the sizes again.
    public func invalidateLayout() { collectionView?.invalidateGeometry() }

    func style(forWidth width: CGFloat) -> Arranger.Style { .rows }
}

/// Fills lines with items of any size.
public final class CollectionViewFlowLayout: CollectionViewLayout {
    /// The room between lines.
    public var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The least room between the items of a line.
    public var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }

    /// Makes a layout.
    public override init() {}

    override func style(forWidth width: CGFloat) -> Arranger.Style {
        .flow(lineSpacing: minimumLineSpacing, itemSpacing: minimumInteritemSpacing)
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

    override func style(forWidth width: CGFloat) -> Arranger.Style {
        .columns(
            count: Int(
                ((width + spacing) / max(preferredColumnWidth + spacing, 8)).rounded().clamped(from: 1, to: 500)),
            spacing: spacing)
    }
}
