import Foundation

/// Follows a drag over a list: asks for proposals, and opens the gap.
final class ListDestination: DropInteractionDelegate, ShowsItsOwnAbsences, MayIgnoreDrops {
    private struct Hover {
        var aim: ListAim?
        var proposal: ListDropProposal
        var operation: DropOperation
        var placement: ListDropProposal.Placement
        /// The one item of this list that is being moved.
        var reordered: Slot?
        var isOverItself: Bool
    }

    private(set) var gap: ListGeometry.Gap?
    private(set) var highlighted: Slot?
    /// Entries that a preview is flying to.
    var awaited: Set<ListEntry> = []
    /// Where the arrow keys have put a keyboard drag: the index that the delegate is given.
    var keyboardSlot: Slot?
    /// Whether they have put it on the item after that place, and not in the gap.
    var isKeyboardOnItem = false
    private weak var list: ListView?
    private(set) weak var session: Drop?
    private var hover: Hover?
    private var pause: (alarm: Alarm, gap: ListGeometry.Gap)?
    private var isRefreshDue = false
    private var landings: [ListDrop] = []

    init(list: ListView) { self.list = list }

    var takesDrops: Bool { list?.client.hasDropDelegate ?? false }

    var extraHeight: CGFloat {
        guard let gap, let list else { return 0 }
        let isRows = list.geometry.arranger.style == .rows
        return gap.source == nil || !isRows
            ? isRows ? gap.size.height : list.geometry.sections[gap.slot.section].frames.tallest : 0
    }

    /// Where the first item would land, and how many the section would then hold.
    var outcome: (slot: Slot, count: Int)? {
        guard let list, let session, let hover, let aim = hover.aim, hover.placement == .between else { return nil }
        let moved = hover.operation == .move ? list.source.load(of: session.localDragSession)?.slots ?? [] : []
        let count =
            list.contents.counts[aim.boundary.section] + session.items.count
            - moved.count { $0.section == aim.boundary.section }
        return (aim.finalSlot(moving: moved), count)
    }

    /// Whether the drop goes into an item only because the drag is over its middle.
    var isIntoByPosition: Bool { highlighted != nil && hover?.proposal.placement == .automatic }

    func reorderedSlot(in session: any DropSession) -> Slot? {
        guard session.items.count == 1, session.allowsMoveOperation else { return nil }
        return list?.source.load(of: session.localDragSession)?.slots.first
    }

    /// Asks again before the next frame, and not at once: the app may be in the middle of its change.
    func contentDidMove() {
        guard let session, !exchange(&isRefreshDue, with: true) else { return }
        session.window.clock.after(0) { [weak self] in self?.refreshIfDue() }
    }

    func contentsDidChange(_ map: ListChangeMap?, keepingPlaces: Bool = false) {
        pause.take()?.alarm.cancel()
        (gap, highlighted) = (nil, nil)
        if !keepingPlaces {
            awaited = Set(awaited.compactMap { map?.entry($0) })
            hover?.aim = nil
            keyboardSlot = keyboardSlot.flatMap { map?.boundary($0) }
            for drop in landings { drop.follow(map) }
        }
        contentDidMove()
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        list?.client.canHandle(session) ?? false
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        (self.session, hover) = (session as? Drop, nil)
        list?.client.dropDidEnter(session)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        guard let list, let session = session as? Drop else { return DropProposal(operation: .cancel) }
        isRefreshDue = false
        let own = reorderedSlot(in: session)
        var next = ask(list, session, reordering: hover.map { $0.operation == .copy } ?? false ? nil : own)
        // The index depends on whether the item leaves its place, which only the answer tells.
        if own != nil, next.operation.isAccepted, (next.operation == .move) != (next.reordered != nil) {
            next = ask(list, session, reordering: next.operation == .move ? own : nil)
        }
        if next.operation == .move, session.items.allSatisfy(\.isDeletedFromItsList) { next.operation = .cancel }
        guard self.session === session else { return DropProposal(operation: .cancel) }
        hover = next
        show(next, for: session, in: list)
        let answer = DropProposal(operation: next.operation == .cancel ? .cancel : next.proposal.operation)
        answer.isPrecise = next.proposal.isPrecise
        answer.prefersFullSizePreview =
            next.proposal.prefersFullSizePreview || own != nil && list.geometry.arranger.style == .rows
        return answer
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        close()
        list?.client.dropDidExit(session)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        let last = hover
        close()
        guard let list, let last, let session = session as? Drop else { return }
        let load = list.source.load(of: session.localDragSession)
        let moved = last.operation == .move ? load?.slots ?? [] : []
        let slot = last.placement == .into ? last.aim?.item : last.aim?.finalSlot(moving: moved)
        let drop = ListDrop(
            list: list, session: session, load: load, destination: slot, operation: last.operation,
            placement: last.placement)
        landings.append(drop)
        list.client.perform(drop)
        drop.isPerforming = false
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        landings.last?.preview(for: item, default: defaultPreview)
    }

    func dropInteraction(
        _ interaction: DropInteraction, item: DragItem, willAnimateDropWith animator: any DragAnimating
    ) {
        landings.last?.startAnimator(of: item)
    }

    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        guard let index = landings.firstIndex(where: { $0.session === session }) else { return }
        let drop = landings.remove(at: index)
        awaited.subtract(drop.entries)
        list?.setNeedsLayout()
        drop.conclude()
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        if self.session === session { close() }
        list?.client.dropDidEnd(session)
    }

    /// The last answer may be for a list that has since changed.
    func refreshIfDue() {
        if exchange(&isRefreshDue, with: false) { session?.refresh() }
    }

    private func ask(_ list: ListView, _ session: Drop, reordering own: Slot?) -> Hover {
        _ = list.loadedContents
        let aim =
            session.drag?.contact == .keyboard
            ? keyboardAim(in: list, reordering: own) : ListAim(session.location(in: list), in: list, reordering: own)
        let index = aim?.finalSlot(moving: own.map { [$0] } ?? [])
        var proposal = list.client.proposal(for: session, at: index?.path)
        // Near an item's edge the index is its neighbour's, but a drop into something means the item itself.
        if proposal.placement == .into, let item = aim?.item, item != index {
            proposal = list.client.proposal(for: session, at: item.path)
        }
        var placement = aim == nil ? .unspecified : proposal.placement
        let isOverItself =
            aim?.item.map { list.source.load(of: session.localDragSession)?.slots.contains($0) ?? false } ?? false
        if placement == .automatic { placement = aim?.isOverMiddle == true && !isOverItself ? .into : .between }
        let isAimless = placement == .into && (aim?.item == nil || isOverItself)
        return Hover(
            aim: aim, proposal: proposal, operation: isAimless ? .cancel : session.permitted(proposal.operation),
            placement: placement, reordered: own, isOverItself: isOverItself)
    }

    private func keyboardAim(in list: ListView, reordering own: Slot?) -> ListAim? {
        guard !list.contents.counts.isEmpty else { return nil }
        let slot = keyboardSlot ?? Slot(0, 0)
        if isKeyboardOnItem {
            let shift = own.map { $0.section == slot.section && $0 <= slot } == true ? 1 : 0
            if case let item = Slot(slot.section, slot.item + shift), list.contents.contains(item) {
                return ListAim(boundary: Slot(item.section, item.item + shift), item: item, isOverMiddle: true)
            }
        }
        let isPastOwn = own.map { $0.section == slot.section && $0 < slot } ?? false
        let boundary = Slot(slot.section, min(slot.item + (isPastOwn ? 1 : 0), list.contents.counts[slot.section]))
        return ListAim(boundary: boundary, item: list.contents.contains(slot) ? slot : nil)
    }

    private func show(_ hover: Hover, for session: Drop, in list: ListView) {
        let target = hover.operation.isAccepted && hover.placement == .into ? hover.aim?.item : nil
        if exchange(&highlighted, with: target) != target { list.setNeedsLayout() }
        guard hover.operation.isAccepted, hover.placement == .between, let boundary = hover.aim?.boundary,
            boundary.section < list.contents.counts.count
        else { return open(nil) }
        let source = (hover.operation == .move ? hover.reordered : nil).map(list.contents.shown)
        // Picking up a selection must not rearrange the list before it has gone anywhere.
        let isAtHome = hover.operation == .move && source == nil && hover.isOverItself && gap == nil
        if isAtHome, session.drag?.contact != .keyboard { return open(nil) }
        let size = source.map { list.geometry.frame(at: $0).size } ?? list.gapSize(for: session)
        let wanted = ListGeometry.Gap(slot: list.contents.shown(boundary), size: size, source: source)
        let delay = session.drag?.contact == .keyboard ? 0 : list.client.reorderingPause
        guard delay > 0, wanted != gap else { return open(wanted) }
        guard pause?.gap != wanted else { return }
        pause?.alarm.cancel()
        pause = (session.window.clock.after(delay) { [weak self] in self?.open(wanted) }, wanted)
    }

    private func open(_ wanted: ListGeometry.Gap?) {
        pause.take()?.alarm.cancel()
        if exchange(&gap, with: wanted) != wanted { list?.setNeedsLayout(animated: session?.scroller.isFast != true) }
    }

    private func close() {
        (session, hover, highlighted, isRefreshDue) = (nil, nil, nil, false)
        open(nil)
        list?.setNeedsLayout()
    }
}

extension ListView: AutoScrolling, SettlesBeforeDrop {
    /// A gap in a table is a row; in a collection it has the shape of what is dragged, where that is known.
    fileprivate func gapSize(for session: Drop) -> CGSize {
        guard geometry.arranger.columnCount > 1,
            let size = session.items.first?.sourceProvider.preferredPresentationSize, size.width > 0, size.height > 0
        else { return client.defaultSize }
        return CGSize(width: size.width, height: size.height.clamped(from: size.width / 4, to: size.width * 2))
    }

    package var viewportInWindow: CGRect { convert(bounds, to: nil) }

    package var isAutoScrolling: Bool { destination.session?.scroller.isFast == true }

    package func scroll(by distance: CGFloat) -> Bool {
        let before = contentOffset
        contentOffset.y += distance
        return contentOffset != before
    }

    func settleBeforeDrop() { destination.refreshIfDue() }
}
