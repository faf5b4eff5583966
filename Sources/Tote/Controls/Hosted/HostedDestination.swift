import Foundation

/// Follows a drag of rows over a toolkit's list, and turns its drop into a move.
final class HostedDestination: DropInteractionDelegate, ShowsItsOwnAbsences {
    private weak var owner: Reorderer?
    private(set) weak var session: (any DestinationSession)?
    private weak var refused: (any DestinationSession)?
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

    /// For a drag of this list's rows that is forbidden here. Each drag hears it once.
    func explainRefusal() {
        guard let session, session !== refused, owner?.items.isSorted == true else { return }
        refused = session
        owner?.report(.sorted)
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
        let (cargo, place) = (cargo, place)
        stopHovering()
        guard let owner, let cargo, let origin = cargo.origin else { return }
        var drop = HostedDrop(cargo: cargo, origin: origin, owner: owner, place: place)
        let gap = owner.display.gap
        owner.keepingAlive(with: origin) {
            let wayBack = drop.perform()
            let landing = HostedLanding(
                of: session, arrivals: drop.arrivals, gap: gap, isFromElsewhere: origin !== owner, in: owner)
            landings.append(landing)
            if let held = drop.heldArrival { owner.display.settle(on: held, takingFocus: true) }
            if let wayBack { owner.didDrop(wayBack) }
        }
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
