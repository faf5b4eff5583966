import Foundation

extension ListView {
    /// A click or a tap that was no drag.
    package func click(at point: CGPoint, control: Bool = false, shift: Bool = false, isPrimary: Bool = false) {
        if clickChrome(at: point) { return }
        let choice = ListSelection.Choice(control: control, shift: shift)
        guard let id = cells.item(at: point) else {
            if choice == .replacing, allowsMultipleSelection { selection.chooseNothing() }
            return
        }
        if !isFocusOnControlInCell { focus.claim() }
        let clicked = snapshot.bookmark(id)
        choose(id, by: choice)
        // The action may move the focus on, so ours is taken first.
        layoutIfNeeded()
        guard isPrimary, choice == .replacing, let position = clicked?.position(in: snapshot) else { return }
        client.performPrimaryAction(at: position.path)
    }

    /// Returns whether the key meant something.
    package func handle(_ key: Key) -> Bool {
        guard let current = focus.item else { return false }
        switch key {
        case Key(.letter("a"), control: true) where allowsMultipleSelection:
            selection.chooseAll()
        case Key(.space, control: true):
            choose(current, by: .toggling)
        case Key(.enter):
            if let path = path(of: current) { client.performPrimaryAction(at: path) }
        case Key(.space):
            if !pickUpByKeyboard() { choose(current, by: .replacing) }
        case Key(.letter("d"), control: true), Key(.letter("c"), control: true):
            return window?.perform(key) ?? false
        default:
            return outline.handle(key, on: current) || moveFocus(from: current, by: key)
        }
        return true
    }

    package var hasItems: Bool { focus.item != nil }

    /// The current item's cell gets the window's focus at the end of the layout.
    package func passFocusToItem() { focus.claim() }

    /// As the user does it: the focus follows, and the delegate is told.
    func choose(_ id: ItemID, by choice: ListSelection.Choice) {
        let previous = focus.chosenItem
        focus.move(to: id)
        if allowsSelection { selection.choose(id, by: choice, comingFrom: previous) }
    }

    /// As the app does it: the delegate is not told. Nil selects nothing.
    func select(_ id: ItemID?, scrollPosition: ListScrollPosition? = nil) {
        if !allowsMultipleSelection { selection.clear() }
        guard let id, snapshot.contains(id) else { return }
        if selection.isEmpty { focus.move(to: id) }
        selection.add(id)
        if let scrollPosition { reveal(id, at: scrollPosition) }
    }

    func select(at path: IndexPath?, scrollPosition: ListScrollPosition?) {
        guard let path else { return selection.clear() }
        select(item(at: path), scrollPosition: scrollPosition)
    }

    func deselect(at path: IndexPath) {
        if let id = item(at: path) { selection.remove(id) }
    }

    /// A button or an entry in a cell keeps the focus that a click gave it.
    private var isFocusOnControlInCell: Bool {
        guard let focused = window?.host?.focus else { return false }
        return focused.isDescendant(of: self) && !(focused is ListCell)
    }

    private func moveFocus(from current: ItemID, by key: Key) -> Bool {
        guard let next = geometry.item(from: current, by: key.name) else { return false }
        focus.move(to: next)
        focus.claim()
        if !key.control { choose(next, by: key.shift ? .extending : .replacing) }
        reveal(next, at: .none)
        return true
    }
}
