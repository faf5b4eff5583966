import Foundation

/// Where a drop goes in an outline, by nodes. It is right only until the next change.
struct OutlineLanding {
    let section: Int
    let place: OutlineTree.Place
    let depth: Int
    /// Among the parent's children, once those that move have left.
    let index: Int
    /// How many children the parent will then have.
    let siblingCount: Int

    var parent: OutlineItem? { place.parent.map { OutlineItem(section: section, node: $0) } }
}

extension ListOutline {
    /// Where a root's text starts, roughly. A drag from elsewhere measures its depth from there.
    private static let rootDistance: CGFloat = 30

    /// From the list's leading edge.
    func distanceAlongRow(of point: CGPoint) -> CGFloat { isMirrored ? list.allocatedSize.width - point.x : point.x }

    /// The grabbed row, for as long as the contact stays where that row was before folding moved it.
    func aimAtHome(for session: any DestinationSession) -> ListAim? {
        guard let cargo = drags.cargo(of: session.localDragSession), let home = cargo.grab?.home else { return nil }
        let isStillThere = home.frame.contains(session.location(in: list)) && list.contentOffset == home.contentOffset
        if isStillThere, list.snapshot.contains(home.id) { return ListAim(boundary: .before(home.id), item: home.id) }
        cargo.grab?.home = nil
        return nil
    }

    /// The depth that a drag chooses at a boundary. Nil outside an outline.
    func depth(at boundary: Boundary, for session: any DestinationSession) -> Int? {
        guard source != nil, let position = list.snapshot.position(of: boundary) else { return nil }
        return depth(nearest: wantedDepth(of: session), at: position, for: session.localDragSession)
    }

    /// Whether a row is one of a drag's items, or inside one.
    func isCarried(_ id: ItemID, by session: (any DragSession)?) -> Bool {
        guard source != nil, let position = list.snapshot.position(of: id) else { return false }
        return drags.rows(of: session, in: position.section).contains(position.item)
    }

    /// Whether a drag over a row's middle goes into it. Outside an outline, any row will do.
    func takes(_ session: any DropSession, into id: ItemID) -> Bool {
        guard let item = item(of: id) else { return true }
        return canHaveChildren(item) || source?.takes(session.items, onto: item) == true
    }

    /// Whether a drag can still move something although its rows are gone.
    func canMoveHiddenItems(of session: (any DragSession)?) -> Bool {
        list.ownsItsItems && !drags.items(of: session).isEmpty
    }

    /// Nil outside an outline.
    func landing(of session: any DropSession, after hover: ListHover) -> OutlineLanding? {
        guard let aim = hover.aim, let (section, place) = place(for: aim, placement: hover.placement, of: session),
            let tree = tree(in: section)
        else { return nil }
        let moved = hover.operation == .move ? drags.nodes(of: session.localDragSession, in: section) : []
        let leavingIndices = moved.filter { tree.parent(of: $0) == place.parent }.map {
            tree.index(of: tree.place(before: $0))
        }
        let index = tree.index(of: place)
        let arrivingCount = moved.isEmpty ? session.items.count : tree.outermost(of: moved).count
        return OutlineLanding(
            section: section, place: place, depth: place.parent.map { tree.depth(of: $0) + 1 } ?? 0,
            index: index - leavingIndices.count { $0 < index },
            siblingCount: tree.childCount(of: place.parent) - leavingIndices.count + arrivingCount)
    }

    func destination(of landing: OutlineLanding) -> OutlineDestination {
        let parentPath = landing.parent.flatMap(position(of:))?.path
        return OutlineDestination(section: landing.section, parentIndexPath: parentPath, childIndex: landing.index)
    }

    private func place(for aim: ListAim, placement: ListDropProposal.Placement, of session: any DropSession)
        -> (section: Int, place: OutlineTree.Place)?
    {
        if placement == .into {
            guard let parent = aim.item.flatMap(item(of:)) else { return nil }
            return (parent.section, OutlineTree.Place(parent: parent.node))
        }
        let drag = session.localDragSession
        // A change that leaves the rows alone may still have made the aimed depth invalid.
        guard let aimed = aim.depth, let position = list.snapshot.position(of: aim.boundary),
            let depth = depth(nearest: aimed, at: position, for: drag), let boundary = boundary(at: position, for: drag)
        else { return nil }
        return (position.section, boundary.place(atDepth: depth))
    }

    private func wantedDepth(of session: any DestinationSession) -> Int {
        if session.contact == .keyboard { return list.keyboardAim.wantedDepth }
        let start = drags.cargo(of: session.localDragSession)?.grab?.rootDistance ?? Self.rootDistance
        let levels = (distanceAlongRow(of: session.location(in: list)) - start) / Self.indentation
        return levels.isFinite ? Int(levels.rounded()) : 0
    }

    private func depth(nearest wanted: Int, at position: Position, for drag: (any DragSession)?) -> Int? {
        guard let boundary = boundary(at: position, for: drag) else { return nil }
        guard let node = boundary.above else { return 0 }
        let above = OutlineItem(section: position.section, node: node)
        // Under a collapsed parent the gap would stand for a place among rows that don't show.
        let mayGoUnder = canHaveChildren(above) && disclosure(of: above) != .collapsed
        return boundary.depth(nearest: wanted, mayGoUnderRowAbove: mayGoUnder)
    }

    private func boundary(at position: Position, for drag: (any DragSession)?) -> OutlineBoundary? {
        guard let tree = tree(in: position.section) else { return nil }
        let carried = drags.rows(of: drag, in: position.section)
        return OutlineBoundary(beforeRow: position.item, in: tree, passingOver: carried)
    }

    private func canHaveChildren(_ item: OutlineItem) -> Bool {
        hasChildren(item) || source?.canHaveChildren(item) == true
    }
}
