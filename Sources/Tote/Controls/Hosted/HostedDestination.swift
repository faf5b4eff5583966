import Foundation

/// Follows a drag of rows over a toolkit's list, and turns its drop into a move.
final class HostedDestination: DropInteractionDelegate, ShowsItsOwnAbsences {
    private weak var owner: Reorderer?
    private(set) weak var session: (any DestinationSession)?
    /// Where the hovering drag would land.
    private var place = HostedPlace.end
    /// The drops whose previews are still landing, oldest first.
    private(set) var landings: [HostedLanding] = []

    init(owner: Reorderer) { self.owner = owner }

    private var cargo: HostedCargo? { session.flatMap(HostedCargo.of) }

    /// The row that leaves its place for the hovering drag.
    var vacated: Int? { cargo?.origin === owner ? cargo?.heldIndex : nil }

    /// The index of the row that the hovering drag would land before.
    var boundary: Int? {
        guard let owner, session != nil else { return nil }
        return place.boundary(in: owner.items.shown)
    }

    /// A sorted list has none, since it puts what it gets where it likes.
    var opening: PlacedRows.Opening? {
        guard let owner, let cargo, let boundary, cargo.heldIndex != nil, !owner.items.isSorted else { return nil }
        return PlacedRows.Opening(boundary: boundary, vacated: vacated, size: cargo.size)
    }

    /// Where the first item would stand, counted from zero, and how many rows there would be.
    var outcome: (index: Int, count: Int)? {
        guard let owner, let cargo, let boundary = opening?.boundary else { return nil }
        let from = cargo.presentMarks.map(\.mark.index)
        let relocation = Relocation(from: from, before: boundary, staysInList: cargo.origin === owner)
        return (relocation.to[0], owner.items.shown.count + (relocation.staysInList ? 0 : from.count))
    }

    func aim(before boundary: Int) {
        guard let owner else { return }
        place = HostedPlace(before: boundary, in: owner.items.shown)
    }

    /// Aims at what lies under the pointer or the finger.
    func aim(among rows: PlacedRows) {
        guard let session, session.contact != .keyboard, let view = owner?.view else { return }
        aim(before: rows.boundary(at: session.location(in: view), vacated: vacated))
    }

    /// For a drag of this list's rows that was let go where it was forbidden.
    func explainRefusal() {
        if session != nil, owner?.items.isSorted == true { owner?.report(.sorted) }
    }

    // MARK: Hovering

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        guard let owner, owner.isEnabled, let origin = HostedCargo.of(session)?.origin else { return false }
        if origin === owner { return true }
        return owner.group != nil && owner.group == origin.group && owner.items.canTakeItems(from: origin.items)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnter session: any DropSession) {
        self.session = session.forDestination
        owner?.display.start()
        if self.session?.contact == .keyboard { owner?.keyboard.dragDidArrive() }
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        guard let owner, owner.isEnabled, let cargo, cargo.heldIndex != nil else {
            return DropProposal(operation: .cancel)
        }
        owner.display.dragDidMove()
        let isRefused = cargo.origin === owner && owner.items.isSorted
        return DropProposal(operation: isRefused ? .forbidden : .move)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) { stopHovering() }

    func dropInteraction(_ interaction: DropInteraction, sessionDidEnd session: any DropSession) {
        if self.session === session { stopHovering() }
    }

    private func stopHovering() {
        session = nil
        place = .end
        owner?.display.setNeedsFrame()
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) {
        guard let owner, let cargo, let origin = cargo.origin, let boundary else { return stopHovering() }
        let gap = owner.display.gap
        let held = cargo.heldIndex
        stopHovering()
        let present = cargo.presentMarks
        let stored = origin.items.stored.locate(present.map(\.mark))
        let moved = zip(present, stored).compactMap { row, index in index.map { (row: row, index: $0) } }
            .sorted { $0.index < $1.index }
        guard !moved.isEmpty else { return }
        let relocation = Relocation(
            from: moved.map(\.index), before: storedBoundary(for: boundary, in: owner.items),
            staysInList: origin === owner)
        // Under a filter, a drop in a row's own place could still pass hidden items.
        let shownMove = Relocation(from: present.map(\.mark.index), before: boundary, staysInList: origin === owner)
        let wayBack = shownMove.changesNothing ? nil : owner.perform(relocation, from: origin)
        let hasArrived = wayBack != nil || origin === owner
        let marks = hasArrived ? wayBack?.items ?? moved.map(\.row.mark) : []
        let arrivals = Dictionary(uniqueKeysWithValues: zip(moved.map(\.row.number), marks))
        landings.append(
            HostedLanding(of: session, arrivals: arrivals, gap: gap, isFromElsewhere: origin !== owner, in: owner))
        let heldNumber = present.first { $0.mark.index == held }?.number
        if let focus = heldNumber.flatMap({ arrivals[$0] }) { owner.display.settle(on: focus, takingFocus: true) }
        if let wayBack { owner.didDrop(wayBack) }
    }

    /// Before the item whose row follows the gap, or else after the last that shows.
    private func storedBoundary(for boundary: Int, in items: any HostedItems) -> Int {
        let (shown, stored) = (items.shown, items.stored)
        guard shown.count > 0, !items.isSorted else { return stored.count }
        if boundary < shown.count { return stored.locate(shown.mark(at: boundary)) ?? stored.count }
        return stored.locate(shown.mark(at: shown.count - 1)).map { $0 + 1 } ?? stored.count
    }

    func dropInteraction(
        _ interaction: DropInteraction, previewForDropping item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        landings.last { $0.brings(item) }?.preview(for: item, default: defaultPreview)
    }

    func dropInteraction(_ interaction: DropInteraction, concludeDrop session: any DropSession) {
        landings.removeAll { $0.session === session }
        owner?.display.setNeedsFrame()
    }
}

/// A place between rows. It goes with the row after it when the list changes.
enum HostedPlace {
    case before(ItemSequence.Mark)
    case end

    init(before boundary: Int, in shown: ItemSequence) {
        self = boundary < shown.count ? .before(shown.mark(at: boundary)) : .end
    }

    /// If that row is gone, the place stays where it was.
    mutating func boundary(in shown: ItemSequence) -> Int {
        guard case .before(let mark) = self else { return shown.count }
        let boundary = shown.locate(mark) ?? min(mark.index, shown.count)
        self = HostedPlace(before: boundary, in: shown)
        return boundary
    }
}
