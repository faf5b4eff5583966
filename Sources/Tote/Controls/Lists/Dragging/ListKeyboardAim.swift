import Foundation
internal import ToteBase

/// Where the arrow keys have put a keyboard drag in a list.
///
/// It steps through final positions, which are counted as if the item that is being reordered had left its place.
@MainActor final class ListKeyboardAim {
    private enum Stop {
        case gap
        /// On the item after the gap.
        case item
    }

    /// How many places that the app refuses one key can pass over.
    private static let mostSkipped = 1000

    private unowned let list: ListView
    /// Nil means the list's start.
    private var boundary: Boundary?
    private var stop = Stop.gap
    /// In an outline. It is kept while the drag passes boundaries that don't allow it.
    private(set) var wantedDepth = 0

    init(list: ListView) { self.list = list }

    var position: Position? { boundary.flatMap(list.snapshot.position) }

    /// If a change has taken the item that the aim stood before, it stays in that item's place.
    func recover(at place: Position?) {
        guard boundary != nil, position == nil else { return }
        boundary = place.flatMap(list.snapshot.boundary(at:))
    }

    func aim(reordering own: ItemID?) -> ListAim? {
        let chosen = position == nil ? nil : boundary
        guard let boundary = chosen ?? list.snapshot.boundary(at: Position(0, 0)) else { return nil }
        let next = item(after: boundary, skipping: own)
        guard stop == .item, let next else { return ListAim(boundary: boundary, item: next) }
        return ListAim(boundary: .before(next), item: next, isOverMiddle: true)
    }

    /// Chooses a place: the first one if `key` is nil. Returns where it is.
    func move(by key: Key.Name?, for session: any SourceSession) -> CGPoint {
        guard list.numberOfSections > 0 else { return list.bounds.midpoint }
        if let key { follow(key, for: session) } else { start(for: session) }
        session.refresh()
        return revealPlace()
    }

    private func start(for session: any SourceSession) {
        stop = .gap
        wantedDepth = 0
        if let first = list.snapshot.bookmarks(list.source.cargo(of: session)?.ids ?? []).first {
            boundary = .before(first.id)
            wantedDepth = list.outline.depth(of: first.id) ?? 0
            return
        }
        let candidates = list.cells.visiblePositions.compactMap(list.snapshot.boundary(at:))
        // A delegate that is asked about one place may remove a later one.
        for candidate in candidates where list.snapshot.position(of: candidate) != nil {
            boundary = candidate
            session.refresh()
            if session.operation.isAccepted { return }
        }
        boundary = candidates.first { list.snapshot.position(of: $0) != nil }
    }

    /// In an outline, Left and Right choose the gap's depth, or close and open the row that the drag is on.
    private func follow(_ key: Key.Name, for session: any SourceSession) {
        list.destination.refreshIfDue()
        guard let depth = list.destination.aim?.depth, let depthStep = list.outline.depthStep(for: key) else {
            return step(by: key, for: session)
        }
        guard let row = list.destination.highlighted else {
            wantedDepth = depth + depthStep
            session.refresh()
            wantedDepth = list.destination.aim?.depth ?? depth
            return
        }
        if depthStep > 0 {
            list.outline.springs.open(row)
        } else if let item = list.outline.item(of: row) {
            list.outline.setExpandedByUser(false, item)
        }
    }

    /// Where an item takes drops both beside it and into it, the arrows stop at the gap and at the item in turn.
    private func step(by key: Key.Name, for session: any SourceSession) {
        let wasOnItem = stop == .item
        stop = .gap
        let isInOutline = list.destination.aim?.depth != nil
        let stopsOnItems = list.client.dropStyle.hasAutomaticIntent || list.ownsItsItems || isInOutline
        let step = stopsOnItems ? list.geometry.step(for: key, in: position?.section ?? 0) : nil
        let isForward = step == 1
        let isBackward = step == -1
        // The order is gap, item, gap, item, and an item's stop shares its boundary with the gap ahead of it.
        if isBackward, wasOnItem { return }
        if isForward, !wasOnItem {
            askToStopOnItem(for: session)
            if stop == .item { return }
        }
        let order = FinalPositions(snapshot: list.snapshot, own: list.reorderedItem(in: session, from: session))
        let old = order.position(of: boundary)
        let new = permittedPosition(after: old, by: key, in: order, for: session)
        boundary = order.boundary(at: new)
        if isBackward, new != old { askToStopOnItem(for: session) }
    }

    /// Asks the delegate, and stays in the gap if that takes no drop into the item.
    private func askToStopOnItem(for session: any SourceSession) {
        stop = .item
        session.refresh()
        if !list.destination.isIntoByPosition { stop = .gap }
    }

    /// The nearest place in the key's direction where the app lets the drag's items go.
    private func permittedPosition(
        after old: Position, by key: Key.Name, in order: FinalPositions, for session: any SourceSession
    ) -> Position {
        guard session.allowsMoveOperation, session.operation != .copy else {
            return position(after: old, by: key, in: order)
        }
        var proposed = old
        for _ in 0...Self.mostSkipped {
            let next = position(after: proposed, by: key, in: order)
            guard next != proposed, let boundary = order.boundary(at: next) else { break }
            proposed = next
            let permitted = order.position(of: list.moves.permitted(boundary, forMoving: session))
            let isOnTheWay = proposed > old ? permitted > old : permitted < old
            if isOnTheWay { return permitted }
        }
        return old
    }

    private func position(after old: Position, by key: Key.Name, in order: FinalPositions) -> Position {
        if key == .home { return Position(0, 0) }
        if key == .end { return order.end(of: list.numberOfSections - 1) }
        if let step = list.geometry.step(for: key, in: old.section) { return order.position(step, after: old) }
        let snapshot = list.snapshot
        guard let near = snapshot.position(0, after: old).flatMap(snapshot.item),
            let next = list.geometry.item(from: near, by: key), let found = snapshot.position(of: next)
        else { return old }
        let isForward = key != .pageUp && list.geometry.isForward(key)
        guard next == near, isForward else { return min(found, order.end(of: found.section)) }
        // No item lies further on, but the section's end does.
        let end = order.end(of: old.section)
        return old < end ? end : order.position(1, after: old)
    }

    private func item(after boundary: Boundary, skipping own: ItemID?) -> ItemID? {
        guard case .before(let next) = boundary else { return nil }
        guard next == own else { return next }
        return list.snapshot.position(of: next).flatMap { list.snapshot.item(at: $0.advanced(by: 1)) }
    }

    private func revealPlace() -> CGPoint {
        let place = list.destination.highlighted.map(Boundary.before) ?? boundary
        var revealed: CGRect?
        // After a long step the list must scroll near the gap to find it, and the rows measured on the way move it.
        for _ in 0..<2 * ListView.mostAttemptsToReveal {
            guard let frame = gapFrame ?? place.flatMap(list.geometry.restingFrame), frame != revealed else { break }
            list.reveal(frame, in: place.flatMap(list.snapshot.position)?.section ?? 0, at: .none)
            revealed = frame
        }
        return (revealed ?? list.bounds).midpoint.adding(CGPoint(x: indentationOfPreview, y: 0))
    }

    /// The preview covers the gap, so it must show the chosen depth itself.
    private var indentationOfPreview: CGFloat {
        guard let opening = list.destination.gap.opening, let depth = opening.depth else { return 0 }
        let shownDepth = opening.source.flatMap(list.outline.depth) ?? 0
        let distance = CGFloat(depth - shownDepth) * ListOutline.indentation
        return list.geometry.isMirrored ? -distance : distance
    }

    /// Nil unless a gap is open near the viewport.
    private var gapFrame: CGRect? {
        guard let gap = list.destination.gap.inLayout else { return nil }
        list.layoutIfNeeded()
        return list.geometry.partsInViewport(gap: gap).first { $0.standing == .inGap }?.frame
    }
}

/// The places where an item can end up, counted without that item.
private struct FinalPositions {
    private let snapshot: ListSnapshot
    private let own: [Position]

    init(snapshot: ListSnapshot, own: ItemID?) {
        self.snapshot = snapshot
        self.own = [own].compactMap { $0.flatMap(snapshot.position) }
    }

    func position(of boundary: Boundary?) -> Position {
        boundary.flatMap(snapshot.position)?.afterRemoving(own) ?? Position(0, 0)
    }

    func boundary(at final: Position) -> Boundary? {
        let isPastOwn = own.contains { $0.section == final.section && $0.item < final.item }
        return snapshot.boundary(at: final.advanced(by: isPastOwn ? 1 : 0))
    }

    func end(of section: Int) -> Position { Position(section, snapshot.count(in: section)).afterRemoving(own) }

    /// One step on or back, into the next section at a section's end.
    func position(_ step: Int, after old: Position) -> Position {
        let new = old.advanced(by: step)
        if new.item < 0 { return old.section > 0 ? end(of: old.section - 1) : old }
        guard new > end(of: old.section) else { return new }
        let hasNextSection = old.section + 1 < snapshot.sections.count
        return hasNextSection ? Position(old.section + 1, 0) : old
    }
}

extension ListView: KeyboardPlaces {
    var pickUpPoint: CGPoint? {
        guard let id = focus.item, let frame = geometry.restingFrame(of: id) else { return nil }
        if !frame.intersects(bounds) { reveal(id, at: .none) }
        return geometry.restingFrame(of: id)?.midpoint
    }

    var spokenPlace: (position: Int, count: Int)? {
        if let landing = destination.outlineOutcome { return (landing.index + 1, landing.siblingCount) }
        return destination.outcome.map { ($0.position.item + 1, $0.count) }
    }

    var targetedPart: View? { destination.highlighted.flatMap { cells.visibleCell(for: .item($0)) } }

    func mayAcceptElsewhere(_ session: any SourceSession) -> Bool { source.cargo(of: session) != nil }

    func aim(_ key: Key.Name?, for session: any SourceSession) -> CGPoint { keyboardAim.move(by: key, for: session) }
}

extension ListView: NestsKeyboardPlaces {
    var spokenParent: String? {
        guard let position = destination.outlineOutcome?.parent.flatMap(outline.position) else { return nil }
        return cells.name(at: position) ?? tr("item")
    }
}
