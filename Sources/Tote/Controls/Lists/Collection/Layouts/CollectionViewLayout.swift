import Foundation

/// How a collection arranges its items. Use one of Tote's layouts, or write a subclass.
///
/// A subclass works out its frames in ``prepare()``, and overrides ``collectionViewContentSize``,
/// ``layoutAttributesForElements(in:)`` and ``layoutAttributesForItem(at:)``. It is only ever asked about the data
/// source's items, from left to right. The collection makes room for gaps and placeholders, and mirrors the result.
@MainActor open class CollectionViewLayout {
    /// The collection that uses the layout.
    public internal(set) weak var collectionView: CollectionView?
    /// The room around each section's items.
    public var sectionInset = EdgeInsets.zero { didSet { invalidateLayout() } }
    /// The size of items for which the delegate gives none.
    public var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }

    private var decorationClasses: [String: CollectionReusableView.Type] = [:]
    private var isPreparing = false

    /// Makes a layout.
    public init() {}

    /// Always fails, since there are no storyboards.
    public init?(coder: NSCoder) { return nil }

    /// Asks for the sizes again. The collection calls it too before each ``prepare()``, so an override can empty a
    /// cache. An override must call `super`.
    open func invalidateLayout() {
        if !isPreparing { collectionView?.geometry.invalidate() }
    }

    /// Called before the layout is first asked anything, and again once it is out of date.
    open func prepare() {}

    /// The size of all the content. If only its width exceeds the collection's, the collection scrolls sideways.
    open var collectionViewContentSize: CGSize { collectionView?.contentSize ?? .zero }

    /// The cells and the other views that reach into a rectangle.
    open func layoutAttributesForElements(in rect: CGRect) -> [CollectionViewLayoutAttributes]? {
        collectionView?.layoutAttributes(in: rect)
    }

    /// Where an item lies.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        collectionView?.layoutAttributesForItem(at: indexPath)
    }

    /// Where a section's supplementary view lies. A drop into an empty section opens its gap after the header.
    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> CollectionViewLayoutAttributes?
    { collectionView?.layoutAttributesForSupplementaryElement(ofKind: elementKind, at: indexPath) }

    /// Whether scrolling to these bounds puts the layout out of date. By default, false. A new width always does.
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    /// Says which class to make for a kind of decoration: a view that the data source is not asked for.
    public func register(_ viewClass: CollectionReusableView.Type?, forDecorationViewOfKind elementKind: String) {
        decorationClasses[elementKind] = viewClass
    }

    // MARK: What the collection asks

    final func prepareAnew() {
        isPreparing = true
        defer { isPreparing = false }
        invalidateLayout()
        prepare()
    }

    final func isDecoration(_ kind: String) -> Bool { kind == ListCardView.kind || decorationClasses[kind] != nil }

    /// Nil unless the kind is a decoration's.
    final func makeDecoration(ofKind kind: String) -> View? {
        let view = kind == ListCardView.kind ? ListCardView() : decorationClasses[kind]?.init(frame: .zero)
        view?.isUserInteractionEnabled = false
        return view
    }

    func makeLayout(for content: LayoutContent) -> any ListLayout { makeWrittenLayout(for: content) }

    /// Whether what `makeLayout` returns can follow a change to the items, and need not be made anew.
    var followsEdits: Bool { false }

    /// Whether the layout must be made anew when the list's length along its axis changes, and not only its breadth.
    var dependsOnLength: Bool { !followsEdits }

    /// Whether the delegate is asked for the items' sizes.
    var asksForSizes: Bool { followsEdits }

    /// What a section's cells are taken to measure until they are measured. Nil if they are not.
    func estimatedSize(ofItemsIn section: Int) -> CGSize? { nil }

    /// Which sides of a section's cells the list must measure.
    func fitting(ofItemsIn section: Int) -> Fitting { .fixed }

    /// Which sides of a supplementary view the list must measure.
    func fitting(ofSupplement kind: String, in section: Int) -> Fitting { .fixed }

    /// How a section's cells are drawn as the rows of a list. Nil if they are tiles.
    func rowLook(in section: Int) -> RowLook? { nil }

    final func showsRows(in section: Int) -> Bool { rowLook(in: section) != nil }

    /// Whether an item stands for its section's header.
    func isHeader(_ indexPath: IndexPath) -> Bool { false }
}
