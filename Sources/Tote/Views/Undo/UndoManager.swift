import Foundation
internal import ToteBase

/// Records how to reverse changes, and reverses them on request.
///
/// ```swift
/// @MainActor final class Document {
///     let undoManager = UndoManager()
///     var name = "Untitled"
///
///     func rename(to name: String) {
///         undoManager.registerUndo(withTarget: self) { [old = self.name] in $0.rename(to: old) }
///         self.name = name
///     }
/// }
/// ```
///
/// Every window has a manager, which the user drives with Ctrl+Z and Shift+Ctrl+Z. A step is all that one undo
/// reverses, and it may hold several registrations.
///
/// All that a drop registers is one step, however late its data arrives. That covers `performDrop`, the completion of a
/// session's `loadObjects`, and the source's `didEndWith`. It also covers the commit of a placeholder, which is the
/// cell that a list shows for an item that is still loading. Undoing the step while it loads cancels the loads.
///
/// A manager belongs to the main actor, and it calls all its handlers there.
@MainActor public final class UndoManager {
    /// A closure that is called when the steps that can be undone or redone, or their names, may have changed.
    ///
    /// It is called on the main actor, as a part of the call that made the change. Use it to update your Undo and Redo
    /// commands.
    public var onChange: (@MainActor () -> Void)?

    private lazy var ownLedger = UndoLedger(owner: self)
    /// The manager that has taken this one's steps over. Both then act on the same history.
    private weak var heir: UndoManager?
    /// Those that this one is the heir of.
    private var joined: [UndoManager] = []

    var ledger: UndoLedger { heir?.ledger ?? ownLedger }

    /// Makes a manager that has nothing to undo.
    public init() {}

    /// Whether all that is registered in one turn of the event loop becomes one step. The default is true.
    ///
    /// If it is false, each registration outside a group or a drop is a step of its own.
    public var groupsByEvent: Bool {
        get { ledger.groupsByEvent }
        set { ledger.groupsByEvent = newValue }
    }

    /// The greatest number of steps to keep, or 0 for no limit, which is the default.
    ///
    /// The oldest steps beyond the limit are forgotten.
    public var levelsOfUndo: Int {
        get { ledger.levelsOfUndo }
        set {
            ledger.levelsOfUndo = newValue
            didChange()
        }
    }

    /// Whether the manager is running the handlers of an undo.
    public var isUndoing: Bool { ledger.phase == .undoing }
    /// Whether the manager is running the handlers of a redo.
    public var isRedoing: Bool { ledger.phase == .redoing }
    /// How many groups have been begun with ``beginUndoGrouping()`` and have not been ended yet.
    public var groupingLevel: Int { ledger.groupingLevel }
    /// Whether there is a step to undo. A drop that is still loading counts, even if it has changed nothing yet.
    public var canUndo: Bool { ledger.nextToUndo != nil }
    /// Whether there is a step to redo.
    public var canRedo: Bool { !ledger.redoStack.isEmpty }
    /// The name of the step that ``undo()`` would reverse. It is empty if there is no such step, or if that has no
    /// name.
    public var undoActionName: String { ledger.nextToUndo?.name ?? "" }
    /// The name of the step that ``redo()`` would repeat. It is empty if there is no such step, or if that has no name.
    public var redoActionName: String { ledger.redoStack.last?.name ?? "" }
    /// A title for the Undo command that names the step which it would reverse, such as "Undo Move".
    public var undoMenuItemTitle: String { undoMenuTitle(forUndoActionName: undoActionName) }
    /// A title for the Redo command that names the step which it would repeat, such as "Redo Move".
    public var redoMenuItemTitle: String { redoMenuTitle(forUndoActionName: redoActionName) }
    /// Whether registrations are recorded, which they are unless ``disableUndoRegistration()`` is in force.
    public var isUndoRegistrationEnabled: Bool { ledger.disabledCount == 0 }

    /// Returns the title that the Undo command has for a step, such as "Undo Move".
    ///
    /// - Parameter name: The name of the step, such as "Move". If it is empty, the title is just "Undo" or its
    ///   translation.
    public func undoMenuTitle(forUndoActionName name: String) -> String {
        // Translators: {1} is the name of a step, such as Move, Drop or Rename.
        name.isEmpty ? tr("Undo") : tr("Undo {1}", name)
    }

    /// Returns the title that the Redo command has for a step, such as "Redo Move".
    ///
    /// - Parameter name: The name of the step, such as "Move". If it is empty, the title is just "Redo" or its
    ///   translation.
    public func redoMenuTitle(forUndoActionName name: String) -> String {
        // Translators: {1} is the name of a step, such as Move, Drop or Rename.
        name.isEmpty ? tr("Redo") : tr("Redo {1}", name)
    }

    /// Records how to reverse a change that you are making.
    ///
    /// What you register during an undo becomes the redo, and what you register during a redo becomes the undo again.
    /// At any other time, a registration forgets the steps that could be redone.
    ///
    /// - Parameters:
    ///   - target: The object that the handler changes. It is held weakly, and the handler is skipped if the target has
    ///     gone.
    ///   - handler: A closure that reverses the change, and is given the target. It is called on the main actor when
    ///     its step is undone or redone. The handlers of one step run from the latest to the earliest.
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

    /// Names the step that is being recorded, or else the latest step.
    ///
    /// You may also call it just before you register a change, in the same turn of the event loop. The step keeps its
    /// name when it is undone and redone.
    ///
    /// - Parameter name: A few words that the user sees in the titles of the Undo and Redo commands, such as "Move".
    public func setActionName(_ name: String) {
        ledger.setName(name)
        didChange()
    }

    /// Begins a group, so that all that is registered until the matching ``endUndoGrouping()`` becomes one step.
    ///
    /// Drops that happen meanwhile join the step too. Groups may be nested.
    public func beginUndoGrouping() { ledger.beginGroup() }

    /// Ends the group that was begun last. The program stops if no group is open.
    public func endUndoGrouping() {
        precondition(groupingLevel > 0, "endUndoGrouping() has no matching beginUndoGrouping()")
        ledger.endGroup()
    }

    /// Runs a closure, and makes one step of all that it registers.
    ///
    /// If the closure inserts placeholders in a list, what their later commits register joins the same step. Inside a
    /// drop or another such closure, the changes join the step that is running.
    ///
    /// - Parameter changes: A closure that makes the changes and registers them. It is called once on the main actor,
    ///   before this method returns.
    public func performStep(_ changes: () -> Void) {
        let step = OpenStep.current ?? OpenStep(gate: LoadGate(), manager: self)
        step.run(changes)
    }

    /// Reverses the latest step, by running its handlers before it returns.
    ///
    /// If the step is a drop that is still loading, the loads are cancelled and its placeholders are removed. The
    /// method does nothing if there is no step, or if an undo or a redo is running.
    public func undo() {
        guard ledger.phase == .recording else { return }
        // A move's source has yet to hear that it ended.
        for step in ledger.undoStack.flatMap(\.steps) { step.conclude() }
        guard let index = ledger.undoStack.lastIndex(where: \.isUndoable) else { return }
        reverse(ledger.undoStack.remove(at: index))
    }

    /// Reverses the group that has just been ended, and leaves the rest of its step in place.
    ///
    /// The groups around it stay open. If there is no such group and none is open, it reverses the latest step, as
    /// ``undo()`` does. While a group is open, the program stops unless a group inside that one has been ended since
    /// the latest registration. The method does nothing if an undo or a redo is running.
    public func undoNestedGroup() {
        guard ledger.phase == .recording else { return }
        guard let group = ledger.takeNestedGroup() else { return undo() }
        reverse(group)
    }

    /// Repeats the step that was undone last, by running its handlers before it returns.
    ///
    /// It does nothing if there is no such step, or if an undo or a redo is running.
    public func redo() {
        guard ledger.phase == .recording, let group = ledger.redoStack.popLast() else { return }
        if let reversal = ledger.replay(group, for: .redo) { ledger.undoStack.append(reversal) }
        didChange()
    }

    /// Forgets every step that could be undone or redone, without running any handler.
    public func removeAllActions() {
        ledger.removeAll()
        didChange()
    }

    /// Forgets all that was registered for one target, without running any handler.
    ///
    /// A step keeps what it holds for other targets, and is removed if nothing is left in it.
    ///
    /// - Parameter target: The object that was passed to ``registerUndo(withTarget:handler:)``.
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

    /// Makes the manager ignore registrations until the matching ``enableUndoRegistration()``. Such calls may be
    /// nested.
    public func disableUndoRegistration() { ledger.disabledCount += 1 }

    /// Balances one call of ``disableUndoRegistration()``. Registrations are recorded again once every such call is
    /// balanced.
    ///
    /// The program stops if registration is not disabled.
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
