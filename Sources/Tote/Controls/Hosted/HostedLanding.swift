import Foundation

/// The previews of one drop on their way to their rows, which stay unseen until then.
///
/// The toolkit places the rows only at its next layout, so the previews first make for the gap.
@MainActor final class HostedLanding {
    private enum Goal {
        /// The gap, or nothing yet if there was none.
        case guessed
        /// Nil if the row lies out of sight.
        case row(CGRect?)
    }

    private struct Flight {
        var mark: ItemSequence.Mark
        var goal = Goal.guessed
    }

    let session: any DropSession
    private weak var owner: Reorderer?
    /// By the number of each item's ticket.
    private let arrivals: [Int: ItemSequence.Mark]
    private let gap: CGRect?
    private let isFromElsewhere: Bool
    /// Of the items that have a preview.
    private var flights: [DragItem: Flight] = [:]
    private var awaited: (revision: Int, indices: [Int])?

    init(
        of session: any DropSession, arrivals: [Int: ItemSequence.Mark], gap: CGRect?, isFromElsewhere: Bool,
        in owner: Reorderer
    ) {
        self.session = session
        self.arrivals = arrivals
        self.gap = gap
        self.isFromElsewhere = isFromElsewhere
        self.owner = owner
    }

    func brings(_ item: DragItem) -> Bool { item.ticket?.cargo === session.items.first?.ticket?.cargo }

    func preview(for item: DragItem, default carried: TargetedDragPreview) -> TargetedDragPreview? {
        guard let owner, let view = owner.view, let number = item.ticket?.number, let mark = arrivals[number] else {
            return nil
        }
        let flight = flights[item] ?? Flight(mark: mark)
        flights[item] = flight
        guard case .row(let frame) = flight.goal else {
            let target = gap.map { DragPreviewTarget(container: view, center: $0.midpoint) }
            return carried.retargetedPreview(with: target ?? carried.target)
        }
        guard let frame else { return nil }
        let target = DragPreviewTarget(container: view, center: frame.midpoint)
        // Another list may show the item quite differently.
        guard isFromElsewhere, let portrait = owner.rows.portrait(ofRowAt: flight.mark.index) else {
            return carried.retargetedPreview(with: target)
        }
        return TargetedDragPreview(view: portrait, parameters: DragPreviewParameters(), target: target)
    }

    /// Sends the previews to where their rows have been put. Returns the indices of those rows.
    func follow(_ rows: PlacedRows, atRevision revision: Int) -> [Int] {
        // The search for an item that a filter hides reads the whole list.
        if let awaited, awaited.revision == revision { return awaited.indices }
        guard let shown = owner?.items.shown else { return [] }
        let flying = Array(flights)
        let indices = shown.locate(flying.map(\.value.mark))
        for ((item, flight), index) in zip(flying, indices) {
            if let index { flights[item]?.mark.index = index }
            // A preview is redirected once: a list that goes on scrolling would never let it land.
            guard case .guessed = flight.goal else { continue }
            flights[item]?.goal = .row(index.flatMap(rows.frame))
            item.setNeedsDropPreviewUpdate()
        }
        let found = indices.compactMap(\.self)
        awaited = (revision, found)
        return found
    }
}
