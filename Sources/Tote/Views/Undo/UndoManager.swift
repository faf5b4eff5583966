import Foundation
internal import ToteBase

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
    /// Called when what can be undone or redone may have changed.
    public var onChange: (@MainActor () -> Void)?

    private lazy var ownLedger = UndoLedger(owner: self)
    /// The manager that has taken this one's steps over. Both then act on the same history.
    private weak var heir: UndoManager?
    /// Those that this one is the heir of.
    private var joined: [UndoManager] = []

    var ledger: UndoLedger { heir?.ledger ?? ownLedger }

    /// Makes a manager with nothing to undo.
    public init() {}

    /// Whether all that is registered in one turn of the event loop is one step.
    public var groupsByEvent: Bool {
        get { ledger.groupsByEvent }
        set { ledger.groupsByEvent = newValue }
    }

    /// The most steps to keep, or 0 for no limit.
    public var levelsOfUndo: Int {
        get { ledger.levelsOfUndo }
        set {
            ledger.levelsOfUndo = newValue
            didChange()
        }
    }

    /// Whether an undo is running.
    public var isUndoing: Bool { ledger.phase == .undoing }
    /// Whether a redo is running.
    public var isRedoing: Bool { ledger.phase == .redoing }
    /// How many groups have been begun and not ended.
    public var groupingLevel: Int { ledger.groupingLevel }
    /// Whether there is a step to undo.
    public var canUndo: Bool { ledger.nextToUndo != nil }
    /// Whether there is a step to redo.
    public var canRedo: Bool { !ledger.redoStack.isEmpty }
    /// The name of the step that ``undo()`` would reverse, or nothing.
    public var undoActionName: String { ledger.nextToUndo?.name ?? "" }
    /// The name of the step that ``redo()`` would repeat, or nothing.
    public var redoActionName: String { ledger.redoStack.last?.name ?? "" }
    /// A title for the Undo command, such as "Undo Move".
    public var undoMenuItemTitle: String { undoMenuTitle(forUndoActionName: undoActionName) }
    /// A title for the Redo command, such as "Redo Move".
    public var redoMenuItemTitle: String { redoMenuTitle(forUndoActionName: redoActionName) }
    /// Whether registrations are recorded.
    public var isUndoRegistrationEnabled: Bool { ledger.disabledCount == 0 }

    /// The Undo command's title for a step of a given name.
    public func undoMenuTitle(forUndoActionName name: String) -> String {
        // Translators: {1} is the name of a step, such as Move, Drop or Rename.
        name.isEmpty ? tr("Undo") : tr("Undo {1}", name)
    }

    /// The Redo command's title for a step of a given name.
    public func redoMenuTitle(forUndoActionName name: String) -> String {
        // Translators: {1} is the name of a step, such as Move, Drop or Rename.
        name.isEmpty ? tr("Redo") : tr("Redo {1}", name)
    }

    /// Records how to reverse a change. During an undo, this makes the redo. The target is not retained.
    public func registerUndo<Target: AnyObject>(
        withTarget target: Target, handler: @escaping @MainActor (Target) -> Void
    ) {
        guard isUndoRegistrationEnabled else { return }
        let number = UndoLedger.makeNumber()
        let action = Action(number: number, targetID: ObjectIdentifier(target), target: target) { [weak target] in
            if let target { handler(target) }
        }
        let didAddToHistory = ledger.record(action)
        if didAddToHistory { didChange() }
    }

    /// Names the step that is being recorded, or else the latest. It may also be called just before registering. The
    /// step keeps the name when it is undone and redone.
    public func setActionName(_ name: String) {
        ledger.setName(name)
        didChange()
    }

    /// Makes what is registered until the matching ``endUndoGrouping()`` one step, drops included. Groups nest.
    public func beginUndoGrouping() { ledger.beginGroup() }

    /// Ends a group.
    public func endUndoGrouping() {
        precondition(groupingLevel > 0, "endUndoGrouping() has no matching beginUndoGrouping()")
        ledger.endGroup()
    }

    /// Makes one step of all that `changes` registers, and of the later commits of the placeholders that it inserts.
    public func performStep(_ changes: () -> Void) {
        let step = OpenStep.current ?? OpenStep(gate: LoadGate(), manager: self)
        step.run(changes)
    }

    /// Reverses the latest step.
    public func undo() {
        guard ledger.phase == .recording else { return }
        // A move's source has yet to hear that it ended.
        for step in ledger.undoStack.flatMap(\.steps) { step.conclude() }
        guard let index = ledger.undoStack.lastIndex(where: \.isUndoable) else { return }
        reverse(ledger.undoStack.remove(at: index))
    }

    /// Reverses the group that has just been ended, and leaves the rest of its step. Groups around it stay open. With
    /// no such group and none open, it reverses the latest step.
    public func undoNestedGroup() {
        guard ledger.phase == .recording else { return }
        guard let group = ledger.takeNestedGroup() else { return undo() }
        reverse(group)
    }

    /// Repeats the step that was undone last.
    public func redo() {
        guard ledger.phase == .recording, let group = ledger.redoStack.popLast() else { return }
        if let reversal = ledger.replay(group, for: .redo) { ledger.undoStack.append(reversal) }
        didChange()
    }

    /// Forgets every step.
    public func removeAllActions() {
        ledger.removeAll()
        didChange()
    }

    /// Forgets what was registered for a target.
    public func removeAllActions(withTarget target: AnyObject) {
        for group in ledger.undoStack + ledger.redoStack { group.actions.removeAll { $0.target === target } }
        ledger.removeVacantSteps()
        didChange()
    }

    /// Forgets all of each step that has an action for a target.
    func removeSteps(withTarget id: ObjectIdentifier) {
        for group in ledger.undoStack + ledger.redoStack where group.actions.contains(where: { $0.targetID == id }) {
            group.forget()
        }
        ledger.removeVacantSteps()
        didChange()
    }

    /// Ignores registrations until the matching ``enableUndoRegistration()``.
    public func disableUndoRegistration() { ledger.disabledCount += 1 }

    /// Undoes ``disableUndoRegistration()``.
    public func enableUndoRegistration() {
        precondition(!isUndoRegistrationEnabled, "enableUndoRegistration() has no matching disableUndoRegistration()")
        ledger.disabledCount -= 1
    }

    /// The target of the action that an undo or a redo would run first.
    package func nextTarget(redoing: Bool) -> AnyObject? {
        let group = redoing ? ledger.redoStack.last : ledger.nextToUndo
        return group?.actions.last?.target
    }

    /// Hands this manager's steps to another, and passes every later call on to that. Returns false if it can't yet,
    /// because an undo or a redo is running.
    func join(_ other: UndoManager) -> Bool {
        guard ledger !== other.ledger else { return true }
        guard ledger.phase == .recording else { return false }
        other.ledger.absorb(ledger)
        heir = other
        other.joined.append(self)
        didChange()
        return true
    }

    private func reverse(_ group: Group) {
        if let reversal = ledger.replay(group, for: .undo) { ledger.redoStack.append(reversal) }
        didChange()
    }

    func didChange() {
        if let heir { return heir.didChange() }
        ledger.forgetStepsBeyondLimit()
        tellObservers()
    }

    private func tellObservers() {
        onChange?()
        for manager in joined { manager.tellObservers() }
    }
}
