import Foundation

/// What a list makes of a drag where it is now: the delegate's proposal, resolved.
@MainActor struct ListHover {
    /// Nil in a list with no section.
    let aim: ListAim?
    let proposal: ListDropProposal
    let operation: DropOperation
    /// Never `automatic`.
    let placement: ListDropProposal.Placement
    /// The item of this list that the delegate's index took to have left its place.
    let reordered: ItemID?
    let isOverOwnItem: Bool
    /// Whether the drag's place decides if the drop goes beside an item or into it.
    let isPlacedByPosition: Bool

    /// Asks the delegate. `previous` is the last answer for this drag.
    static func ask(_ list: ListView, about session: any DestinationSession, previous: ListHover?) -> ListHover {
        let own = list.reorderedItem(in: session, from: session.localDragSession)
        let expectsMove = previous?.operation != .copy
        let first = ListHover(asking: list, about: session, reordering: expectsMove ? own : nil)
        // The index depends on whether the item leaves its place, which only the answer tells.
        let isMove = first.operation == .move
        guard own != nil, first.operation.isAccepted, isMove != expectsMove else { return first }
        return ListHover(asking: list, about: session, reordering: isMove ? own : nil)
    }

    private init(asking list: ListView, about session: any DestinationSession, reordering own: ItemID?) {
        let firstAim = Self.aim(of: session, in: list, reordering: own)
        proposal = Self.proposal(of: list, for: session, at: firstAim, reordering: own)
        // A delegate that reloads the list to show its answer takes every identity with that.
        if let firstAim, list.snapshot.position(of: firstAim.boundary) == nil {
            reordered = own == nil ? nil : list.reorderedItem(in: session, from: session.localDragSession)
            aim = Self.aim(of: session, in: list, reordering: reordered)
        } else {
            reordered = own
            aim = firstAim
        }
        let cargo = list.source.cargo(of: session.localDragSession)
        isOverOwnItem = Self.isOwn(aim?.item, of: session.localDragSession, in: list)
        isPlacedByPosition = Self.isPlacedByPosition(proposal, at: aim, in: list)
        let canGoInto = aim?.item != nil && !isOverOwnItem
        switch proposal.placement {
        case _ where aim == nil: placement = .unspecified
        case _ where isPlacedByPosition:
            placement = canGoInto && Self.pointsInto(aim, of: session, in: list) ? .into : .between
        case let stated: placement = stated
        }
        let permitted = session.permitted(proposal.operation)
        let hasNothingToGoInto = placement == .into && !canGoInto
        let isVoidMove =
            permitted == .move && !Self.canMove(session.items, cargo: cargo)
            && !list.outline.canMoveHiddenItems(of: session.localDragSession)
        let isReorder = permitted == .move && placement == .between
        let isRefusedMove = isReorder && !list.moves.allowsMoving(session.localDragSession, to: aim?.boundary)
        operation = hasNothingToGoInto || isVoidMove || isRefusedMove ? .cancel : permitted
    }

    var opensGap: Bool { operation.isAccepted && placement == .between }

    /// The item that a drop would go into.
    var target: ItemID? { operation.isAccepted && placement == .into ? aim?.item : nil }

    /// The item that the drag is on rather than beside, whether or not a drop would go into it.
    var hoveredItem: ItemID? { placement == .into || aim?.isOverMiddle == true ? aim?.item : nil }

    /// The index that the delegate is given for the drop, and the list's own items that leave their places.
    func destination(in snapshot: ListSnapshot, cargo: Cargo?) -> (position: Position?, moved: [Position]) {
        let moved = operation == .move ? cargo?.ids.compactMap(snapshot.position) ?? [] : []
        guard let aim else { return (nil, moved) }
        guard placement != .into else { return (aim.item.flatMap(snapshot.position), moved) }
        return (snapshot.position(of: aim.boundary)?.afterRemoving(moved), moved)
    }

    private static func aim(of session: any DestinationSession, in list: ListView, reordering own: ItemID?) -> ListAim?
    {
        guard var aim = pointedAim(of: session, in: list, reordering: own) else { return nil }
        let movesSeveral = session.items.count > 1 && session.allowsMoveOperation && session.operation != .copy
        if own != nil || movesSeveral {
            aim.boundary = list.moves.permitted(aim.boundary, forMoving: session.localDragSession)
        }
        aim.depth = list.outline.depth(at: aim.boundary, for: session)
        return aim
    }

    private static func pointedAim(of session: any DestinationSession, in list: ListView, reordering own: ItemID?)
        -> ListAim?
    {
        if session.contact == .keyboard { return list.keyboardAim.aim(reordering: own) }
        return list.outline.aimAtHome(for: session) ?? list.geometry.aim(at: session.location(in: list), source: own)
    }

    private static func isOwn(_ item: ItemID?, of drag: (any DragSession)?, in list: ListView) -> Bool {
        guard let item, let cargo = list.source.cargo(of: drag) else { return false }
        return cargo.ids.contains(item) || list.outline.isCarried(item, by: drag)
    }

    /// A collection's proposals have no automatic intent, so in its outlines "between" stands for that.
    private static func isPlacedByPosition(_ proposal: ListDropProposal, at aim: ListAim?, in list: ListView) -> Bool {
        if proposal.placement == .automatic { return true }
        return proposal.placement == .between && aim?.depth != nil && !list.client.dropStyle.hasAutomaticIntent
    }

    private static func pointsInto(_ aim: ListAim?, of session: any DropSession, in list: ListView) -> Bool {
        guard let aim, aim.isOverMiddle, let item = aim.item else { return false }
        return list.outline.takes(session, into: item)
    }

    private static func proposal(
        of list: ListView, for session: any DropSession, at aim: ListAim?, reordering own: ItemID?
    ) -> ListDropProposal {
        let leaving = [own].compactMap { $0.flatMap(list.snapshot.position) }
        let index = aim.flatMap { list.snapshot.position(of: $0.boundary) }?.afterRemoving(leaving)
        let proposal = list.client.proposal(for: session, at: index?.path)
        // Near an item's edge the index is its neighbour's, but a drop into something means the item itself.
        guard proposal.placement == .into, let item = aim?.item.flatMap(list.snapshot.position), item != index else {
            return proposal
        }
        return list.client.proposal(for: session, at: item.path)
    }

    /// Moving deleted items would bring them back. An item whose place is unknown would be inserted and never removed.
    private static func canMove(_ items: [DragItem], cargo: Cargo?) -> Bool {
        cargo?.hasLostItems != true && !items.allSatisfy(\.isDeletedFromItsList)
    }
}

extension ListView {
    /// The list's own item, if a drag holds that and nothing else, and may move it.
    func reorderedItem(in session: any DragDropSession, from drag: (any DragSession)?) -> ItemID? {
        guard session.items.count == 1, session.allowsMoveOperation,
            let id = source.cargo(of: drag)?.id(of: session.items[0]), snapshot.contains(id)
        else { return nil }
        return id
    }
}
