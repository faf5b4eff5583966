import Foundation

/// Makes a list an outline.
@MainActor final class ListOutline {
    weak var source: (any OutlineSource)?
    private unowned let list: ListView

    init(list: ListView) { self.list = list }

    /// Called for each cell at each layout, before it is measured.
    func decorate(_ cell: ListCell, as part: ListPart) {}

    /// Called after each change, and with nil when the list has started afresh.
    func follow(_ update: ListUpdate?) {}

    /// The user has clicked a cell's disclosure arrow.
    func toggle(_ cell: ListCell) {}

    /// The frame of the gap's own view, given the room that the layout has made for it.
    func gapFrame(in room: CGRect) -> CGRect { room }

    /// Those of the chosen items that a drag lifts. The others go with their parents.
    func liftable(_ ids: Set<ItemID>) -> Set<ItemID> { ids }

    /// A drag has taken these items, at its start or later.
    func didTake(_ ids: Set<ItemID>, for session: any DragSession) {}

    /// Called before the drag delegate hears of the end.
    func dragDidEnd(_ session: any DragSession) {}
}
