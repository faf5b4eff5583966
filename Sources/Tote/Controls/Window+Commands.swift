import Foundation

extension Window {
    /// Runs the command for a key that no widget wanted. Returns whether there was one.
    package func perform(_ key: Key) -> Bool {
        let focus = commandTarget
        switch key {
        case _ where key.isUndo: return undo(in: focus)
        case _ where key.isRedo: return redo(in: focus)
        case Key(.letter("d"), control: true): return pickUpByKeyboard(fromFirstOf: focus.lineage) || beginChoosing()
        case Key(.space): return pickUpBySpace(focus)
        case Key(.letter("c"), control: true): return copyItems(near: focus)
        case Key(.letter("v"), control: true): return paste(near: focus)
        default: return focus.chooseDragSource(by: key)
        }
    }

    /// The window itself, if no view has the focus or stands in for it.
    private var commandTarget: View {
        if let focus = host?.focus, focus !== self { return focus }
        if let standInForFocus, standInForFocus.window === self { return standInForFocus }
        return self
    }

    private func undo(in focus: View) -> Bool {
        guard let manager = undoManagers(for: focus).first(where: \.canUndo) else { return false }
        manager.undo()
        return true
    }

    private func redo(in focus: View) -> Bool {
        guard let manager = undoManagers(for: focus).first(where: \.canRedo) else { return false }
        manager.redo()
        return true
    }

    /// There are none during a drag, under which the model must not change.
    private func undoManagers(for focus: View) -> [UndoManager] {
        guard !isAppDragging, let nearest = focus.undoManager else { return [] }
        guard focus === self, let ofContent = undoManagerOfContent else { return [nearest] }
        return [nearest, ofContent]
    }

    /// The manager that the content has in place of the window's. Nil if panes have several, since only the focus can
    /// tell which is meant.
    private var undoManagerOfContent: UndoManager? {
        let visible = host?.visibleViews ?? []
        let outermost = visible.filter { $0.superview?.undoManager === undoManager }
        let managers = outermost.compactMap(\.undoManager).filter { $0 !== undoManager }
        guard let first = managers.first, managers.allSatisfy({ $0 === first }) else { return nil }
        return first
    }

    /// Tab can't reach a list whose rows take no focus.
    private func beginChoosing() -> Bool {
        let choosers = (host?.visibleViews ?? []).compactMap { $0.keyboardPlaces as? any ChoosesSourceByKeys }
        return choosers.contains { $0.beginChoosing() }
    }

    private func pickUpBySpace(_ focus: View) -> Bool {
        let spaceIsTaken = focus.backing?.isActivatable == true
        let isSource = focus.isFocusable || focus.keyboardPlaces is any ChoosesSourceByKeys
        guard isSource, !spaceIsTaken else { return false }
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
        if let control = focus as? TextControl, control.pasteThroughDelegate() { return true }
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
        guard !managesOwnFocus, keyboardPlaces == nil else { return false }
        if accessibilityDragSourceDescriptors?.isEmpty == false { return true }
        return pasteConfiguration != nil || interactions.contains { $0 is DragInteraction }
    }
}
