import Foundation

/// Editing, reorder handles, and the moves that a data source makes.
@MainActor final class ListMoves {
    /// Whether a collection with no drag delegate lifts its items.
    enum StandardGesture {
        /// If the data source says that they can be moved.
        case automatic
        case on, off
    }

    /// What the data source says of moving an item.
    struct Verdict {
        let canMove: Bool
        /// False if the answer is a default.
        let isStated: Bool

        var isRefusal: Bool { isStated && !canMove }
    }

    unowned let list: ListView
    private(set) lazy var movement = InteractiveMovement(list: list)
    private(set) var isEditing = false
    var standardGesture = StandardGesture.automatic
    /// Counts the list's changes, so that anyone can tell whether there has been one.
    private(set) var changeCount = 0
    private var animatesEditing = false
    /// Swift can't tell whether a method is implemented until it is called, so this is learnt at the first move.
    private weak var dataSourceWithoutMove: AnyObject?

    init(list: ListView) { self.list = list }

    func setEditing(_ editing: Bool, animated: Bool) {
        guard editing != isEditing else { return }
        isEditing = editing
        animatesEditing = animated
        defer { animatesEditing = false }
        list.setNeedsLayout(animated: animated)
        if list.window != nil { list.layoutIfNeeded() }
    }

    /// Called for each cell at each layout, before it is measured.
    func decorate(_ cell: ListCell, as part: ListPart) {
        cell.isMirrored = list.isRightToLeft ?? list.backing?.isRightToLeft ?? false
        cell.isHeld = part.item != nil && part.item == movement.item
        let isEdited = isEditing && takesPartInEditing(part)
        if cell.isBeingEdited != isEdited { cell.setEditing(isEdited, animated: animatesEditing) }
        guard cell.wantsHandle else { return }
        cell.isItemMovable = list.dragInteractionEnabled && part.item.map(canMove) == true
    }

    /// Called after each change, and with nil when the list has started afresh.
    func follow(_ update: ListUpdate?) {
        changeCount += 1
        movement.contentsDidChange()
    }

    /// Where an item's cell is held, in place of where the layout puts it.
    func heldFrame(of id: ItemID, placedAt frame: CGRect) -> CGRect? { movement.heldFrame(of: id, size: frame.size) }

    // MARK: Asking the data source

    func verdict(on id: ItemID) -> Verdict {
        guard let path = presentPath(of: id) else { return Verdict(canMove: false, isStated: false) }
        var canMove = false
        let isStated = list.isImplemented { canMove = list.client.canMoveItem(at: path) }
        return Verdict(canMove: canMove, isStated: isStated)
    }

    func canMove(_ id: ItemID) -> Bool { mayHaveMove && verdict(on: id).canMove }

    /// Whether the data source itself allows the move, and not merely a default.
    func isSaidToMove(_ id: ItemID) -> Bool {
        guard mayHaveMove, standardGesture != .off else { return false }
        let verdict = verdict(on: id)
        return verdict.canMove && verdict.isStated
    }

    /// Whether an item lifts for a reorder wherever it is pressed.
    func hasStandardGesture(for id: ItemID) -> Bool {
        guard list is CollectionView else { return false }
        return standardGesture == .on ? canMove(id) : isSaidToMove(id)
    }

    /// Has the data source move an item, and moves its cell. Returns whether the data source has such a method.
    func move(from source: IndexPath, to target: IndexPath) -> Bool {
        list.model.beginBatch()
        defer { list.model.endBatchIfUsed() }
        let didMove = list.isImplemented { list.client.moveItem(at: source, to: target) }
        // The data source may have told the list of the move itself, and a diffable one always does.
        let isAnnounced = list.model.isRearranging || list.snapshotSource != nil
        if didMove, !isAnnounced { list.model.change { $0.moved.append((Position(source), Position(target))) } }
        return didMove
    }

    /// For a move that has no drop delegate to fall back on. A data source that can't make it is offered no other.
    func requireMove(from source: IndexPath, to target: IndexPath) {
        guard source != target else { return }
        let didMove = move(from: source, to: target)
        guard !didMove else { return }
        dataSourceWithoutMove = list.client.dataSource
        list.setNeedsLayout()
    }

    private var mayHaveMove: Bool { dataSourceWithoutMove == nil || dataSourceWithoutMove !== list.client.dataSource }

    private func takesPartInEditing(_ part: ListPart) -> Bool {
        guard let path = part.item.flatMap(presentPath) else { return false }
        return list.client.canEditItem(at: path)
    }

    /// The app may have removed items that it has yet to announce, and must not be asked about those.
    private func presentPath(of id: ItemID) -> IndexPath? {
        guard let position = list.snapshot.position(of: id) else { return nil }
        return position.item < list.client.presentCount(in: position.section) ? position.path : nil
    }
}
