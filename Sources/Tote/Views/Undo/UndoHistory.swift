/// The managers that hold steps for one target; a move to another window is recorded there. When the target goes, so do
/// its steps, since half of a move must not be undone alone.
@MainActor final class UndoHistory {
    private struct Holder {
        weak var manager: UndoManager?
    }

    private let target: ObjectIdentifier
    private var holders: [ObjectIdentifier: Holder] = [:]

    init(of target: ObjectIdentifier) { self.target = target }

    isolated deinit { forget() }

    func add(_ manager: UndoManager) { holders[ObjectIdentifier(manager)] = Holder(manager: manager) }

    func forget() {
        let former = exchange(&holders, with: [:])
        for holder in former.values { holder.manager?.removeSteps(withTarget: target) }
    }
}
