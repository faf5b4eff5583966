import Foundation

/// The base class of ``TableView`` and ``CollectionView``.
///
/// A list has cells only for the items that are on screen or nearly so, and reuses them as it scrolls. This class
/// belongs to the main actor.
open class ListView: View {
    /// Whether the user can select items. The default is true.
    public var allowsSelection = true
    /// Whether the user can select several items with Ctrl and Shift. The default is false.
    public var allowsMultipleSelection = false
    /// Whether the list runs from right to left. With nil, which is the default, it follows the language.
    public var isRightToLeft: Bool? { didSet { setNeedsLayout() } }

    // The list itself only coordinates these parts. They hold identities, and `follow` tells them all of a change.
    private(set) lazy var model = ListModel(list: self)
    private(set) lazy var geometry = ListGeometry(list: self)
    private(set) lazy var sizes = ListSizes(list: self)
    private(set) lazy var measures = ListMeasures(list: self)
    private(set) lazy var sideways = SidewaysSections(list: self)
    private(set) lazy var cells = ListCells(list: self)
    private(set) lazy var selection = ListSelection(list: self)
    private(set) lazy var focus = ListFocus(list: self)
    private(set) lazy var placeholders = ListPlaceholders(list: self)
    private(set) lazy var source = ListSource(list: self)
    private(set) lazy var destination = ListDestination(list: self)
    private(set) lazy var keyboardAim = ListKeyboardAim(list: self)
    private(set) lazy var moves = ListMoves(list: self)
    private(set) lazy var outline = ListOutline(list: self)
    /// Fills a spare cell as a dragged item would look here, so that its gap can have that size. Nil if that is unknown.
    var sampleCell: (@MainActor (DragItem) -> ListCell?)?
    /// Whoever keeps the items in step with the list, and knows them by keys of its own.
    weak var itemKeeper: (any ItemKeys)?

    /// Set by the default of an optional method, which is how a missing one is noticed.
    var didUseDefault = false

    private lazy var dragInteraction = DragInteraction(delegate: source)
    private lazy var dropInteraction = DropInteraction(delegate: destination)

    package override init(frame: CGRect) {
        super.init(frame: frame)
        addInteraction(dragInteraction)
        addInteraction(dropInteraction)
    }

    /// Whether the user can start drags in the list.
    public var dragInteractionEnabled: Bool {
        get { dragInteraction.isEnabled }
        set {
            dragInteraction.isEnabled = newValue
            setNeedsLayout()
        }
    }

    /// Whether a drag that has items from this list is under way.
    public var hasActiveDrag: Bool { source.isActive }
    /// Whether a drag that the list can handle is over it.
    public var hasActiveDrop: Bool { dropInteraction.hoverCount > 0 }
    /// Whether the list shows something that the data source does not have.
    ///
    /// That is the case while a gap is open for a drag or a reorder, and while there are placeholders.
    public var hasUncommittedUpdates: Bool { destination.gap.isOpen || !placeholders.isEmpty }
    /// The number of sections in the list.
    public var numberOfSections: Int { snapshot.sections.count }

    /// Converts an index path of the data source to one that also counts the placeholders before the item.
    ///
    /// - Parameter indexPath: The place of an item, as the data source counts it.
    /// - Returns: Nil if the argument is nil or there is no such item.
    public func presentationIndexPath(forDataSourceIndexPath indexPath: IndexPath?) -> IndexPath? {
        guard let indexPath, let id = item(at: indexPath) else { return nil }
        return snapshot.shownPosition(of: id)?.path
    }

    /// Converts an index path that counts placeholders to the one that the data source uses.
    ///
    /// - Parameter indexPath: A place among all that the list shows, including placeholders.
    /// - Returns: Nil if the argument is nil, or if the place holds a placeholder or nothing.
    public func dataSourceIndexPath(forPresentationIndexPath indexPath: IndexPath?) -> IndexPath? {
        guard let indexPath else { return nil }
        return snapshot.position(atShown: Position(indexPath))?.path
    }

    /// Brings the cells up to date at once, rather than before the next frame is drawn.
    public func layoutIfNeeded() { cells.layOutIfNeeded() }

    open override func layoutSubviews() { geometry.listDidResize() }

    func setNeedsLayout(animated: Bool = false) { cells.setNeedsLayout(animated: animated) }

    package override func subviewDidChangeSize(_ subview: View) -> Bool {
        let wasMeasured = measures.distrust(subview)
        if wasMeasured, measures.isInUse { setNeedsLayout(animated: true) }
        return false
    }

    override var managesOwnFocus: Bool { true }
    override var movesSubviewsOften: Bool { true }
    package override var isLayingOut: Bool { cells.isLayingOut }
    override func layOutBeforeFrame() { layoutIfNeeded() }

    /// In reading order.
    package var shownViews: [View] { moves.movement.raisingHeldView(in: cells.viewsInOrder) }
    /// In reading order, placeholders included.
    package var shownCells: [ListCell] { cells.visible }

    var client: any ListClient { preconditionFailure("Use TableView or CollectionView") }

    /// Whether the items can change only through the list's own code, so that a reload finds them as they were.
    var ownsItsItems: Bool { false }

    /// Calls an optional method, and returns whether the app has implemented it.
    func isImplemented(_ call: () -> Void) -> Bool {
        // The app's method may itself lead to another such question.
        let enclosing = exchange(&didUseDefault, with: false)
        defer { didUseDefault = enclosing }
        call()
        return !didUseDefault
    }

    // MARK: Between index paths and identities

    var snapshot: ListSnapshot { model.snapshot }

    func item(at path: IndexPath) -> ItemID? { snapshot.item(at: Position(path)) }

    func path(of id: ItemID) -> IndexPath? { snapshot.position(of: id)?.path }

    func itemCount(in section: Int) -> Int {
        precondition(snapshot.sections.indices.contains(section), "The list has no section \(section)")
        return snapshot.count(in: section)
    }

    func visibleCell(at path: IndexPath) -> ListCell? { item(at: path).flatMap { cells.visibleCell(for: .item($0)) } }

    func restingFrame(at path: IndexPath) -> CGRect? { item(at: path).flatMap(geometry.restingFrame) }
}

extension ListView: ChoosesSpringTargets {
    func aimSpring(_ context: SpringLoadedInteractionContext) -> Bool {
        guard let id = cells.item(at: context.location(in: self)), let path = path(of: id) else { return false }
        context.targetView = cells[.item(id)]
        context.targetItem = path
        // An outline's own rows rest on others in order to open them, and must not select them.
        if hasActiveDrag, outline.item(of: id) != nil { return false }
        return source.dragState(of: id) == .none && client.shouldSpringLoad(path, context)
    }

    func springOpen(_ context: SpringLoadedInteractionContext) {
        guard let view = context.targetView, let id = cells.item(shownBy: view) else { return }
        outline.springs.open(id)
        choose(id, by: .replacing)
    }
}
