import Foundation

/// Lifts rows out of a toolkit's list, and brings them home when a drag comes to nothing.
final class HostedSource: DragInteractionDelegate, KnowsWhatIsAway, ReordersInPlace, OnlyMoves {
    private weak var owner: Reorderer?
    /// Of the drags that are moving, landing, or on their way home.
    private(set) var away: [HostedCargo] = [] {
        didSet { if away.isEmpty != oldValue.isEmpty { owner?.onDraggingChange?() } }
    }

    /// The items that are about to be asked for their previews, and that have a row to make one of.
    private var rising: Set<DragItem> = []

    init(owner: Reorderer) { self.owner = owner }

    func isHandle(at point: CGPoint) -> Bool { owner?.rows.grip(at: point)?.isHandle == true }

    /// A list with no group is the only place to go, so the drag aims there from anywhere.
    func confines(_ session: any DragSession) -> Bool { owner?.group == nil }

    func isItemAway(at point: CGPoint) -> Bool {
        guard let index = owner?.rows.grip(at: point)?.index else { return false }
        return isAway(index)
    }

    /// Tells whether the row at an index is in a drag. It is right until the list changes.
    var isAway: (Int) -> Bool {
        let carried = away.filter { !$0.isDropped }.map(\.rows)
        return { index in carried.contains { $0.contains(index) } }
    }

    // MARK: Lifting

    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        guard let owner, let view = owner.view else { return [] }
        guard let held = row(at: session.location(in: view), for: session), !isAway(held) else { return [] }
        guard owner.items.canTakeItems(from: owner.items), let frame = owner.display.frame(ofRowAt: held) else {
            return []
        }
        let selection = owner.items.selection
        let rows = selection.contains(held) ? selection.filter { [isAway] in !isAway($0) } : [held]
        let cargo = HostedCargo(holding: held, among: rows, size: frame.size, in: owner)
        return add(rowsAt: rows, to: cargo)
    }

    func dragInteraction(
        _ interaction: DragInteraction, itemsForAddingTo session: any DragSession, withTouchAt point: CGPoint
    ) -> [DragItem] {
        guard let cargo = HostedCargo.of(session), cargo.origin === owner else { return [] }
        guard let index = row(at: point, for: session), !isAway(index) else { return [] }
        return add(rowsAt: [index], to: cargo)
    }

    /// A selection may be huge, so the few rows that can have a preview are picked out in one pass.
    private func add(rowsAt indices: [Int], to cargo: HostedCargo) -> [DragItem] {
        let items = cargo.add(rowsAt: indices)
        let placed = owner?.display.rows?.indices ?? 0..<0
        rising = Set(zip(items, indices).filter { placed.contains($1) }.map(\.0))
        return items
    }

    private func row(at point: CGPoint, for session: any DragSession) -> Int? {
        if session.forSource?.contact == .keyboard { return owner?.keyboard.currentRow }
        return owner?.rows.grip(at: point)?.index
    }

    func dragInteraction(_ interaction: DragInteraction, previewForLifting item: DragItem, session: any DragSession)
        -> TargetedDragPreview?
    {
        guard rising.remove(item) != nil else { return nil }
        guard let owner, let index = index(of: item), let home = owner.display.target(forRowAt: index) else {
            return nil
        }
        guard let portrait = owner.rows.portrait(ofRowAt: index) else { return nil }
        item.spokenName = portrait.accessibilityLabel
        return TargetedDragPreview(view: portrait, parameters: DragPreviewParameters(), target: home)
    }

    func dragInteraction(_ interaction: DragInteraction, sessionWillBegin session: any DragSession) {
        guard let cargo = HostedCargo.of(session) else { return }
        owner?.display.start()
        away.append(cargo)
    }

    /// The items mean nothing to other apps, and a drag that stays in its window keeps its keys and its wheel.
    func dragInteraction(
        _ interaction: DragInteraction, sessionIsRestrictedToDraggingApplication session: any DragSession
    ) -> Bool { owner?.hasPartnerElsewhere() != true }

    func dragInteraction(_ interaction: DragInteraction, prefersFullSizePreviewsFor session: any DragSession) -> Bool {
        true
    }

    // MARK: Ending

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, willEndWith operation: DropOperation)
    {
        // After a drop, it is for the destination to say which rows are awaited.
        if operation.isAccepted { session.items.first?.ticket?.cargo.isDropped = true }
        if operation == .forbidden { owner?.destination.explainRefusal() }
    }

    func dragInteraction(
        _ interaction: DragInteraction, previewForCancelling item: DragItem,
        withDefault defaultPreview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        guard let index = index(of: item), let home = owner?.display.target(forRowAt: index) else { return nil }
        return defaultPreview.retargetedPreview(with: home)
    }

    func dragInteraction(_ interaction: DragInteraction, session: any DragSession, didEndWith operation: DropOperation)
    {
        forget(session)
    }

    private func forget(_ session: any DragSession) {
        let cargo = session.items.first?.ticket?.cargo
        away.removeAll { $0 === cargo }
        owner?.display.setNeedsFrame()
    }

    private func index(of item: DragItem) -> Int? {
        guard let ticket = item.ticket, ticket.cargo.origin === owner else { return nil }
        return ticket.cargo.indices[ticket.number]
    }
}
