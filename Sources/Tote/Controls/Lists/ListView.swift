import Foundation

/// What ``TableView`` and ``CollectionView`` share. Only the cells that show are alive.
open class ListView: View, ChoosesSpringTargets {
    /// Whether a click or a tap selects.
    public var allowsSelection = true
    /// Whether Ctrl and Shift select several items.
    public var allowsMultipleSelection = false
    /// Forces the direction of the layout. Nil, the default, follows the language.
    public var isRightToLeft: Bool? { didSet { setNeedsLayout() } }

    var contents = ListContents()
    var hasLoaded = false
    var cachedGeometry: ListGeometry?
    var batch: (changes: ListChanges, depth: Int, completions: [(Bool) -> Void]) = (ListChanges(), 0, [])
    var selection = ListSelection()
    var display = ListDisplay()
    /// In reading order.
    package internal(set) var shownViews: [View] = []
    private(set) lazy var source = ListSource(list: self)
    private(set) lazy var destination = ListDestination(list: self)
    private lazy var dragInteraction = DragInteraction(delegate: source)
    private lazy var dropInteraction = DropInteraction(delegate: destination)

    package override init(frame: CGRect) {
        super.init(frame: frame)
        addInteraction(dragInteraction)
        addInteraction(dropInteraction)
    }

    /// Whether drags can start here.
    public var dragInteractionEnabled: Bool {
        get { dragInteraction.isEnabled }
        set { dragInteraction.isEnabled = newValue }
    }

    /// Whether a drag that began here is under way.
    public var hasActiveDrag: Bool { source.isActive }
    /// Whether a drag is over the list.
    public var hasActiveDrop: Bool { dropInteraction.hoverCount > 0 }
    /// Whether the list shows something that the data source does not have: a reorder, a gap or placeholders.
    public var hasUncommittedUpdates: Bool { destination.gap != nil || !contents.allPlaceholders.isEmpty }
    /// How many sections there are.
    public var numberOfSections: Int { loadedContents.counts.count }
    /// The size of all the content.
    public var contentSize: CGSize {
        CGSize(width: allocatedSize.width, height: geometry.height + destination.extraHeight)
    }

    /// How far the list is scrolled.
    public var contentOffset: CGPoint {
        get { scrollOffset }
        set {
            let y = newValue.y.clamped(from: 0, to: contentSize.height - allocatedSize.height)
            guard y != scrollOffset.y else { return }
            scrollOffset.y = y
            setNeedsLayout()
            destination.contentDidMove()
        }
    }

    /// Where an item shows, counting the placeholders ahead of it.
    public func presentationIndexPath(forDataSourceIndexPath indexPath: IndexPath?) -> IndexPath? {
        indexPath.flatMap { loadedContents.shown(.item(Slot($0))) }?.path
    }

    /// The data source's index for what shows at a place, or nil for a placeholder.
    public func dataSourceIndexPath(forPresentationIndexPath indexPath: IndexPath?) -> IndexPath? {
        guard let shown = indexPath.map(Slot.init), (0..<numberOfSections).contains(shown.section),
            (0..<contents.shownCount(in: shown.section)).contains(shown.item)
        else { return nil }
        return contents.entry(at: shown).slot?.path
    }

    open override func layoutSubviews() {
        if cachedGeometry != nil, display.width != allocatedSize.width {
            invalidateGeometry()
        } else {
            setNeedsLayout()
        }
    }

    override var managesOwnFocus: Bool { true }
    override var movesSubviewsOften: Bool { true }
    package override var isLayingOut: Bool { display.isLayingOut }
    override func layOutBeforeFrame() { layoutIfNeeded() }

    func aimSpring(_ context: SpringLoadedInteractionContext) -> Bool {
        guard let slot = slot(at: context.location(in: self)) else { return false }
        (context.targetView, context.targetItem) = (display.views[.item(slot)], slot.path)
        return source.state(of: slot) == .none && client.shouldSpringLoad(slot.path, context)
    }

    func springOpen(_ context: SpringLoadedInteractionContext) {
        guard let slot = display.views.first(where: { $0.value === context.targetView })?.key.slot else { return }
        choose(slot, toggling: false, extending: false)
    }

    /// The table's or collection's delegates, in one spelling.
    var client: any ListClient { preconditionFailure("Use TableView or CollectionView") }

    var loadedContents: ListContents {
        if !hasLoaded, batch.depth == 0 { (contents, hasLoaded) = (ListContents(counts: client.counts()), true) }
        return contents
    }
}

/// What the list engine asks of an app.
@MainActor protocol ListClient {
    func counts() -> [Int]
    func cell(at path: IndexPath) -> ListCell
    func header(for section: Int) -> View?
    func headerHeight(for section: Int) -> CGFloat
    var insets: EdgeInsets { get }
    func style(forWidth width: CGFloat) -> Arranger.Style
    var defaultSize: CGSize { get }
    /// Nil if every item has the default size.
    var sizes: ((IndexPath) -> CGSize)? { get }
    func didChangeSelection(of path: IndexPath, isSelected: Bool)
    func performPrimaryAction(at path: IndexPath)
    func shouldSpringLoad(_ path: IndexPath, _ context: SpringLoadedInteractionContext) -> Bool

    func itemsForBeginning(_ session: any DragSession, at path: IndexPath) -> [DragItem]
    func itemsForAdding(to session: any DragSession, at path: IndexPath, point: CGPoint) -> [DragItem]
    func previewParameters(at path: IndexPath, isDrop: Bool) -> DragPreviewParameters?
    func dragWillBegin(_ session: any DragSession)
    func dragDidEnd(_ session: any DragSession)
    func allowsMove(_ session: any DragSession) -> Bool
    func isRestricted(_ session: any DragSession) -> Bool

    var hasDropDelegate: Bool { get }
    func canHandle(_ session: any DropSession) -> Bool
    func dropDidEnter(_ session: any DropSession)
    func proposal(for session: any DropSession, at path: IndexPath?) -> ListDropProposal
    func dropDidExit(_ session: any DropSession)
    func dropDidEnd(_ session: any DropSession)
    /// How long the pointer must rest before cells make way.
    var reorderingPause: TimeInterval { get }
    func perform(_ drop: ListDrop)
}
