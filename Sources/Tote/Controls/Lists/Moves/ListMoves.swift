import Foundation

/// Editing, reorder handles and interactive movement.
@MainActor final class ListMoves {
    private unowned let list: ListView

    private(set) var isEditing = false
    var installsStandardGesture = true

    init(list: ListView) { self.list = list }

    func setEditing(_ editing: Bool, animated: Bool) {
        isEditing = editing
        list.setNeedsLayout()
    }

    /// Called for each cell at each layout, before it is measured.
    func decorate(_ cell: ListCell, as part: ListPart) {
        cell.isMirrored = list.isRightToLeft ?? list.backing?.isRightToLeft ?? false
    }

    /// Called after each change, and with nil when the list has started afresh.
    func follow(_ update: ListUpdate?) {}

    /// Where the app lets an item go, when a drag would put it at `aim`.
    func permitted(_ aim: ListAim, forMoving id: ItemID) -> ListAim { aim }

    /// Where an item's cell is held, in place of where the layout puts it.
    func heldFrame(of id: ItemID, placedAt frame: CGRect) -> CGRect? { nil }
}
