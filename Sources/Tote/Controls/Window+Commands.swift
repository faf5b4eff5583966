import Foundation

extension Window {
    /// Runs the command for a key that no widget wanted. Returns whether there was one.
    package func perform(_ key: Key) -> Bool {
        let responders = Array(sequence(first: host?.focus ?? self, next: \.superview))
        switch key {
        case _ where key.isUndo || key.isRedo:
            // The model must not change under a drag.
            guard engine.drags.isEmpty, let manager = responders.first?.undoManager,
                key.isUndo ? manager.canUndo : manager.canRedo
            else { return false }
            if key.isUndo { manager.undo() } else { manager.redo() }
            return true
        case Key(.letter("d"), control: true):
            return engine.keyboard.pickUp(from: responders, in: self)
        case Key(.space):
            guard let focus = responders.first, focus.isFocusable, focus.backing?.isActivatable != true else {
                return false
            }
            return engine.keyboard.pickUp(from: [focus], in: self)
        case Key(.letter("c"), control: true):
            return responders.contains { $0.copyItems() }
        case Key(.letter("v"), control: true):
            let targets = (responders + (host?.visibleViews ?? [])).filter { $0.pasteConfiguration != nil }
            guard !targets.isEmpty else { return false }
            Task { await View.paste(from: engine.pasteboard, intoFirstOf: targets) }
            return true
        default:
            return false
        }
    }
}
