import Foundation

/// What is known of moving a drag's items within their own list. It holds until the list or the drag changes.
struct MoveSurvey {
    let changeCount: Int
    let itemCount: Int
    let hasUnmovableItem: Bool
    /// The first dragged item of each section, in order. The delegate is asked where these may go.
    let leaders: [ItemID]
}

extension ListMoves {
    /// Where the app lets a drag's items go, when the drag would put them at a boundary.
    func permitted(_ boundary: Boundary, forMoving drag: (any DragSession)?) -> Boundary {
        guard let leader = survey(of: drag)?.leaders.first else { return boundary }
        return permitted(boundary, forMoving: leader)
    }

    /// Whether a drag's items may be moved to a boundary that ``permitted(_:forMoving:)`` has given.
    func allowsMoving(_ drag: (any DragSession)?, to boundary: Boundary?) -> Bool {
        guard let boundary, let survey = survey(of: drag) else { return true }
        if survey.hasUnmovableItem { return false }
        return survey.leaders.dropFirst().allSatisfy { permitted(boundary, forMoving: $0) == boundary }
    }

    func permitted(_ boundary: Boundary, forMoving id: ItemID) -> Boundary {
        guard let source = list.snapshot.position(of: id), let proposed = finalPosition(at: boundary, from: source)
        else { return boundary }
        let current = list.destination.gap.opening.flatMap { finalPosition(at: $0.boundary, from: source) } ?? source
        let answer = list.client.targetForMove(from: source.path, current: current.path, proposed: proposed.path)
        guard answer != proposed.path else { return boundary }
        return self.boundary(atFinal: Position(answer), from: source) ?? boundary
    }

    /// The index that an item has once it has left `source` and stands at a boundary.
    func finalPosition(at boundary: Boundary, from source: Position) -> Position? {
        list.snapshot.position(of: boundary)?.afterRemoving([source])
    }

    private func boundary(atFinal final: Position, from source: Position) -> Boundary? {
        let snapshot = list.snapshot
        guard snapshot.sections.indices.contains(final.section) else {
            fatalError("The delegate's target for a move is in section \(final.section), which the list does not have")
        }
        let isPastSource = final.section == source.section && final.item > source.item
        let index = isPastSource ? final.item + 1 : max(final.item, 0)
        return snapshot.boundary(at: Position(final.section, min(index, snapshot.count(in: final.section))))
    }

    /// Nil if the drag has nothing from this list.
    private func survey(of drag: (any DragSession)?) -> MoveSurvey? {
        // A list over an array has no delegate that could object, so a selection of any size costs nothing there.
        let hasNobodyToAsk = list.ownsItsItems && !list.client.hasDelegate
        guard !hasNobodyToAsk, let cargo = list.source.cargo(of: drag) else { return nil }
        if let known = cargo.survey, known.changeCount == changeCount, known.itemCount == cargo.ids.count {
            return known
        }
        let items = list.snapshot.bookmarks(cargo.ids)
        var sections: Set<Int> = []
        let leaders = items.filter { sections.insert($0.position.section).inserted }
        // A data source that leaves one answer to the default leaves them all, and need not be asked thousands of times.
        let hasVerdicts = items.first.map { verdict(on: $0.id).isStated } == true
        let hasUnmovableItem = hasVerdicts && items.contains { verdict(on: $0.id).isRefusal }
        cargo.survey = MoveSurvey(
            changeCount: changeCount, itemCount: cargo.ids.count, hasUnmovableItem: hasUnmovableItem,
            leaders: leaders.map(\.id))
        return cargo.survey
    }
}
