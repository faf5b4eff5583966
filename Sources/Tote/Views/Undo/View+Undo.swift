extension View {
    /// The undo manager that records the changes made in the view.
    ///
    /// Unless you set one, it is the manager of the view's controller, or else that of the view around it. So by
    /// default all the views of a window share the window's manager.
    ///
    /// A view that is in no window yet has a manager too. When the view gets into a window, that manager's steps and
    /// settings go to the window's manager, and a reference to it acts on the window's history from then on.
    public var undoManager: UndoManager? {
        get { ownUndoManager ?? controller?.undoManager ?? inheritedUndoManager }
        set {
            ownUndoManager = newValue
            joinUndoManagerAround()
        }
    }

    var inheritedUndoManager: UndoManager? {
        joinUndoManagerAround()
        if let earlyUndoManager { return earlyUndoManager }
        if let superview { return superview.undoManager }
        earlyUndoManager = UndoManager()
        return earlyUndoManager
    }

    /// Whether the view's manager only keeps steps until there is a window.
    var hasStandInUndoManager: Bool { undoManager === lineage.last?.earlyUndoManager }

    /// Hands on what was recorded while the view had nothing around it.
    package func joinUndoManagerAround() {
        guard let early = earlyUndoManager, let heir = ownUndoManager ?? superview?.undoManager else { return }
        // Joining calls the app, which may ask for the manager again.
        earlyUndoManager = nil
        let didJoin = early.join(heir)
        if !didJoin { earlyUndoManager = early }
    }
}
