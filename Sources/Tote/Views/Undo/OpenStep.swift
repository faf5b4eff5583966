import Foundation

/// One drop as one step of undo, for as long as anything may still arrive.
@MainActor package final class OpenStep {
    @TaskLocal static var current: OpenStep?

    /// Ends the drop's animation early, with the callbacks that follow it.
    var conclusion: Alarm?
    private let gate: LoadGate
    private var groups: [(manager: UndoManager, group: UndoManager.Group)] = []
    private var placeholders: [ObjectIdentifier: @MainActor () -> Void] = [:]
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

    func group(in manager: UndoManager) -> UndoManager.Group? {
        guard !isAborted else { return nil }
        if let known = groups.first(where: { $0.manager === manager }) {
            return known.group.step == nil ? nil : known.group
        }
        let group = UndoManager.Group()
        group.step = self
        groups.append((manager, group))
        manager.reserve(group)
        return group
    }

    func hold() { holds += 1 }

    func release() {
        holds -= 1
        guard holds == 0 else { return }
        for (manager, group) in groups { manager.release(group) }
    }

    func add(placeholder: AnyObject, remove: @escaping @MainActor () -> Void) {
        placeholders[ObjectIdentifier(placeholder)] = remove
        hold()
    }

    func forget(placeholder: AnyObject) {
        if placeholders.removeValue(forKey: ObjectIdentifier(placeholder)) != nil { release() }
    }

    func conclude() { conclusion.take()?.fire() }

    func abort() {
        isAborted = true
        gate.progress.cancel()
        for remove in placeholders.values { remove() }
    }
}
