import Foundation

/// The base class of the objects that arrange a collection's items.
///
/// Use one of Tote's layouts, or write a subclass. A subclass works out its frames in ``prepare()``, and overrides
/// ``collectionViewContentSize``, ``layoutAttributesForElements(in:)`` and ``layoutAttributesForItem(at:)``.
///
/// A subclass places only the data source's items, and always from left to right. The collection makes room for gaps
/// and placeholders, and mirrors the result for right-to-left languages. This class belongs to the main actor.
@MainActor open class CollectionViewLayout {
    /// The collection that uses the layout, or nil until the layout is given to one.
    public internal(set) weak var collectionView: CollectionView?
    /// The margins around each section's items, in points. A compositional layout does not use them.
    public var sectionInset = EdgeInsets.zero { didSet { invalidateLayout() } }
    /// The size of an item, in points, unless the delegate gives another.
    public var itemSize = CGSize(width: 50, height: 50) { didSet { invalidateLayout() } }

    private var decorationClasses: [String: CollectionReusableView.Type] = [:]
    private var isPreparing = false

    /// Creates a layout that belongs to no collection yet.
    public init() {}

    /// Always returns nil, since Tote can't load a layout from an archive.
    ///
    /// It exists so that subclasses written for iOS compile.
    ///
    /// - Parameter coder: The decoder, which is not used.
    public init?(coder: NSCoder) { return nil }

    /// Marks the layout as out of date, so that the collection asks for the sizes and frames again.
    ///
    /// The collection also calls this before each ``prepare()``, so an override can empty a cache. An override must
    /// call `super`.
    open func invalidateLayout() {
        if !isPreparing { collectionView?.geometry.invalidate() }
    }

    /// Gives a subclass the chance to work out its frames.
    ///
    /// The collection calls this before it first asks the layout anything, and again whenever the layout is out of
    /// date. The default does nothing.
    open func prepare() {}

    /// The size of all the content, in points.
    ///
    /// If it is wider than the collection but not taller, the collection scrolls sideways.
    open var collectionViewContentSize: CGSize { collectionView?.contentSize ?? .zero }

    /// Returns the attributes of the cells and other views that intersect a rectangle.
    ///
    /// The collection asks as it scrolls and as a drag moves, so keep an override quick.
    ///
    /// - Parameter rect: An area in the coordinates of the collection's content.
    /// - Returns: The attributes. Nil counts as an empty array.
    open func layoutAttributesForElements(in rect: CGRect) -> [CollectionViewLayoutAttributes]? {
        collectionView?.layoutAttributes(in: rect)
    }

    /// Returns the attributes of an item's cell, or nil if there is no such item.
    ///
    /// - Parameter indexPath: The index path of the item, as the data source counts it.
    open func layoutAttributesForItem(at indexPath: IndexPath) -> CollectionViewLayoutAttributes? {
        collectionView?.layoutAttributesForItem(at: indexPath)
    }

    /// Returns the attributes of a section's supplementary view, or nil if it has no such view.
    ///
    /// The collection asks for the header so that a drag over an empty section can open its gap after it.
    ///
    /// - Parameters:
    ///   - elementKind: The kind of the view, such as `CollectionView.elementKindSectionHeader`.
    ///   - indexPath: The view's section, with an item index of 0.
    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> CollectionViewLayoutAttributes?
    { collectionView?.layoutAttributesForSupplementaryElement(ofKind: elementKind, at: indexPath) }

    /// Returns whether scrolling makes the layout out of date.
    ///
    /// The collection asks when it has scrolled, and the default returns false. A change of the collection's width
    /// always makes the layout out of date.
    ///
    /// - Parameter newBounds: The visible area after scrolling, in the coordinates of the collection's content.
    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    /// Registers the class for a kind of decoration view, which the layout creates without asking the data source.
    ///
    /// - Parameters:
    ///   - viewClass: The class of the views, or nil to remove the registration.
    ///   - elementKind: A name of your choice, which the views' attributes or decoration items also use.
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
