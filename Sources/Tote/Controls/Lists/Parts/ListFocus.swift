import Foundation

/// The one item of a list that the keyboard is on.
@MainActor final class ListFocus {
    private unowned let list: ListView
    /// Nil until the user or the app has chosen one.
    private(set) var chosenItem: ItemID?
    /// Whether the item's cell is to get the window's focus at the next layout.
    private var isClaimed = false

    init(list: ListView) { self.list = list }

    /// Nil only in an empty list.
    var item: ItemID? { chosenItem ?? list.snapshot.firstPosition.flatMap(list.snapshot.item) }

    var position: Position? { chosenItem.flatMap(list.snapshot.position) }

    func move(to id: ItemID) {
        chosenItem = id
        list.setNeedsLayout()
    }

    func clear() { chosenItem = nil }

    /// If a change has taken the item, the focus goes to the one that now stands nearest to its place.
    func recover(at place: Position?) {
        let snapshot = list.snapshot
        guard let id = chosenItem, !snapshot.contains(id) else { return }
        chosenItem = place.flatMap { snapshot.position(0, after: $0) }.flatMap(snapshot.item)
    }

    func claim() { isClaimed = true }

    /// For a cell that is about to stop being the current one, which must not take the window's focus with it.
    func claimIfHeld(by view: View) {
        guard let cell = view as? ListCell, cell.isCurrent, let focused = list.window?.host?.focus else { return }
        if focused.isDescendant(of: cell) { claim() }
    }

    func handOverIfClaimed() {
        guard isClaimed else { return }
        isClaimed = false
        if let item, let cell = list.cells[.item(item)] { list.window?.host?.focus = cell }
    }
}
