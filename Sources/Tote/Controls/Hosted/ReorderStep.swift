/// One drop in a toolkit's own list, for an app that keeps the history of undo by itself.
///
/// It names items and not positions, so it still works after the app has changed the lists. It keeps no list alive.
@MainActor public final class ReorderStep {
    private var wayBack: WayBack
    private var isUndone = false

    init(_ wayBack: WayBack) { self.wayBack = wayBack }

    /// Puts the items back. Returns false if that changes nothing: they are gone, or the step is undone already.
    @discardableResult public func undo() -> Bool { isUndone ? false : reverse() }

    /// Moves the items again after ``undo()``. Returns whether that changes anything.
    @discardableResult public func redo() -> Bool { isUndone ? reverse() : false }

    func reverse() -> Bool {
        let current = wayBack
        return current.take { opposite in
            wayBack = opposite
            isUndone.toggle()
        }
    }
}
