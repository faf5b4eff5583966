import Foundation

// All that a control may ask of the engine, and all that the engine asks of a control, beyond the public API.

/// A drag, as a control that is its source sees it.
@MainActor protocol SourceSession: DragSession {
    var contact: ContactID { get }
    /// Whether the items have risen, but not yet moved.
    var isLifting: Bool { get }
    /// What would happen if the user let go now.
    var operation: DropOperation { get }
    /// What came of the drag, once the user has let go.
    var outcome: DropOperation? { get }
    /// Whether the drop's loads were cancelled, or the drop was undone while they ran.
    var isTransferCancelled: Bool { get }
    /// Every interaction that has contributed, in order.
    var sources: [DragInteraction] { get }
    /// Asks the destination again, although the contact has not moved.
    func refresh()
    /// Lets a keyboard drag's previews follow a place that has moved. The point is in the window.
    func glide(to point: CGPoint)
}

/// A drag, as a control that it is over sees it.
@MainActor protocol DestinationSession: DropSession {
    /// Nil for another app's drag.
    var contact: ContactID? { get }
    var window: Window { get }
    /// What would happen if the user let go now.
    var operation: DropOperation { get }
    /// Whether the destination scrolls so fast that anything animated would lag behind the drag.
    var isScrollingFast: Bool { get }
    /// The drop's step of undo, once the user has let go.
    var step: OpenStep? { get }
    /// What a proposed operation comes to in this drag.
    func permitted(_ proposed: DropOperation) -> DropOperation
    /// The size of a dropped item's preview, or nil if it has none.
    func previewSize(of item: DragItem) -> CGSize?
    /// Asks the destination again, as when its content has moved under the drag.
    func refresh()
}

extension DragSession {
    /// Nil only for a session that Tote did not make.
    var forSource: (any SourceSession)? { self as? Drag }
}

extension DropSession {
    /// Nil only for a session that Tote did not make.
    var forDestination: (any DestinationSession)? { self as? Drop }

    /// Whether the destination has asked for any item's data.
    var hasBegunLoading: Bool {
        guard let drop = self as? Drop else { return false }
        return drop.gate.loadCount > 0
    }
}

/// A delegate that shows by itself which of its items are away, or have yet to land.
protocol ShowsItsOwnAbsences {}

/// A drag delegate whose items are mostly out of sight, so that it need not be asked for thousands of previews.
@MainActor protocol KnowsWhatIsInSight: DragInteractionDelegate {
    func itemsInSight(among items: [DragItem], of session: any DragSession) -> [DragItem]
}

/// A source's delegate that has many items in one view.
@MainActor protocol KnowsWhatIsAway: ShowsItsOwnAbsences {
    /// The point is in the source's view.
    func isItemAway(at point: CGPoint) -> Bool
}

/// A source's delegate that must hear when a lift is let go before it moves, since no session begins or ends then.
@MainActor protocol HearsOfLowering {
    /// Called once the previews know their way back.
    func liftWasLowered(_ session: any DragSession)
}

/// A source's delegate that takes the errors of items which another app has asked for, in place of its view.
@MainActor package protocol HearsOfFailedItems {
    func itemDidFail(_ error: any Error, named name: String?)
}

/// A source's delegate whose items can't be copied, so that Ctrl changes nothing.
protocol OnlyMoves {}

/// A source's delegate that can rearrange its own items.
@MainActor protocol ReordersInPlace {
    /// Whether a press lifts at once, with no hold. The point is in the source's view.
    func isHandle(at point: CGPoint) -> Bool
    /// Whether a drag is for the source's view alone. It then gains no items, and aims there wherever it is.
    func confines(_ session: any DragSession) -> Bool
}

extension DragInteraction {
    func hasHandle(atPointInWindow point: CGPoint) -> Bool {
        guard isEnabled, let view, let delegate = delegate as? any ReordersInPlace else { return false }
        return delegate.isHandle(at: view.convert(point, from: nil))
    }

    fileprivate func confines(_ drag: Drag) -> Bool { (delegate as? any ReordersInPlace)?.confines(drag) == true }
}

extension Drag {
    /// If so, it stays with its view even beyond the window's edge, where a user pulls it to scroll faster.
    package var isConfined: Bool { confiningView != nil }

    /// The view that the drag can't leave, if there is one.
    var confiningView: View? {
        guard let source = sources.first, source.confines(self) else { return nil }
        return source.view
    }
}

/// A source's delegate whose widget has a drag of its own, which must not start when Tote's is refused.
@MainActor protocol HasRivalDrag {
    /// Called before the widget has seen the press.
    func pressWillReachWidget()
    /// Whether the widget would start its own drag from a point of the window.
    func widgetWouldDrag(from point: CGPoint) -> Bool
}

extension DragInteraction {
    var rival: (any HasRivalDrag)? { delegate as? any HasRivalDrag }
}

/// A destination's delegate that may have nobody behind it to take a drop.
@MainActor protocol MayIgnoreDrops {
    var takesDrops: Bool { get }
}

extension DropInteraction {
    var takesDrops: Bool {
        guard let delegate = delegate as? any MayIgnoreDrops else { return true }
        return delegate.takesDrops
    }
}

/// A destination that defers some of its answers, and must give them before the user's release is judged.
@MainActor protocol SettlesBeforeDrop {
    func settleBeforeDrop()
}

/// A view that chooses by itself what a standard spring opens inside it.
@MainActor protocol ChoosesSpringTargets: View {
    /// Sets the context's target, and returns whether there is one.
    func aimSpring(_ context: SpringLoadedInteractionContext) -> Bool
    func springOpen(_ context: SpringLoadedInteractionContext)
}

/// The places inside a view that the arrow keys step through.
@MainActor protocol KeyboardPlaces: AnyObject {
    /// Where the focused item is.
    var pickUpPoint: CGPoint? { get }
    /// Chooses a place: the first one if `key` is nil. Returns where it is.
    func aim(_ key: Key.Name?, for session: any SourceSession) -> CGPoint
    /// Whether the view is worth a stop although its first place refuses the drag, as a drag's own place does.
    func mayAcceptElsewhere(_ session: any SourceSession) -> Bool
    /// The chosen place, counted from one.
    var spokenPlace: (position: Int, count: Int)? { get }
    /// The part that a drop would go into, if it is not the view as a whole.
    var targetedPart: View? { get }
}

/// Places whose items may take no focus, so that the view takes it as a whole and the arrows choose what to pick up.
@MainActor protocol ChoosesSourceByKeys: KeyboardPlaces {
    /// Takes the focus, if that is the only way to the items. Returns whether it has.
    func beginChoosing() -> Bool
    /// Returns whether the key has chosen anything.
    func chooseSource(by key: Key) -> Bool
}

private final class LentPlaces {
    weak var places: (any KeyboardPlaces)?

    init(_ places: any KeyboardPlaces) { self.places = places }
}

extension View {
    /// The view itself, or what a control has set to speak for a toolkit's widget. That is held weakly.
    var keyboardPlaces: (any KeyboardPlaces)? {
        get { self[attached: LentPlaces.self]?.places ?? self as? any KeyboardPlaces }
        set { self[attached: LentPlaces.self] = newValue.map(LentPlaces.init) }
    }
}

extension DragItem {
    /// The interaction that the item was lifted from, while its drag lasts.
    var source: DragInteraction? { drag?.sourceOfItem[self] }
}

extension View {
    /// For a view that is about to show something else: no drag keeps it, or anything inside it, dimmed.
    func leaveDrags() {
        for drag in window?.engine.drags ?? [] { drag.dimming.forgetViews(inside: self) }
    }

    /// Starts a keyboard drag from this view. Returns whether it had anything to drag.
    func pickUpByKeyboard() -> Bool {
        guard let window else { return false }
        return window.pickUpByKeyboard(fromFirstOf: [self])
    }

    /// What a keyboard drag from this view would hold. Nil if that is nothing.
    func offerWithoutLifting() -> SourceOffer? {
        guard let window else { return nil }
        for (source, point) in KeyboardDrag.sources(in: [self]) {
            if source.delegate is any OnlyMoves { continue }
            let drag = Drag(contact: .keyboard, at: point, in: window)
            if let offer = drag.offer(of: source), !source.confines(drag) { return offer }
        }
        return nil
    }
}

/// What a source would drag.
struct SourceOffer {
    let items: [DragItem]
    /// Whether the items are kept from other apps.
    let isRestricted: Bool
}

extension Window {
    /// Whether a drag is lifting or moving, in this window or another of the app's.
    var isAppDragging: Bool { !engine.drags.isEmpty }

    /// Starts a keyboard drag from the first view that has anything to drag. Returns whether one had.
    func pickUpByKeyboard(fromFirstOf views: [View]) -> Bool { engine.keyboard.pickUp(from: views, in: self) }
}
