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
    /// Whether all that is registered in one turn of the event loop is one step.
    public var groupsByEvent = true
    /// The most steps to keep, or 0 for no limit.
    public var levelsOfUndo = 0 { didSet { didChange() } }
    /// Called when what can be undone or redone may have changed.
    public var onChange: (@MainActor () -> Void)?
    /// Whether an undo is running.
    public var isUndoing: Bool { phase == .undoing }
    /// Whether a redo is running.
    public var isRedoing: Bool { phase == .redoing }
    /// How many groups have been begun and not ended.
    public private(set) var groupingLevel = 0

    private var phase = Phase.recording
    private var undoStack: [Group] = []
    private var redoStack: [Group] = []
    /// The group that takes the registrations that belong to no drop.
    private var open: Group?
    private var disabledCount = 0

    /// Makes a manager with nothing to undo.
    public init() {}

    /// Whether there is a step to undo.
    public var canUndo: Bool { undoStack.contains(where: \.isUndoable) }
    /// Whether there is a step to redo.
    public var canRedo: Bool { !redoStack.isEmpty }
    /// The name of the step that ``undo()`` would reverse, or nothing.
    public var undoActionName: String { nextToUndo?.name ?? "" }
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
        let action = Action(targetID: ObjectIdentifier(target), target: target) { [weak target] in
            if let target { handler(target) }
        }
        group.actions.append(action)
        guard phase == .recording else { return }
        // The group is nearly always the last one, if it is there.
        let isOnStack = undoStack.reversed().contains { $0 === group }
        if !isOnStack { undoStack.append(group) }
        redoStack = []
        if groupingLevel == 0, !groupsByEvent { open = nil }
        didChange()
    }

    /// Names the step that is being recorded, or else the latest.
    public func setActionName(_ name: String) {
        let isInsideStep = groupsByEvent || groupingLevel > 0 || open != nil || OpenStep.current != nil
        let group = isInsideStep ? currentGroup() : undoStack.last
        group?.name = name
        onChange?()
    }

    /// Makes what is registered until the matching ``endUndoGrouping()`` one step. Groups nest.
    public func beginUndoGrouping() { groupingLevel += 1 }

    /// Ends a group.
    public func endUndoGrouping() {
        precondition(groupingLevel > 0, "endUndoGrouping() has no matching beginUndoGrouping()")
        groupingLevel -= 1
        if groupingLevel == 0, phase == .recording { open = nil }
    }

    /// Makes one step of all that `changes` registers, and of the later commits of the placeholders that it inserts.
    public func performStep(_ changes: () -> Void) {
        let step = OpenStep.current ?? OpenStep(gate: LoadGate(), manager: self)
        step.run(changes)
    }

    /// Reverses the latest step.
    public func undo() {
        guard phase == .recording else { return }
        // A move's source has yet to hear that it ended.
        for step in undoStack.compactMap(\.step) { step.conclude() }
        guard let index = undoStack.lastIndex(where: \.isUndoable) else { return }
        let group = undoStack.remove(at: index)
        phase = phase.after(.undo)
        group.step?.abort()
        if let reversal = replay(group) { redoStack.append(reversal) }
        phase = phase.after(.finishReplay)
        didChange()
    }

    /// Repeats the step that was undone last.
    public func redo() {
        guard phase == .recording, canRedo else { return }
        let group = redoStack.removeLast()
        phase = phase.after(.redo)
        if let reversal = replay(group) { undoStack.append(reversal) }
        phase = phase.after(.finishReplay)
        didChange()
    }

    /// Forgets every step.
    public func removeAllActions() {
        undoStack = []
        redoStack = []
        open = nil
        didChange()
    }

    /// Forgets what was registered for a target.
    public func removeAllActions(withTarget target: AnyObject) {
        for group in undoStack + redoStack { group.actions.removeAll { $0.target === target } }
        removeEmptySteps()
    }

    /// Forgets all of each step that has an action for a target.
    func removeSteps(withTarget id: ObjectIdentifier) {
        for group in undoStack + redoStack where group.actions.contains(where: { $0.targetID == id }) {
            group.forget()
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
        let group = redoing ? redoStack.last : nextToUndo
        return group?.actions.last?.target
    }

    /// Takes a drop's place in the history, before it has changed anything.
    func reserve(_ group: Group) {
        undoStack.append(group)
        if groupingLevel == 0 { open = nil }
    }

    /// Gives the place up again if the drop has changed nothing.
    func release(_ group: Group) {
        group.step = nil
        if group.actions.isEmpty { undoStack.removeAll { $0 === group } }
        didChange()
    }

    private var nextToUndo: Group? { undoStack.last(where: \.isUndoable) }

    private func removeEmptySteps() {
        undoStack.removeAll { $0.actions.isEmpty && $0.step == nil }
        redoStack.removeAll { $0.actions.isEmpty }
        didChange()
    }

    private func currentGroup() -> Group {
        if phase == .recording, let group = OpenStep.current?.group(in: self) { return group }
        if let open { return open }
        let group = Group()
        open = group
        if groupingLevel == 0, groupsByEvent { closeAfterThisTurn(group) }
        return group
    }

    private func closeAfterThisTurn(_ group: Group) {
        DispatchQueue.main.async { [weak self] in
            if let self, open === group, groupingLevel == 0 { open = nil }
        }
    }

    /// Runs a group's actions, and returns the group that reverses them, if they registered any.
    private func replay(_ group: Group) -> Group? {
        let reversal = Group()
        open = reversal
        for action in group.actions.reversed() { action.run() }
        open = nil
        // The handlers name the opposite change, but the user knows the step by its first name.
        if !group.name.isEmpty { reversal.name = group.name }
        return reversal.actions.isEmpty ? nil : reversal
    }

    private func didChange() {
        forgetStepsBeyondLimit()
        onChange?()
    }

    /// The oldest go first. The empty places of drops neither count nor go.
    private func forgetStepsBeyondLimit() {
        guard levelsOfUndo > 0 else { return }
        let steps = undoStack.filter { !$0.actions.isEmpty }
        let excess = Set(steps.dropLast(levelsOfUndo).map(ObjectIdentifier.init))
        if !excess.isEmpty { undoStack.removeAll { excess.contains(ObjectIdentifier($0)) } }
    }
}
