/// A list's undo manager, or the one that it last had: a list in a cell is out of its window at times.
///
/// There is none until the list is in a window or is given one, since what fills a new list is no step of undo.
@MainActor struct LastingUndoManager {
    private weak var latest: UndoManager?

    mutating func current(for list: ListView?) -> UndoManager? {
        if let list, !list.hasStandInUndoManager { latest = list.undoManager }
        return latest
    }
}
