import Foundation

/// The steps of an undo manager, and which of them takes the next registration or name.
@MainActor final class UndoLedger {
    typealias Group = UndoManager.Group

    /// A name that was given while no group was open. It may be meant for the latest step, or for the next.
    private struct LooseName {
        let name: String
        let latest: Group?
        let formerName: String
    }

    /// It is shared, so that numbers stay in order when one ledger absorbs another.
    private static var lastNumber = 0

    private weak var owner: UndoManager?
    var groupsByEvent = true
    var levelsOfUndo = 0
    var disabledCount = 0
    var phase = UndoManager.Phase.recording
    var undoStack: [Group] = []
    var redoStack: [Group] = []

    /// The group that takes the registrations that belong to no drop.
    private var open: Group?
    /// Where the numbers start for each group that has been begun and not ended, outermost first.
    private var beginnings: [Int] = []
    /// The step that was last added to in this turn of the event loop.
    private var fresh: Group?
    private var looseName: LooseName?
    private var awaitsEndOfTurn = false

    init(owner: UndoManager) { self.owner = owner }

    var groupingLevel: Int { beginnings.count }

    var nextToUndo: Group? { undoStack.last(where: \.isUndoable) }

    static func makeNumber() -> Int {
        lastNumber += 1
        return lastNumber
    }

    // MARK: Recording

    /// Returns whether the action has changed what can be undone.
    func record(_ action: UndoManager.Action) -> Bool {
        let group = currentGroup()
        guard !group.isForgotten else { return false }
        group.actions.append(action)
        guard phase == .recording else { return false }
        putOnStack(group)
        redoStack = []
        fresh = group
        watchForEndOfTurn()
        if groupingLevel == 0, !groupsByEvent { open = nil }
        return true
    }

    func setName(_ name: String) {
        if let group = groupOfRunningStep ?? open {
            group.name = name
            return
        }
        // The change that the name is for was not recorded.
        guard disabledCount == 0 else { return }
        let latest = nextToUndo
        let isSurelyForLatest = latest === fresh && latest?.name == ""
        if !isSurelyForLatest {
            let formerName = looseName?.formerName ?? latest?.name ?? ""
            looseName = LooseName(name: name, latest: latest, formerName: formerName)
            watchForEndOfTurn()
        }
        latest?.name = name
    }

    func beginGroup() {
        if groupingLevel == 0 { open = currentGroup() }
        beginnings.append(Self.makeNumber())
    }

    func endGroup() {
        let beginning = beginnings.removeLast()
        (groupOfRunningStep ?? open)?.addNested(beginning..<Self.makeNumber())
        if groupingLevel == 0, phase == .recording { open = nil }
    }

    /// Takes a drop's place in the history, before it has changed anything. Inside a group, that is the group's place.
    func reserveGroup(for step: OpenStep) -> Group {
        let enclosing = groupingLevel > 0 && phase == .recording ? open : nil
        let group = enclosing ?? makeGroup()
        group.add(step)
        putOnStack(group)
        if groupingLevel == 0, phase == .recording { open = nil }
        return group
    }

    private var groupOfRunningStep: Group? {
        guard phase == .recording, let owner else { return nil }
        return OpenStep.current?.group(in: owner)
    }

    private func currentGroup() -> Group {
        if let group = groupOfRunningStep ?? open { return group }
        let group = makeGroup()
        open = group
        return group
    }

    /// A step that follows a loose name in the same turn is the one that the name was meant for.
    private func makeGroup() -> Group {
        let group = Group()
        if let loose = looseName.take() {
            loose.latest?.name = loose.formerName
            group.name = loose.name
        }
        return group
    }

    private func putOnStack(_ group: Group) {
        // The group is nearly always the last one, if it is there.
        let isOnStack = undoStack.reversed().contains { $0 === group }
        if !isOnStack { undoStack.append(group) }
    }

    private func watchForEndOfTurn() {
        guard !awaitsEndOfTurn else { return }
        awaitsEndOfTurn = true
        DispatchQueue.main.async { [weak self] in self?.endTurn() }
    }

    private func endTurn() {
        awaitsEndOfTurn = false
        fresh = nil
        looseName = nil
        if groupingLevel == 0 { open = nil }
    }

    // MARK: Replaying

    /// Runs a group's actions, and returns the group that reverses them, if they registered any.
    func replay(_ group: Group, for event: UndoManager.Phase.Event) -> Group? {
        // A nested group is undone while the group around it stays open.
        let staysOpen = groupingLevel > 0 && open !== group
        let enclosing = staysOpen ? open : nil
        let reversal = Group()
        phase = phase.after(event)
        looseName = nil
        open = reversal
        for step in group.steps { step.abort() }
        for action in group.actions.reversed() { action.run() }
        open = enclosing
        phase = phase.after(.finishReplay)
        // The handlers name the opposite change, but the user knows the step by its first name.
        if !group.name.isEmpty { reversal.name = group.name }
        return reversal.actions.isEmpty ? nil : reversal
    }

    /// Takes the group that was ended last out of its step. Nil if the latest step is no longer being recorded.
    func takeNestedGroup() -> Group? {
        guard let beginning = beginnings.last else {
            guard let fresh, fresh === nextToUndo, fresh.steps.isEmpty, fresh.lastNested != nil else { return nil }
            return splitOffLastNested(of: fresh)
        }
        let group = currentGroup()
        guard let numbers = group.lastNested, numbers.lowerBound > beginning else {
            preconditionFailure("undoNestedGroup() needs an endUndoGrouping() after the latest registration")
        }
        return splitOffLastNested(of: group)
    }

    private func splitOffLastNested(of group: Group) -> Group {
        let part = group.splitOffLastNested()
        removeVacantSteps()
        return part
    }

    // MARK: Forgetting and joining

    func removeAll() {
        undoStack = []
        redoStack = []
        open = nil
        looseName = nil
    }

    func removeVacantSteps() {
        undoStack.removeAll(where: \.isVacant)
        redoStack.removeAll { $0.actions.isEmpty }
    }

    /// The oldest go first. The empty places of drops neither count nor go.
    func forgetStepsBeyondLimit() {
        guard levelsOfUndo > 0 else { return }
        let steps = undoStack.filter { !$0.actions.isEmpty }
        let excess = Set(steps.dropLast(levelsOfUndo).map(ObjectIdentifier.init))
        if !excess.isEmpty { undoStack.removeAll { excess.contains(ObjectIdentifier($0)) } }
    }

    /// Takes over another ledger's steps, as the latest, and the settings that were changed there.
    func absorb(_ other: UndoLedger) {
        if !other.groupsByEvent { groupsByEvent = false }
        if other.levelsOfUndo > 0 { levelsOfUndo = other.levelsOfUndo }
        disabledCount += other.disabledCount
        let hasHistory = !other.undoStack.isEmpty || !other.redoStack.isEmpty
        if hasHistory { redoStack = other.redoStack }
        undoStack += other.undoStack
        let canCloseOwnGroup = groupingLevel == 0 && phase == .recording
        if canCloseOwnGroup, hasHistory || other.groupingLevel > 0 {
            open = other.open
            watchForEndOfTurn()
        }
        beginnings += other.beginnings
        other.removeAll()
    }
}
