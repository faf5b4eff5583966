import Foundation

/// Follows a drag over a list: asks for proposals, shows them, and hands the drop to the delegate.
final class ListDestination: DropInteractionDelegate, ShowsItsOwnAbsences, MayIgnoreDrops {
    let gap: ListGap
    /// The item that a drop would go into.
    private(set) var highlighted: ItemID?
    private weak var list: ListView?
    private weak var session: (any DestinationSession)?
    private var hover: ListHover?
    /// Whether the last answer was for a list that has since changed or scrolled.
    private var isRefreshDue = false
    /// The drops whose previews are still landing, oldest first.
    private var drops: [ListDrop] = []

    init(list: ListView) {
        self.list = list
        gap = ListGap(list: list)
    }

    var takesDrops: Bool { list?.client.hasDropDelegate ?? false }

    var isScrollingFast: Bool { session?.isScrollingFast ?? false }

    /// Whether the drop goes into an item only because the drag is over its middle.
    var isIntoByPosition: Bool { highlighted != nil && hover?.isPlacedByPosition == true }

    /// Where the drag aims now.
    var aim: ListAim? { hover?.aim }

    /// Where the first item would land, if that is between the rows of an outline.
    var outlineOutcome: OutlineLanding? {
        guard let session, let hover, hover.placement == .between else { return nil }
        return list?.outline.landing(of: session, after: hover)
    }

    /// Where the first item would land, and how many the section would then hold.
    var outcome: (position: Position, count: Int)? {
        guard let list, let session, let hover, hover.placement == .between else { return nil }
        let cargo = list.source.cargo(of: session.localDragSession)
        let (position, moved) = hover.destination(in: list.snapshot, cargo: cargo)
        guard let position else { return nil }
        let leavingCount = moved.count { $0.section == position.section }
        return (position, list.snapshot.count(in: position.section) - leavingCount + session.items.count)
    }

    /// Whether a preview is flying to a part.
    func isAwaiting(_ part: ListPart) -> Bool { drops.contains { $0.awaited.contains(part) } }

    // MARK: Changes under the drag

    func contentsDidChange() {
        gap.contentsDidChange()
        contentDidMove()
    }

    /// Asks again before the next frame, and not at once: the app may be in the middle of its change.
    func contentDidMove() {
        guard let session, !isRefreshDue else { return }
        isRefreshDue = true
        session.window.clock.after(0) { [weak self] in self?.refreshIfDue() }
    }

    func refreshIfDue() {
        guard isRefreshDue else { return }
        isRefreshDue = false
        session?.refresh()
    }

    // MARK: Hovering

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        list?.client.canHandle(session) ?? false
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        self.session = session.forDestination
        hover = nil
        list?.client.dropDidEnter(session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        guard let list, let session = session.forDestination else { return DropProposal(operation: .cancel) }
        isRefreshDue = false
        let next = ListHover.ask(list, about: session, previous: hover)
        // The delegate may have ended the drag.
        guard self.session === session else { return DropProposal(operation: .cancel) }
        hover = next
        highlight(next.target)
        list.outline.springs.hover(over: next.hoveredItem)
        moveGap(for: next, of: session, in: list)
        let reordered = list.reorderedItem(in: session, from: session.localDragSession)
        let answer = DropProposal(operation: next.operation == .cancel ? .cancel : next.proposal.operation)
        answer.isPrecise = next.proposal.isPrecise
        answer.prefersFullSizePreview = next.proposal.prefersFullSizePreview || keepsItsSize(reordered, in: list)
        return answer
    }

    /// A row or a column that is being reordered does, and a tile shrinks.
    private func keepsItsSize(_ reordered: ItemID?, in list: ListView) -> Bool {
        guard let section = reordered.flatMap(list.snapshot.position)?.section else { return false }
        return list.client.dropStyle.keepsPreviewSize || list.client.rowLook(in: section) != nil
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        stopHovering()
        list?.client.dropDidExit(session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        if self.session === session { stopHovering() }
        // Another drag may be about to drop into what has sprung open.
        if self.session == nil { list?.outline.springs.closeAll() }
        list?.client.dropDidEnd(session)
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        let last = hover
        stopHovering()
        guard let list, let last, let session = session.forDestination else { return }
        let drop = ListDrop(list: list, session: session, hover: last)
        drops.append(drop)
        if let parent = drop.outlineLanding?.parent { list.outline.springs.keepOpen(around: parent) }
        list.client.perform(drop)
        drop.didPerform()
        if session.contact == .keyboard { takeFocus(after: drop, in: list) }
        // The children come back now, so that the previews land where the rows will stay.
        if let drag = session.localDragSession { list.outline.dragDidEnd(drag) }
    }

    /// The keys follow an item that they have moved here from another view.
    private func takeFocus(after drop: ListDrop, in list: ListView) {
        let isFromElsewhere = list.source.cargo(of: drop.session.localDragSession) == nil
        guard isFromElsewhere, drop.operation == .move, drop.placement == .between else { return }
        guard let path = drop.destination?.path, let landed = list.snapshot.item(at: Position(path)) else { return }
        // The list that it has left passes the focus to a neighbour at its layout, which must come first.
        for source in drop.session.localDragSession?.forSource?.sources ?? [] {
            (source.view as? ListView)?.layoutIfNeeded()
        }
        list.focus.move(to: landed)
        list.focus.claim()
        list.layoutIfNeeded()
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        drops.last?.preview(for: item, default: defaultPreview)
    }

    func dropInteraction(
        _ interaction: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating
    ) {
        drops.last?.startAnimator(of: item)
    }

    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        guard let index = drops.firstIndex(where: { $0.session === session }) else { return }
        let drop = drops.remove(at: index)
        list?.setNeedsLayout()
        drop.conclude()
    }

    // MARK: Feedback

    private func highlight(_ target: ItemID?) {
        guard target != highlighted else { return }
        highlighted = target
        list?.setNeedsLayout()
    }

    private func moveGap(for hover: ListHover, of session: any DestinationSession, in list: ListView) {
        guard hover.opensGap, let boundary = hover.aim?.boundary else { return gap.close() }
        let isKeyboard = session.contact == .keyboard
        let source = hover.operation == .move ? hover.reordered : nil
        // Picking up a selection must not rearrange the list before it has gone anywhere.
        let depth = hover.aim?.depth
        let isAtHome = hover.isOverOwnItem && depth == hover.aim?.item.flatMap(list.outline.depth)
        let isSelectionAtHome = hover.operation == .move && source == nil && isAtHome && !gap.isOpen
        if isSelectionAtHome, !isKeyboard { return gap.close() }
        let ownSize = source.flatMap { list.sizes.size(ofMoving: $0, to: boundary) }
        let size = ownSize ?? list.gapSize(for: session, at: boundary)
        let pause = isKeyboard ? 0 : list.client.dropStyle.reorderingPause
        let opening = ListGap.Opening(boundary: boundary, size: size, source: source, depth: depth)
        gap.open(opening, after: pause, on: session.window.clock)
    }

    private func stopHovering() {
        session = nil
        hover = nil
        isRefreshDue = false
        highlight(nil)
        list?.outline.springs.hover(over: nil)
        gap.close()
    }
}

extension ListView: SettlesBeforeDrop {
    func settleBeforeDrop() { destination.refreshIfDue() }
}
