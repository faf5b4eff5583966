import Foundation

/// A layout that fills one line after another with items of any size.
///
/// A subclass may override `prepare()` to set the properties to suit the collection's size. It can't change the frames
/// of the items. This class belongs to the main actor.
open class CollectionViewFlowLayout: CollectionViewLayout {
    /// A value for ``estimatedItemSize`` that makes the cells size themselves, with `itemSize` as the estimate.
    public nonisolated static let automaticSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: CGFloat.greatestFiniteMagnitude)

    /// A smaller estimate would have thousands of cells made for one screen, before any of them is measured.
    private static let smallestEstimate: CGFloat = 24

    /// The direction in which the collection scrolls. The lines of items run across that direction.
    public var scrollDirection = CollectionView.ScrollDirection.vertical { didSet { invalidateLayout() } }
    /// The distance between lines of items, in points, unless the delegate gives another.
    public var minimumLineSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The least distance between neighbouring items of a line, in points, unless the delegate gives another.
    public var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidateLayout() } }
    /// The size, in points, to assume for a self-sizing cell until it is measured.
    ///
    /// With the default of zero, cells are not measured. With any other value, each cell is measured with
    /// `sizeThatFits` when it becomes visible.
    public var estimatedItemSize = CGSize.zero { didSet { invalidateLayout() } }
    /// The size of a section's header, in points, unless the delegate gives another.
    ///
    /// Only the length along the scroll direction is used.
    public var headerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }
    /// The size of a section's footer, in points, unless the delegate gives another.
    ///
    /// Only the length along the scroll direction is used.
    public var footerReferenceSize = CGSize.zero { didSet { invalidateLayout() } }
    /// Whether a header stays at the edge of the visible area for as long as any of its section is visible.
    public var sectionHeadersPinToVisibleBounds = false { didSet { invalidateLayout() } }
    /// Whether a footer stays at the edge of the visible area for as long as any of its section is visible.
    public var sectionFootersPinToVisibleBounds = false { didSet { invalidateLayout() } }

    /// Creates a layout that scrolls vertically, with 10 points between items and between lines.
    public override init() { super.init() }

    /// Always returns nil, since Tote can't load a layout from an archive.
    ///
    /// It exists so that subclasses written for iOS compile.
    ///
    /// - Parameter coder: The decoder, which is not used.
    public override init?(coder: NSCoder) { super.init(coder: coder) }

    // The collection does not ask these, so an override must not compile.

    public final override var collectionViewContentSize: CGSize { super.collectionViewContentSize }

    public final override func layoutAttributesForElements(in rect: CGRect) -> [CollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)
    }

    public final override func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        super.layoutAttributesForItem(at: indexPath)
    }

    public final override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> CollectionViewLayoutAttributes?
    { super.layoutAttributesForSupplementaryView(ofKind: elementKind, at: indexPath) }

    override var followsEdits: Bool { true }

    override func makeLayout(for content: LayoutContent) -> any ListLayout {
        let ends = SectionEnds(
            pinsHeaders: sectionHeadersPinToVisibleBounds, pinsFooters: sectionFootersPinToVisibleBounds)
        return FlowLayout.along(scrollDirection.axis, of: content, ends: ends, spacing: spacing(in:))
    }

    override func estimatedSize(ofItemsIn section: Int) -> CGSize? {
        guard estimatedItemSize != .zero else { return nil }
        let size = estimatedItemSize == Self.automaticSize ? itemSize : estimatedItemSize
        return CGSize(width: max(size.width, Self.smallestEstimate), height: max(size.height, Self.smallestEstimate))
    }

    override func fitting(ofItemsIn section: Int) -> Fitting { estimatedItemSize == .zero ? .fixed : .both }

    /// The length of a header or a footer. Nil if neither the delegate nor the layout gives one.
    final func referenceLength(ofKind kind: String, in section: Int) -> CGFloat? {
        let isHeader = kind == SupplementKind.header
        if let collection = collectionView, let delegate = collection.delegate {
            var size = CGSize.zero
            let isGiven = collection.isImplemented {
                size =
                    isHeader
                    ? delegate.collectionView(collection, layout: self, referenceSizeForHeaderInSection: section)
                    : delegate.collectionView(collection, layout: self, referenceSizeForFooterInSection: section)
            }
            if isGiven { return scrollDirection.axis.length(of: size) }
        }
        let length = scrollDirection.axis.length(of: isHeader ? headerReferenceSize : footerReferenceSize)
        return length > 0 ? length : nil
    }

    private func spacing(in section: Int) -> FlowLayout.Spacing {
        // The app may have removed sections that it has yet to announce, and must not be asked about those.
        guard let collection = collectionView, let delegate = collection.delegate,
            section < collection.client.sectionCount
        else {
            return FlowLayout.Spacing(insets: sectionInset, lines: minimumLineSpacing, items: minimumInteritemSpacing)
        }
        return FlowLayout.Spacing(
            insets: delegate.collectionView(collection, layout: self, insetForSectionAt: section),
            lines: delegate.collectionView(collection, layout: self, minimumLineSpacingForSectionAt: section),
            items: delegate.collectionView(collection, layout: self, minimumInteritemSpacingForSectionAt: section))
    }
}
