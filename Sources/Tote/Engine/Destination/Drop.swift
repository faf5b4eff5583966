import Foundation

/// The destinations' side of one drag, ours or another app's: who is under it, and what they propose.
package final class Drop: DestinationSession {
    /// How far above a finger a precise proposal aims.
    package static let preciseOffset: CGFloat = 24
    /// A destination that is smaller than this both ways would be hidden by the previews.
    private static let smallDestination = CGSize(width: 120, height: 60)

    package var progressIndicatorStyle = DropSessionProgressIndicatorStyle.default
    /// Called when the proposal may have changed without a move.
    package var onRefresh: (() -> Void)?
    package let gate: LoadGate

    /// Nil for another app's drag.
    let drag: Drag?
    let springs = SpringTracker()
    let scroller = AutoScroller()
    private(set) var phase = Phase.resting(nil)
    private(set) var window: Window
    private(set) var point = CGPoint.zero
    /// The drop's step of undo, once it is performed.
    var step: OpenStep?
    var transfer: DropTransfer?
    /// The view that the items were given to.
    weak var receivingView: View?
    /// The sizes of the items that have a preview, once they are dropped.
    var previewSizes: [DragItem: CGSize] = [:]

    private let foreignItems: [DragItem]
    private let finder = DestinationFinder()
    /// Whether Ctrl was held at the latest move.
    private var isForcedCopy = false
    /// Those who must hear of the end, in the order in which they were first entered.
    private var entered: [DropInteraction] = []
    private var enteredIDs: Set<ObjectIdentifier> = []

    init(local drag: Drag) {
        self.drag = drag
        foreignItems = []
        gate = drag.gate
        window = drag.window
    }

    package init(foreign providers: [ItemProvider], in window: Window) {
        drag = nil
        foreignItems = providers.map(DragItem.init)
        gate = LoadGate()
        self.window = window
        for item in foreignItems { item.gate = gate }
    }

    package var items: [DragItem] { drag?.items ?? foreignItems }
    package var localDragSession: (any DragSession)? { drag }
    package var allowsMoveOperation: Bool { sourceAllowsMove && !isForcedCopy }
    package var isRestrictedToDraggingApplication: Bool { drag?.isRestrictedToDraggingApplication == true }
    package var progress: Progress { gate.progress }
    package var operation: DropOperation { phase.answer.operation }

    var destination: DropInteraction? { phase.destination }
    var contact: ContactID? { drag?.contact }
    var isScrollingFast: Bool { scroller.isFast }

    /// Whether the previews would hide what the user is aiming at: a caret, a tab, a row or a small button.
    var needsClearView: Bool {
        if springs.isWaiting { return true }
        let aimsIntoPart = destination?.view?.keyboardPlaces?.targetedPart != nil
        if aimsIntoPart, phase.answer.prefersFullSizePreview { return true }
        guard operation != .cancel, let size = destination?.view?.frame.size else { return false }
        let isSmall = size.width < Self.smallDestination.width && size.height < Self.smallDestination.height
        return phase.answer.isPrecise || isSmall
    }

    private var sourceAllowsMove: Bool { drag?.sourceAllowsMove == true }

    /// The point that counts, which lies above a finger if the destination is precise.
    private var aim: CGPoint {
        guard phase.answer.isPrecise, case .touch = contact else { return point }
        return CGPoint(x: point.x, y: point.y - Self.preciseOffset)
    }

    private var viewsUnderDrag: [View] {
        if let home = drag?.confiningView { return home.window === window ? [home] : [] }
        guard contact == .keyboard else { return window.dragHost?.views(at: aim, for: .destination) ?? [] }
        guard let pinned = drag?.pinnedView, pinned.window === window else { return [] }
        return [pinned]
    }

    package func location(in view: View) -> CGPoint { view.convert(aim, from: nil) }

    func previewSize(of item: DragItem) -> CGSize? { previewSizes[item] }

    /// What a proposed operation comes to in this drag.
    func permitted(_ proposed: DropOperation) -> DropOperation {
        guard proposed == .move else { return proposed }
        guard sourceAllowsMove else { return .cancel }
        return isForcedCopy ? .copy : .move
    }

    func canHandle(_ interaction: DropInteraction) -> Bool { finder.can(interaction, handle: self) }

    func itemsDidChange() { finder.forgetVerdicts() }

    // MARK: Moving

    package func move(to point: CGPoint, in window: Window) {
        guard case .resting = phase else { return }
        advance(.beginAsking)
        defer { advance(.endAsking) }
        self.point = point
        self.window = window
        isForcedCopy = window.engine.forcesCopy && drag?.canBeCopied == true

        // Nobody is offered a drag with nothing in it.
        let views = items.isEmpty ? [] : viewsUnderDrag
        springs.move(self, over: springCandidates(among: views))
        let found = finder.destination(for: self, among: views)
        if found !== destination {
            exit()
            guard !phase.isOver else { return }
            if let found { enter(found) }
        }
        guard !phase.isOver else { return }
        scroller.update(self, over: views)
        askForProposal()
    }

    /// Asks again where the drag is, as when the content has scrolled under it.
    func refresh() {
        guard !phase.isOver else { return }
        if let drag {
            drag.refresh()
        } else {
            move(to: point, in: window)
        }
        onRefresh?()
    }

    package func leave() {
        springs.reset()
        scroller.stop()
        exit()
    }

    /// A view may be removed or hidden under a contact that stays still.
    func forgetVanishedDestination() {
        (destination?.view as? any SettlesBeforeDrop)?.settleBeforeDrop()
        guard let destination else { return }
        let isThere = viewsUnderDrag.contains { $0 === destination.view }
        if !isThere || destination.delegate == nil { leave() }
    }

    private func springCandidates(among views: [View]) -> [SpringLoadedInteraction] {
        if drag?.holdsSpringsBack == true { return [] }
        return views.flatMap { $0.interactions(of: SpringLoadedInteraction.self) }
    }

    private func enter(_ destination: DropInteraction) {
        advance(.enter(destination))
        destination.hoverCount += 1
        let isFirstEntry = enteredIDs.insert(ObjectIdentifier(destination)).inserted
        if isFirstEntry { entered.append(destination) }
        destination.delegate?.dropInteraction(destination, sessionDidEnter: self)
    }

    private func askForProposal() {
        guard let destination, let delegate = destination.delegate else { return }
        let proposal = delegate.dropInteraction(destination, sessionDidUpdate: self)
        let answer = Answer(
            operation: permitted(proposal.operation), isPrecise: proposal.isPrecise,
            prefersFullSizePreview: proposal.prefersFullSizePreview)
        advance(.answer(answer))
    }

    private func exit() {
        guard let left = vacate(by: .exit) else { return }
        left.delegate?.dropInteraction(left, sessionDidExit: self)
    }

    // MARK: Ending

    /// Tells everyone who was entered that the drag is over.
    package func end() {
        close()
        finder.forgetAll()
        onRefresh = nil
        let listeners = exchange(&entered, with: [])
        for interaction in listeners {
            interaction.delegate?.dropInteraction(interaction, sessionDidEnd: self)
        }
    }

    /// Stops following the drag. Returns the destination that it was over, which hears of no exit.
    @discardableResult func close() -> DropInteraction? {
        advance(.close)
        springs.reset()
        scroller.stop()
        return vacate(by: .finishClosing)
    }

    /// Frees the destination for other drags, and returns it.
    private func vacate(by event: Phase.Event) -> DropInteraction? {
        guard let destination else { return nil }
        destination.hoverCount -= 1
        advance(event)
        return destination
    }

    private func advance(_ event: Phase.Event) { phase = phase.after(event) }
}
