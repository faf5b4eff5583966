import Foundation

extension Window {
    /// Runs the command for a key that no widget wanted. Returns whether there was one.
    package func perform(_ key: Key) -> Bool {
        let focus = host?.focus ?? self
        switch key {
        case _ where key.isUndo: return undo(in: focus)
        case _ where key.isRedo: return redo(in: focus)
        case Key(.letter("d"), control: true): return pickUpByKeyboard(fromFirstOf: focus.lineage)
        case Key(.space): return pickUpBySpace(focus)
        case Key(.letter("c"), control: true): return copyItems(near: focus)
        case Key(.letter("v"), control: true): return paste(near: focus)
        default: return false
        }
    }

    private func undo(in focus: View) -> Bool {
        guard let manager = usableUndoManager(of: focus), manager.canUndo else { return false }
        manager.undo()
        return true
    }

    private func redo(in focus: View) -> Bool {
        guard let manager = usableUndoManager(of: focus), manager.canRedo else { return false }
        manager.redo()
        return true
    }

    /// Nil during a drag, under which the model must not change.
    private func usableUndoManager(of view: View) -> UndoManager? { isAppDragging ? nil : view.undoManager }

    private func pickUpBySpace(_ focus: View) -> Bool {
        let spaceIsTaken = focus.backing?.isActivatable == true
        guard focus.isFocusable, !spaceIsTaken else { return false }
        return focus.pickUpByKeyboard()
    }

    private func copyItems(near focus: View) -> Bool {
        for view in focus.lineage {
            if view.copyItems() { return true }
        }
        return false
    }

    /// The views around the focus come first, and then any other that takes a paste.
    private func paste(near focus: View) -> Bool {
        let candidates = focus.lineage + (host?.visibleViews ?? [])
        let targets = candidates.filter { $0.pasteConfiguration != nil }
        guard !targets.isEmpty else { return false }
        Task { await View.paste(from: pasteboard, intoFirstOf: targets) }
        return true
    }
}

extension View {
    /// Whether the view needs a place in the focus chain, so that the keyboard can drag it or paste into it.
    package var isFocusable: Bool {
        guard !managesOwnFocus else { return false }
        return pasteConfiguration != nil || interactions.contains { $0 is DragInteraction }
    }
}
