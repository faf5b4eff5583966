import Foundation

/// The source's side of one drag, from the lift until the user lets go.
///
/// Any delegate may end the drag from inside a callback, so each step checks the phase again after it has called one.
package final class Drag: SourceSession {
    package let contact: ContactID
    package let pile: Pile
    package private(set) var phase = Phase.lifting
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
    /// The destination's side. It refers back to this, so it is let go when the drag ends.
    package internal(set) var drop: Drop?

    let gate = LoadGate()
    let liftAnimator = Animator()
    let dimming = Dimming(to: View.dimmedAlpha)
    /// Every interaction that has contributed, in order.
    private(set) var sources: [DragInteraction] = []
    private(set) var sourceOfItem: [DragItem: DragInteraction] = [:]
    private(set) var sourceAllowsMove = true
    /// The one view that a keyboard drag is over, whatever else lies at its place.
    weak var pinnedView: View?
    /// Whether a keyboard drag has yet to choose what is to spring open.
    var holdsSpringsBack = false
    private var sourcePrefersFullSize = false

    init(contact: ContactID, at point: CGPoint, in window: Window) {
        self.contact = contact
        self.window = window
        pile = Pile(anchor: point, clock: window.clock)
        pile.onChange = { [weak self] in self?.window.host?.setNeedsFrames() }
    }

    package var isMoving: Bool { phase.isMoving }

    package var allowsMoveOperation: Bool { drop?.allowsMoveOperation ?? sourceAllowsMove }

    /// What would happen if the user let go now.
    package var operation: DropOperation {
        if case .outside(let operation) = phase { return operation }
        return drop?.operation ?? .cancel
    }

    /// What came of the drag, once the user has let go.
    package var outcome: DropOperation? {
        guard case .ended(let operation) = phase else { return nil }
        return operation
    }

    /// Whether the window has anything for the drag where it is: a willing destination, a spring, or more to gather.
    package var isOverSomethingUseful: Bool {
        if operation.isAccepted { return true }
        if let drop, drop.springs.isOverASpring(at: pile.anchor) { return true }
        return window.sources(at: pile.anchor).contains(where: \.isEnabled)
    }

    var isLifting: Bool { phase == .lifting && liftAnimator.isStarted }

    /// Whether other gestures may go on during the lift.
    var allowsOtherGestures: Bool { sources.first?.allowsSimultaneousRecognitionDuringLift == true }

    var canBeCopied: Bool { !(sources.first?.delegate is any OnlyMoves) }

    var isTransferCancelled: Bool { gate.progress.isCancelled }

    package func location(in view: View) -> CGPoint { view.convert(pile.anchor, from: nil) }

    func advance(_ event: Phase.Event) { phase = phase.after(event) }

    func tellSources(_ message: (any DragInteractionDelegate, DragInteraction) -> Void) {
        for source in sources {
            if let delegate = source.delegate { message(delegate, source) }
        }
    }

    // MARK: Lifting and adding

    /// Returns false if the source has nothing to drag.
    func lift(from source: DragInteraction) -> Bool {
        let offered = source.delegate?.dragInteraction(source, itemsForBeginning: self) ?? []
        let first = newItems(among: offered)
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

    /// Returns whether any of the items was new.
    func add(_ offered: [DragItem], from source: DragInteraction) -> Bool {
        let added = newItems(among: offered)
        guard isMoving, !added.isEmpty else { return false }
        if !sources.contains(where: { $0 === source }) { sources.append(source) }
        tellSources { $0.dragInteraction($1, session: self, willAdd: added, for: source) }
        guard isMoving else { return true }
        take(added, from: source, animator: Animator())
        drop?.itemsDidChange()
        refresh()
        if isMoving { dimming.dim() }
        return true
    }

    private func newItems(among offered: [DragItem]) -> [DragItem] {
        var seen = Set<ObjectIdentifier>(minimumCapacity: offered.count)
        return offered.filter { item in
            let isFirstOfItsKind = seen.insert(ObjectIdentifier(item)).inserted
            return isFirstOfItsKind && sourceOfItem[item] == nil
        }
    }

    private func take(_ new: [DragItem], from source: DragInteraction, animator: Animator) {
        items += new
        sourceOfItem.reserveCapacity(items.count)
        for item in new {
            item.gate = gate
            item.drag = self
            sourceOfItem[item] = source
        }
        if contact == .keyboard, new.count == 1, let described = source.chosenDescriptor {
            new[0].spokenName = described.name
        }
        let lifted = liftPreviews(of: new, from: source)
        guard !phase.isOver else { return }
        pile.lift(lifted, in: window)
        if !(source.delegate is any ShowsItsOwnAbsences) {
            for entry in lifted { dimming.add(entry.preview) }
        }
        source.delegate?.dragInteraction(source, willAnimateLiftWith: animator, session: self)
        animator.start()
        window.clock.after(window.clock.animationDuration) {
            // A lift that is lowered finishes when its way back does.
            if !animator.isReversed { animator.finish(at: .end) }
        }
    }

    private func liftPreviews(of items: [DragItem], from source: DragInteraction) -> [Pile.LiftedItem] {
        let candidates = (source.delegate as? any KnowsWhatIsInSight)?.itemsInSight(among: items, of: self) ?? items
        return candidates.compactMap { item in
            let preview = source.delegate?.dragInteraction(source, previewForLifting: item, session: self)
            guard let preview else { return nil }
            return Pile.LiftedItem(item: item, preview: preview)
        }
    }

    // MARK: Moving

    func begin(at point: CGPoint) {
        guard phase == .lifting, let source = sources.first else { return }
        advance(.begin)
        source.delegate?.dragInteraction(source, sessionWillBegin: self)
        guard isMoving else { return }
        askForTerms(of: source)
        guard isMoving else { return }
        drop = Drop(local: self)
        move(to: point, in: window)
        if isMoving { dimming.dim() }
    }

    /// The first source's answers hold for the whole drag.
    private func askForTerms(of source: DragInteraction) {
        guard let delegate = source.delegate else { return }
        sourceAllowsMove = delegate.dragInteraction(source, sessionAllowsMoveOperation: self)
        isRestrictedToDraggingApplication = delegate.dragInteraction(
            source, sessionIsRestrictedToDraggingApplication: self)
        sourcePrefersFullSize = delegate.dragInteraction(source, prefersFullSizePreviewsFor: self)
    }

    package func move(to point: CGPoint, in window: Window) {
        guard isMoving else { return }
        advance(.moveInside)
        pile.anchor = point
        self.window = window
        tellSources { delegate, source in
            if isMoving { delegate.dragInteraction(source, sessionDidMove: self) }
        }
        refresh()
        if !isSystemDrag { window.host?.setNeedsFrames() }
    }

    func glide(to point: CGPoint) {
        guard isMoving, point != pile.anchor else { return }
        pile.glide(to: point)
        previewsDidChange()
    }

    /// The contact is over another app, which would perform `operation`, or over nothing.
    package func moveOutside(operation: DropOperation = .cancel) {
        guard isMoving else { return }
        let permitted = isRestrictedToDraggingApplication ? .cancel : operation
        advance(.moveOutside(permitted))
        drop?.leave()
        previewsDidChange()
    }

    /// Where the contact is while it is outside, measured from a window. A flight home starts there.
    package func locate(at point: CGPoint, from window: Window) {
        guard case .outside = phase else { return }
        pile.anchor = point
        self.window = window
    }

    /// Asks the destination again, although the contact has not moved.
    package func refresh() {
        if phase == .inside { drop?.move(to: pile.anchor, in: window) }
        previewsDidChange()
    }

    func previewsDidChange() {
        // While the destination is being asked, its last answer is out of date. The previews follow its next one.
        guard isMoving, let drop, !drop.phase.isAsking else { return }
        let isInside = phase == .inside
        let prefersFullSize = sourcePrefersFullSize || drop.phase.answer.prefersFullSizePreview
        pile.standsAside = isInside && drop.needsClearView
        let wantsFullSize = isConfined || (isInside && prefersFullSize)
        pile.fly(items, operation: operation, wantsFullSize: wantsFullSize, in: window)
    }
}
