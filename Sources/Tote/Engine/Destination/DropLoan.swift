import Foundation
import Synchronization

/// Keeps a drop open for providers that an app may load later, as from a task that `onPaste` starts.
///
/// The providers hold it. It ends when the app lets go of them, or leaves them unused for a while.
final class DropLoan: Sendable {
    /// How long another app is kept waiting for a load that may never come.
    static let patience: TimeInterval = 5
    /// The app's own items still load after the drop, so a task only needs the time to start.
    static let localPatience: TimeInterval = 0.2
    private static let checkInterval: TimeInterval = 0.1

    private let gate: LoadGate
    private let isOpen: Atomic<Bool>

    init(of gate: LoadGate) {
        self.gate = gate
        isOpen = Atomic(gate.extend())
    }

    deinit { end() }

    /// Looks again and again, and ends the loan once no load has run for `patience`.
    @MainActor func watch(patience: TimeInterval, by clock: any HostClock, unusedSince since: TimeInterval) {
        let loadsBefore = gate.admittedCount
        _ = clock.after(Self.checkInterval) { [weak self] in
            guard let self else { return }
            let isInUse = gate.isLoading || gate.admittedCount != loadsBefore
            let lastUse = isInUse ? clock.now : since
            guard clock.now - lastUse < patience, !gate.progress.isCancelled else { return end() }
            watch(patience: patience, by: clock, unusedSince: lastUse)
        }
    }

    private func end() {
        let wasOpen = isOpen.exchange(false, ordering: .relaxed)
        if wasOpen { gate.close() }
    }
}

extension DropSession {
    /// The items' providers, for an app that need not load them at once. Call it inside `performDrop`.
    func lendProviders() -> [ItemProvider] {
        guard let drop = self as? Drop else { return items.map(\.itemProvider) }
        let loan = DropLoan(of: drop.gate)
        drop.transfer?.loan = loan
        let patience = drop.drag == nil ? DropLoan.patience : DropLoan.localPatience
        loan.watch(patience: patience, by: drop.window.clock, unusedSince: drop.window.clock.now)
        return items.map { ItemProvider($0.sourceProvider, gate: drop.gate, loan: loan) }
    }
}
