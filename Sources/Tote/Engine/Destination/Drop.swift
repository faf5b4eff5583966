import Foundation

/// The destinations' side of one drag, ours or another app's: who is under it, and what they propose.
package final class Drop: DestinationSession {
    /// How far above a finger a precise proposal aims.
    package static let preciseOffset: CGFloat = 24

    package var progressIndicatorStyle = DropSessionProgressIndicatorStyle.default
    package private(set) var operation = DropOperation.cancel
    /// Called when the proposal may have changed without a move.
    package var onRefresh: (() -> Void)?
    package let gate: LoadGate

    private(set) var window: Window
    private(set) var point = CGPoint.zero
    private(set) var destination: DropInteraction?
    private(set) var prefersFullSizePreview = false
    private(set) var isForcedCopy = false
    /// True while a delegate is being asked, when nothing may ask again.
    private(set) var isAsking = false
    var isOver = false
    var step: OpenStep?
    let drag: Drag?
    let springs = SpringTracker()
    let scroller = AutoScroller()
    /// Of the items that have a preview, once they are dropped.
    var previewSizes: [DragItem: CGSize] = [:]
    private let foreignItems: [DragItem]
    private(set) var isPrecise = false
    private var entered: [DropInteraction] = []
    private var enteredIDs: Set<ObjectIdentifier> = []
    private var verdicts: [ObjectIdentifier: (interaction: DropInteraction, canHandle: Bool)] = [:]
    /// Interactions that were busy with another drag when this one came over them.
    private var busy: [DropInteraction] = []

    init(local drag: Drag) {
        (self.drag, foreignItems, gate, window) = (drag, [], drag.gate, drag.window)
    }

    package init(foreign providers: [ItemProvider], in window: Window) {
        (drag, foreignItems, gate, self.window) = (nil, providers.map(DragItem.init), LoadGate(), window)
        for item in foreignItems { item.gate = gate }
    }

    package var items: [DragItem] { drag?.items ?? foreignItems }
    package var localDragSession: (any DragSession)? { drag }
    package var allowsMoveOperation: Bool { (drag?.permitsMove ?? false) && !isForcedCopy }
    package var isRestrictedToDraggingApplication: Bool { drag?.isRestrictedToDraggingApplication ?? false }
    package var progress: Progress { gate.progress }

    var contact: ContactID? { drag?.contact }
    var isScrollingFast: Bool { scroller.isFast }

    func previewSize(of item: DragItem) -> CGSize? { previewSizes[item] }

    package func location(in view: View) -> CGPoint { view.convert(aim, from: nil) }

    package func move(to point: CGPoint, in window: Window) {
        guard !isOver, !isAsking else { return }
        isAsking = true
        defer { isAsking = false }
        (self.point, self.window, isForcedCopy) = (point, window, drag != nil && window.engine.forcesCopy)
        let views = viewsUnderDrag
        let sprung = drag?.holdsSpringsBack == true ? [] : views.flatMap(\.interactions)
        springs.move(self, over: sprung.compactMap { $0 as? SpringLoadedInteraction })
        let found = findDestination(among: views)
        if found !== destination {
            exit()
            guard let found, !isOver else { return }
            destination = found
            found.hoverCount += 1
            if enteredIDs.insert(ObjectIdentifier(found)).inserted { entered.append(found) }
            found.delegate?.dropInteraction(found, sessionDidEnter: self)
        }
        scroller.update(self)
        guard let asked = destination, let proposal = asked.delegate?.dropInteraction(asked, sessionDidUpdate: self),
            asked === destination
        else { return }
        (operation, isPrecise, prefersFullSizePreview) = (
            permitted(proposal.operation), proposal.isPrecise, proposal.prefersFullSizePreview
        )
    }

    /// Asks again where the drag is, as when the content has scrolled under it.
    func refresh() {
        guard !isOver else { return }
        if let drag { drag.refresh() } else { move(to: point, in: window) }
        onRefresh?()
    }

    package func leave() {
        springs.reset()
        exit()
    }

    private func exit() {
        guard let left = vacate() else { return }
        (operation, isPrecise, prefersFullSizePreview) = (.cancel, false, false)
        left.delegate?.dropInteraction(left, sessionDidExit: self)
    }

    /// Tells everyone who was entered that the drag is over.
    package func end() {
        isOver = true
        springs.reset()
        vacate()
        (verdicts, busy, onRefresh) = ([:], [], nil)
        for interaction in exchange(&entered, with: []) {
            interaction.delegate?.dropInteraction(interaction, sessionDidEnd: self)
        }
    }

    /// What a proposed operation comes to in this drag.
    func permitted(_ proposed: DropOperation) -> DropOperation {
        guard proposed == .move else { return proposed }
        return drag?.permitsMove != true ? .cancel : isForcedCopy ? .copy : .move
    }

    /// Whether the previews would hide what the user is aiming at: a caret, a tab or a small button.
    var needsClearView: Bool {
        guard let size = destination?.view?.frame.size, operation != .cancel else { return springs.isWaiting }
        return isPrecise || springs.isWaiting || size.height < 60 && size.width < 120
    }

    func itemsDidChange() { verdicts = [:] }

    /// A view may be removed or hidden under a contact that stays still.
    func forgetVanishedDestination() {
        (destination?.view as? any SettlesBeforeDrop)?.settleBeforeDrop()
        guard let destination else { return }
        let isThere = viewsUnderDrag.contains { $0 === destination.view }
        if !isThere || destination.delegate == nil { leave() }
    }

    @discardableResult func vacate() -> DropInteraction? {
        scroller.stop()
        destination?.hoverCount -= 1
        return destination.take()
    }

    private var aim: CGPoint {
        guard isPrecise, case .touch = drag?.contact else { return point }
        return CGPoint(x: point.x, y: point.y - Self.preciseOffset)
    }

    private var viewsUnderDrag: [View] {
        guard drag?.contact == .keyboard else { return window.dragHost?.views(at: aim, for: .destination) ?? [] }
        return drag?.pinnedView.flatMap { $0.window === window ? [$0] : nil } ?? []
    }

    private func findDestination(among views: [View]) -> DropInteraction? {
        let candidates = views.flatMap(\.interactions).compactMap { $0 as? DropInteraction }
        busy.removeAll { known in !candidates.contains { $0 === known } }
        return candidates.first { candidate in
            if busy.contains(where: { $0 === candidate }) { return false }
            if candidate !== destination, candidate.hoverCount > 0, !candidate.allowsSimultaneousDropSessions {
                busy.append(candidate)
                return false
            }
            return canHandle(candidate)
        }
    }

    func canHandle(_ interaction: DropInteraction) -> Bool {
        guard let delegate = interaction.delegate else { return false }
        if let known = verdicts[ObjectIdentifier(interaction)] { return known.canHandle }
        let verdict = delegate.dropInteraction(interaction, canHandle: self)
        verdicts[ObjectIdentifier(interaction)] = (interaction, verdict)
        return verdict
    }
}
