/// The managers that hold steps for one target; a move to another window is recorded there. When the target goes, so do
/// its steps, since half of a move must not be undone alone.
@MainActor final class UndoHistory {
    private let target: ObjectIdentifier
    private var managers: [ObjectIdentifier: () -> UndoManager?] = [:]

    init(of target: ObjectIdentifier) { self.target = target }

    isolated deinit { forget() }

    func add(_ manager: UndoManager) { managers[ObjectIdentifier(manager)] = { [weak manager] in manager } }

    func forget() {
        for manager in exchange(&managers, with: [:]).values { manager()?.removeSteps(withTarget: target) }
    }
}
