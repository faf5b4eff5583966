import Foundation

/// Records how to reverse changes, and reverses them on request. Every window has one, which Ctrl+Z and Shift+Ctrl+Z
/// drive.
///
/// ```swift
/// func rename(to name: String) {
///     undoManager.registerUndo(withTarget: self) { [old = self.name] in $0.rename(to: old) }
///     self.name = name
/// }
/// ```
///
/// All that a drop registers is one step: in `performDrop`, in a session's `loadObjects` completion, in a
/// placeholder's commit and in the source's `didEndWith`. Undoing the step while it loads cancels the loads.
@MainActor public final class UndoManager {
    final class Group {
        var name = ""
        var actions: [(targetID: ObjectIdentifier, target: () -> AnyObject?, run: @MainActor () -> Void)] = []
        /// Set when a part of a drop has been forgotten, so that the rest is not recorded.
        var isForgotten = false
        /// The drop that may still add to the group.
        weak var step: OpenStep?

        @MainActor var isUndoable: Bool { !actions.isEmpty || step?.isLoading == true }
    }

    /// Whether all that is registered in one turn of the event loop is one step.
    public var groupsByEvent = true
    /// The most steps to keep, or 0 for no limit.
    public var levelsOfUndo = 0 { didSet { didChange() } }
    /// Called when what can be undone or redone may have changed.
    public var onChange: (@MainActor () -> Void)?
    /// Whether an undo is running.
    public private(set) var isUndoing = false
    /// Whether a redo is running.
    public private(set) var isRedoing = false
    /// How many groups have been begun and not ended.
    public private(set) var groupingLevel = 0

    private var undoStack: [Group] = []
    private var redoStack: [Group] = []
    private var open: Group?
    private var disabledCount = 0

    /// Makes a manager with nothing to undo.
    public init() {}

    /// Whether there is a step to undo.
    public var canUndo: Bool { undoStack.contains(where: \.isUndoable) }
    /// Whether there is a step to redo.
    public var canRedo: Bool { !redoStack.isEmpty }
    /// The name of the step that ``undo()`` would reverse, or nothing.
    public var undoActionName: String { undoStack.last(where: \.isUndoable)?.name ?? "" }
    /// The name of the step that ``redo()`` would repeat, or nothing.
    public var redoActionName: String { redoStack.last?.name ?? "" }
    /// Whether registrations are recorded.
    public var isUndoRegistrationEnabled: Bool { disabledCount == 0 }

    /// Records how to reverse a change. During an undo, this makes the redo. The target is not retained.
    public func registerUndo<Target: AnyObject>(
        withTarget target: Target, handler: @escaping @MainActor (Target) -> Void
    ) {
        guard isUndoRegistrationEnabled else { return }
        let group = currentGroup()
        guard !group.isForgotten else { return }
        group.actions.append(
            (ObjectIdentifier(target), { [weak target] in target }, { [weak target] in target.map(handler) }))
        guard !isUndoing, !isRedoing else { return }
        if !undoStack.reversed().contains(where: { $0 === group }) { undoStack.append(group) }
        redoStack = []
        if groupingLevel == 0, !groupsByEvent { open = nil }
        didChange()
    }

    /// Names the step that is being recorded, or else the latest.
    public func setActionName(_ name: String) {
        let isRecording = groupsByEvent || groupingLevel > 0 || open != nil || OpenStep.current != nil
        (isRecording ? currentGroup() : undoStack.last)?.name = name
        onChange?()
    }

    /// Makes what is registered until the matching ``endUndoGrouping()`` one step. Groups nest.
    public func beginUndoGrouping() { groupingLevel += 1 }

    /// Ends a group.
    public func endUndoGrouping() {
        precondition(groupingLevel > 0, "endUndoGrouping() has no matching beginUndoGrouping()")
        groupingLevel -= 1
        if groupingLevel == 0, !isUndoing, !isRedoing { open = nil }
    }

    /// Makes one step of all that `changes` registers, and of the later commits of the placeholders that it inserts.
    public func performStep(_ changes: () -> Void) {
        (OpenStep.current ?? OpenStep(gate: LoadGate(), manager: self)).run(changes)
    }

    /// Reverses the latest step.
    public func undo() {
        guard !isUndoing, !isRedoing else { return }
        // A move's source has yet to hear that it ended.
        for step in undoStack.compactMap(\.step) { step.conclude() }
        guard let index = undoStack.lastIndex(where: \.isUndoable) else { return }
        let group = undoStack.remove(at: index)
        isUndoing = true
        group.step?.abort()
        redoStack += replay(group)
        isUndoing = false
        didChange()
    }

    /// Repeats the step that was undone last.
    public func redo() {
        guard !isUndoing, !isRedoing, let group = redoStack.popLast() else { return }
        isRedoing = true
        undoStack += replay(group)
        isRedoing = false
        didChange()
    }

    /// Forgets every step.
    public func removeAllActions() {
        (undoStack, redoStack, open) = ([], [], nil)
        didChange()
    }

    /// Forgets what was registered for a target.
    public func removeAllActions(withTarget target: AnyObject) {
        for group in undoStack + redoStack { group.actions.removeAll { $0.target() === target } }
        removeEmptySteps()
    }

    /// Forgets all of each step that has an action for a target.
    func removeSteps(withTarget id: ObjectIdentifier) {
        for group in undoStack + redoStack where group.actions.contains(where: { $0.targetID == id }) {
            (group.actions, group.isForgotten) = ([], group.step != nil)
        }
        removeEmptySteps()
    }

    /// Ignores registrations until the matching ``enableUndoRegistration()``.
    public func disableUndoRegistration() { disabledCount += 1 }

    /// Undoes ``disableUndoRegistration()``.
    public func enableUndoRegistration() {
        precondition(disabledCount > 0, "enableUndoRegistration() has no matching disableUndoRegistration()")
        disabledCount -= 1
    }

    /// The target of the action that an undo or a redo would run first.
    package func nextTarget(redoing: Bool) -> AnyObject? {
        (redoing ? redoStack.last : undoStack.last(where: \.isUndoable))?.actions.last?.target()
    }

    /// Takes a drop's place in the history, before it has changed anything.
    func reserve(_ group: Group) {
        undoStack.append(group)
        open = groupingLevel == 0 ? nil : open
    }

    func release(_ group: Group) {
        group.step = nil
        if group.actions.isEmpty { undoStack.removeAll { $0 === group } }
        didChange()
    }

    private func removeEmptySteps() {
        undoStack.removeAll { $0.actions.isEmpty && $0.step == nil }
        redoStack.removeAll { $0.actions.isEmpty }
        didChange()
    }

    private func currentGroup() -> Group {
        if !isUndoing, !isRedoing, let group = OpenStep.current?.group(in: self) { return group }
        if let open { return open }
        let group = Group()
        open = group
        guard groupingLevel == 0, groupsByEvent else { return group }
        DispatchQueue.main.async { [weak self] in
            if let self, open === group, groupingLevel == 0 { open = nil }
        }
        return group
    }

    /// Runs a group's actions, and returns the group that reverses them, if they registered any.
    private func replay(_ group: Group) -> [Group] {
        let reverse = Group()
        open = reverse
        for action in group.actions.reversed() { action.run() }
        open = nil
        // The handlers name the opposite change, but the user knows the step by its first name.
        if !group.name.isEmpty { reverse.name = group.name }
        return reverse.actions.isEmpty ? [] : [reverse]
    }

    private func didChange() {
        if levelsOfUndo > 0 {
            var excess = undoStack.count { !$0.actions.isEmpty } - levelsOfUndo
            undoStack.removeAll { group in
                guard excess > 0, !group.actions.isEmpty else { return false }
                excess -= 1
                return true
            }
        }
        onChange?()
    }
}
