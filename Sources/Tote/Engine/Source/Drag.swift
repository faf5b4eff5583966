import Foundation

/// The source's side of one drag, from the lift until the user lets go.
package final class Drag: SourceSession {
    package enum Phase { case lifting, moving, ended }

    package let contact: ContactID
    package let pile: Pile
    package internal(set) var phase = Phase.lifting
    /// The window that the drag was last over.
    package private(set) var window: Window
    package private(set) var items: [DragItem] = []
    package var localContext: Any?
    package private(set) var isRestrictedToDraggingApplication = false
    /// Whether the press was held until the items lifted, rather than moved at once.
    package internal(set) var wasHeld = false
    /// False where the display server shows a cancel itself.
    package var showsFlightHome = true
    /// Whether the display server carries the drag and draws its pile.
    package var isSystemDrag = false { didSet { window.host?.setNeedsFrames() } }
    /// Called once, when the user lets go or the drag is cancelled.
    package var onEnd: (() -> Void)?
    /// What another app under the contact would do, or nil while the drag is over this one.
    package private(set) var outsideOperation: DropOperation?

    /// What came of the drag, once the user has let go.
    package internal(set) var outcome: DropOperation?

    let gate = LoadGate()
    let liftAnimator = Animator()
    let dimming = Dimming(to: View.dimmedAlpha)
    /// Every interaction that has contributed, in order.
    private(set) var sources: [DragInteraction] = []
    private(set) var sourceOfItem: [DragItem: DragInteraction] = [:]
    /// The destination's side. It refers back to this, so it is let go when the drag ends.
    package internal(set) var drop: Drop?
    /// The one view that a keyboard drag is over, whatever else lies at its place.
    weak var pinnedView: View?
    /// Whether a keyboard drag has yet to choose what is to spring open.
    var holdsSpringsBack = false
    private var sourceAllowsMove = true
    private var prefersFullSize = false

    init(contact: ContactID, at point: CGPoint, in window: Window) {
        self.contact = contact
        self.window = window
        pile = Pile(anchor: point, clock: window.clock)
        pile.onChange = { [weak self] in self?.window.host?.setNeedsFrames() }
    }

    package var allowsMoveOperation: Bool { sourceAllowsMove && !(drop?.isForcedCopy ?? false) }

    /// What would happen if the user let go now.
    package var operation: DropOperation { outsideOperation ?? drop?.operation ?? .cancel }

    /// Whether the window has anything for the drag where it is: a willing destination, a spring, or more to gather.
    package var isOverSomethingUseful: Bool {
        if operation.isAccepted || drop?.springs.isOverASpring(at: pile.anchor) == true { return true }
        return window.sources(at: pile.anchor).contains(where: \.isEnabled)
    }

    var isLifting: Bool { phase == .lifting && liftAnimator.isStarted }

    var allowsRivals: Bool { sources.first?.allowsSimultaneousRecognitionDuringLift ?? false }

    var isTransferCancelled: Bool { gate.progress.isCancelled }

    var permitsMove: Bool { sourceAllowsMove }

    package func location(in view: View) -> CGPoint { view.convert(pile.anchor, from: nil) }

    /// Returns false if the source has nothing to drag.
    func lift(from source: DragInteraction) -> Bool {
        let first = unseen(source.delegate?.dragInteraction(source, itemsForBeginning: self) ?? [])
        guard !first.isEmpty else { return false }
        sources = [source]
        window.engine.drags.append(self)
        take(first, from: source, animator: liftAnimator)
        return true
    }

    /// Asks a source what it would drag, without lifting it. Nil if that is nothing.
    func offer(of source: DragInteraction) -> SourceOffer? {
        guard let delegate = source.delegate else { return nil }
        items = delegate.dragInteraction(source, itemsForBeginning: self)
        guard !items.isEmpty else { return nil }
        let isRestricted = delegate.dragInteraction(source, sessionIsRestrictedToDraggingApplication: self)
        return SourceOffer(items: items, isRestricted: isRestricted)
    }

    func begin(at point: CGPoint) {
        guard phase == .lifting, let source = sources.first else { return }
        phase = .moving
        source.delegate?.dragInteraction(source, sessionWillBegin: self)
        if phase == .moving, let delegate = source.delegate {
            sourceAllowsMove = delegate.dragInteraction(source, sessionAllowsMoveOperation: self)
            isRestrictedToDraggingApplication = delegate.dragInteraction(
                source, sessionIsRestrictedToDraggingApplication: self)
            prefersFullSize = delegate.dragInteraction(source, prefersFullSizePreviewsFor: self)
        }
        guard phase == .moving else { return }
        drop = Drop(local: self)
        move(to: point, in: window)
        if phase == .moving { dimming.dim() }
    }

    /// Returns whether any of the items was new.
    func add(_ offered: [DragItem], from source: DragInteraction) -> Bool {
        let added = unseen(offered)
        guard phase == .moving, !added.isEmpty else { return false }
        if !sources.contains(where: { $0 === source }) { sources.append(source) }
        tellSources { $0.dragInteraction($1, session: self, willAdd: added, for: source) }
        guard phase == .moving else { return true }
        take(added, from: source, animator: Animator())
        drop?.itemsDidChange()
        refresh()
        if phase == .moving { dimming.dim() }
        return true
    }

    package func move(to point: CGPoint, in window: Window) {
        guard phase == .moving else { return }
        (pile.anchor, self.window, outsideOperation) = (point, window, nil)
        tellSources { if phase == .moving { $0.dragInteraction($1, sessionDidMove: self) } }
        refresh()
        if !isSystemDrag { window.host?.setNeedsFrames() }
    }

    /// The contact is over another app, which would perform `operation`, or over nothing.
    package func moveOutside(operation: DropOperation = .cancel) {
        guard phase == .moving else { return }
        outsideOperation = isRestrictedToDraggingApplication ? .cancel : operation
        drop?.leave()
        previewsDidChange()
    }

    /// Where the contact is while it is outside, measured from a window. A flight home starts there.
    package func locate(at point: CGPoint, from window: Window) {
        guard phase == .moving, outsideOperation != nil else { return }
        pile.anchor = point
        self.window = window
    }

    /// Asks the destination again, although the contact has not moved.
    package func refresh() {
        guard phase == .moving else { return }
        if outsideOperation == nil { drop?.move(to: pile.anchor, in: window) }
        previewsDidChange()
    }

    func previewsDidChange() {
        guard phase == .moving, let drop, !drop.isAsking else { return }
        let wantsFullSize = outsideOperation == nil && (prefersFullSize || drop.prefersFullSizePreview)
        pile.standsAside = outsideOperation == nil && drop.needsClearView
        pile.fly(items, operation: operation, wantsFullSize: wantsFullSize, in: window)
    }

    func tellSources(_ message: (any DragInteractionDelegate, DragInteraction) -> Void) {
        for source in sources {
            if let delegate = source.delegate { message(delegate, source) }
        }
    }

    private func unseen(_ offered: [DragItem]) -> [DragItem] {
        var seen = Set<DragItem>()
        return offered.filter { sourceOfItem[$0] == nil && seen.insert($0).inserted }
    }

    private func take(_ new: [DragItem], from source: DragInteraction, animator: Animator) {
        items += new
        for item in new { (item.gate, item.drag, sourceOfItem[item]) = (gate, self, source) }
        let previews = new.compactMap { item in
            source.delegate?.dragInteraction(source, previewForLifting: item, session: self).map {
                (item: item, preview: $0)
            }
        }
        guard phase != .ended else { return }
        pile.lift(previews, in: window)
        if !(source.delegate is any ShowsItsOwnAbsences) {
            for (_, preview) in previews { dimming.add(preview) }
        }
        source.delegate?.dragInteraction(source, willAnimateLiftWith: animator, session: self)
        animator.start()
        window.clock.after(window.clock.animationDuration) { if !animator.isReversed { animator.finish(at: .end) } }
    }
}
