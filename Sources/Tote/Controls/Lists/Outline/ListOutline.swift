import Foundation

/// Makes a list an outline, once it has a source.
///
/// No tree is kept here across a call that changes it, since the source would then have to copy all of it.
@MainActor final class ListOutline {
    /// How much further in each level starts.
    static let indentation: CGFloat = 20

    weak var source: (any OutlineSource)?
    private(set) lazy var drags = OutlineDrags(list: list)
    private(set) lazy var springs = OutlineSprings(list: list)
    unowned let list: ListView
    private var placeholderDepths: [ItemID: Int] = [:]

    init(list: ListView) { self.list = list }

    var isMirrored: Bool { list.isRightToLeft ?? list.backing?.isRightToLeft ?? false }

    // MARK: Between rows and nodes

    func tree(in section: Int) -> OutlineTree? { source?.outlineTree(in: section) }

    /// Nil outside an outline.
    func item(of id: ItemID) -> OutlineItem? {
        guard source != nil, let position = list.snapshot.position(of: id),
            let node = tree(in: position.section)?.node(atRow: position.item)
        else { return nil }
        return OutlineItem(section: position.section, node: node)
    }

    func key(of id: ItemID) -> AnyHashable? { item(of: id).flatMap { source?.outlineKey(of: $0) } }

    /// Nil if it is hidden.
    func position(of item: OutlineItem) -> Position? {
        tree(in: item.section)?.row(of: item.node).map { Position(item.section, $0) }
    }

    /// Nil if it is hidden.
    func id(of item: OutlineItem) -> ItemID? { position(of: item).flatMap(list.snapshot.item) }

    func parent(of item: OutlineItem) -> OutlineItem? {
        tree(in: item.section)?.parent(of: item.node).map { OutlineItem(section: item.section, node: $0) }
    }

    func isExpanded(_ item: OutlineItem) -> Bool { tree(in: item.section)?.isExpanded(item.node) == true }

    func hasChildren(_ item: OutlineItem) -> Bool { tree(in: item.section)?.firstChild(of: item.node) != nil }

    func isItem(_ item: OutlineItem, within top: OutlineItem) -> Bool {
        item.section == top.section && tree(in: top.section)?.isNode(item.node, within: top.node) == true
    }

    func disclosure(of item: OutlineItem) -> OutlineRow.Disclosure {
        guard hasChildren(item) || source?.mayLoadChildren(item) == true else { return .leaf }
        return isExpanded(item) ? .expanded : .collapsed
    }

    func depth(of id: ItemID) -> Int? { item(of: id).flatMap(depth) }

    private func depth(of item: OutlineItem) -> Int? { tree(in: item.section)?.depth(of: item.node) }

    // MARK: Showing

    /// Called for each cell at each layout, before it is measured.
    func decorate(_ cell: ListCell, as part: ListPart) {
        let row = row(for: part)
        if cell.outlineRow != row { cell.outlineRow = row }
    }

    /// The frame of the gap's own view, given the room that the layout has made for it.
    func gapFrame(in room: CGRect) -> CGRect {
        guard let depth = list.destination.gap.opening?.depth else { return room }
        // However deep the gap is, some of it shows.
        let inset = min(CGFloat(depth) * Self.indentation, max(room.width - Self.indentation, 0))
        let start = isMirrored ? room.minX : room.minX + inset
        return CGRect(x: start, y: room.minY, width: room.width - inset, height: room.height)
    }

    func indent(_ placeholder: Placeholder, to depth: Int?) {
        if let id = placeholder.id { placeholderDepths[id] = depth }
    }

    /// Called after each change, and with nil when the list has started afresh.
    func follow(_ update: ListUpdate?) {
        guard source != nil else { return }
        drags.rowsDidChange()
        guard let update, !list.placeholders.isEmpty else { return placeholderDepths.removeAll() }
        for id in update.removed + update.filled { placeholderDepths[id] = nil }
    }

    /// For a source whose tree has changed, perhaps without any row coming, going or moving.
    func shapeDidChange() {
        drags.rowsDidChange()
        list.destination.contentDidMove()
        list.setNeedsLayout()
    }

    private func row(for part: ListPart) -> OutlineRow? {
        if case .placeholder(let id) = part {
            return placeholderDepths[id].map { OutlineRow(depth: $0, disclosure: .leaf) }
        }
        guard let id = part.item, let item = item(of: id), var depth = depth(of: item) else { return nil }
        if let gap = list.destination.gap.opening, gap.source == id { depth = gap.depth ?? depth }
        return OutlineRow(depth: depth, disclosure: disclosure(of: item))
    }

    // MARK: Expanding and collapsing

    /// The user has clicked a cell's disclosure arrow.
    func toggle(_ cell: ListCell) {
        guard let item = list.cells.item(shownBy: cell).flatMap(item(of:)) else { return }
        setExpandedByUser(!isExpanded(item), item)
    }

    /// Follows Left or Right on the focused row. Returns whether the key meant something.
    func handle(_ key: Key, on id: ItemID) -> Bool {
        guard key == Key(key.name), let step = depthStep(for: key.name), let item = item(of: id) else { return false }
        let isInward = step > 0
        switch disclosure(of: item) {
        case .collapsed where isInward:
            setExpandedByUser(true, item)
        case .expanded where !isInward:
            setExpandedByUser(false, item)
        case .expanded:
            let child = tree(in: item.section)?.firstChild(of: item.node)
            go(to: child.map { OutlineItem(section: item.section, node: $0) })
        case .collapsed, .leaf:
            if !isInward { go(to: parent(of: item)) }
        }
        return true
    }

    /// 1 for the arrow that points deeper into the outline, and -1 for the one that points out.
    func depthStep(for key: Key.Name) -> Int? {
        switch key {
        case .right: isMirrored ? -1 : 1
        case .left: isMirrored ? 1 : -1
        default: nil
        }
    }

    /// A dragged parent stays folded.
    func setExpandedByUser(_ isExpanded: Bool, _ item: OutlineItem) {
        guard let source, disclosure(of: item) != .leaf else { return }
        let key = source.outlineKey(of: item)
        guard !drags.isCarrying(key) else { return }
        springs.forget(key)
        let cell = id(of: item).flatMap { list.cells[.item($0)] as? ListCell }
        guard let action = cell?.disclosureAccessory?.action else { return setExpanded(isExpanded, item, cause: .user) }
        // The app opens and closes this one itself.
        if isExpanded != self.isExpanded(item) { action() }
    }

    func setExpanded(_ isExpanded: Bool, _ item: OutlineItem, cause: ExpansionCause) {
        guard isExpanded != self.isExpanded(item) else { return }
        if !isExpanded { moveFocusUp(to: item) }
        source?.setExpanded(isExpanded, item, cause: cause)
        // The arrow turns although no row may have come or gone.
        list.setNeedsLayout()
    }

    /// For a parent whose descendants are about to be hidden.
    func moveFocusUp(to parent: OutlineItem) {
        guard let focused = list.focus.chosenItem.flatMap(item(of:)), isItem(focused, within: parent),
            let id = id(of: parent)
        else { return }
        list.focus.move(to: id)
    }

    private func go(to item: OutlineItem?) {
        guard let id = item.flatMap(id(of:)) else { return }
        list.focus.claim()
        list.choose(id, by: .replacing)
        list.reveal(id, at: .none)
    }

    // MARK: Lifting

    /// Those of the chosen items that a drag lifts. The others go with their parents.
    func liftable(_ ids: Set<ItemID>) -> Set<ItemID> {
        guard source != nil, ids.count > 1 else { return ids }
        var lifted = ids
        var coveredEnd = Position(0, 0)
        for chosen in list.snapshot.bookmarks(ids) {
            if chosen.position < coveredEnd {
                lifted.remove(chosen.id)
            } else if let item = item(of: chosen.id), let rows = tree(in: item.section)?.rows(of: item.node) {
                coveredEnd = Position(item.section, rows.upperBound)
            }
        }
        return lifted
    }

    /// A drag has taken these items, at its start or later.
    func didTake(_ ids: Set<ItemID>, for session: any DragSession) {
        if source != nil { drags.take(ids, for: session) }
    }

    /// Called before the drag delegate hears of the end.
    func dragDidEnd(_ session: any DragSession) { drags.end(session) }
}
