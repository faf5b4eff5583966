/// One drop in a GTK list, as a step that an app with its own undo history can undo and redo.
///
/// The step remembers items rather than positions, so it still works after the app has changed the lists. It keeps no
/// list alive. This class belongs to the main actor.
@MainActor public final class ReorderStep {
    private var wayBack: WayBack
    private var isUndone = false

    init(_ wayBack: WayBack) { self.wayBack = wayBack }

    /// Puts the items back where they were before the drop.
    ///
    /// - Returns: False if nothing changed, because the items are gone or the step is already undone.
    @discardableResult public func undo() -> Bool { isUndone ? false : reverse() }

    /// Moves the items again after ``undo()``.
    ///
    /// - Returns: False if nothing changed, because the items are gone or the step has not been undone.
    @discardableResult public func redo() -> Bool { isUndone ? reverse() : false }

    func reverse() -> Bool {
        let current = wayBack
        return current.take { opposite in
            wayBack = opposite
            isUndone.toggle()
        }
    }
}
