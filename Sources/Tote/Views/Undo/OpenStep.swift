import Foundation

/// One drop as one step of undo, for as long as anything may still arrive.
@MainActor package final class OpenStep {
    /// The step that the running code belongs to.
    @TaskLocal static var current: OpenStep?

    /// Ends the drop's animation early, with the callbacks that follow it.
    var conclusion: Alarm?
    private let gate: LoadGate
    private var groups: [(manager: UndoManager, group: UndoManager.Group)] = []
    /// The way to remove each placeholder that is still waiting.
    private var placeholders: [ObjectIdentifier: @MainActor () -> Void] = [:]
    /// The step closes when the last hold is released.
    private var holds = 0
    private(set) var isAborted = false

    init(gate: LoadGate, manager: UndoManager?) {
        self.gate = gate
        if let manager { _ = group(in: manager) }
    }

    var isLoading: Bool { !gate.isDrained || !placeholders.isEmpty }

    /// Runs app code that belongs to the drop, although the drop may be long over.
    func run<Value>(_ body: () -> Value) -> Value {
        hold()
        defer { release() }
        return Self.$current.withValue(self, operation: body)
    }

    /// The group that the step has in a manager. Nil once the step is closed or undone.
    func group(in manager: UndoManager) -> UndoManager.Group? {
        guard !isAborted else { return nil }
        if let known = groups.first(where: { $0.manager.ledger === manager.ledger }) {
            let isOpen = known.group.steps.contains { $0 === self }
            return isOpen ? known.group : nil
        }
        let group = manager.ledger.reserveGroup(for: self)
        groups.append((manager, group))
        return group
    }

    func hold() { holds += 1 }

    func release() {
        holds -= 1
        guard holds == 0 else { return }
        for (manager, group) in groups {
            group.remove(self)
            // A drop that has changed nothing gives its place up again.
            if group.isVacant { manager.ledger.undoStack.removeAll { $0 === group } }
            manager.didChange()
        }
    }

    func add(placeholder: AnyObject, remove: @escaping @MainActor () -> Void) {
        placeholders[ObjectIdentifier(placeholder)] = remove
        hold()
    }

    func forget(placeholder: AnyObject) {
        let removal = placeholders.removeValue(forKey: ObjectIdentifier(placeholder))
        if removal != nil { release() }
    }

    func conclude() { conclusion.take()?.fire() }

    /// Stops all that has yet to arrive, since the step is being undone.
    func abort() {
        isAborted = true
        gate.progress.cancel()
        for remove in placeholders.values { remove() }
    }
}
