extension UndoManager {
    /// One registered way to reverse a change.
    struct Action {
        /// It outlasts the target, whose steps are removed when it goes.
        let targetID: ObjectIdentifier
        weak var target: AnyObject?
        let run: @MainActor () -> Void
    }

    /// The actions of one step, oldest first.
    @MainActor final class Group {
        var name = ""
        var actions: [Action] = []
        /// The drop that may still add to the group.
        weak var step: OpenStep?
        /// Set when a part of a drop has been forgotten, so that the rest is not recorded.
        private(set) var isForgotten = false

        /// A drop can be undone while it loads, although it has changed nothing yet.
        var isUndoable: Bool { !actions.isEmpty || step?.isLoading == true }

        func forget() {
            actions = []
            isForgotten = step != nil
        }
    }
}
