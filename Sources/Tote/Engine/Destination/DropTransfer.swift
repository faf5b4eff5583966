import Foundation

/// The loads of one performed drop, and the modal progress that shows while they are slow.
@MainActor package final class DropTransfer {
    package let gate: LoadGate
    /// Set while the app holds providers that it may yet load.
    weak var loan: DropLoan?
    private var check: Alarm?
    private var dismissProgress: (@MainActor () -> Void)?

    init(gate: LoadGate) { self.gate = gate }

    /// Whether nothing keeps the drop open but the chance of a later load.
    package var isOnlyLent: Bool { loan != nil && !gate.isLoading }

    /// Loads may start long after the drop, so it keeps looking. Only what lasts from one look to the next is slow.
    func watch(_ drop: Drop, wasLoading: Bool = true) {
        check = drop.window.clock.after(Drop.progressDelay) { [self] in
            let isSlow = wasLoading && gate.isLoading
            if isSlow, dismissProgress == nil, drop.progressIndicatorStyle == .default {
                dismissProgress = drop.window.dragHost?.showProgress(gate.progress)
            }
            if isOnlyLent { dismissProgress.take()?() }
            watch(drop, wasLoading: gate.isLoading)
        }
    }

    func finish() {
        check.take()?.cancel()
        dismissProgress.take()?()
        gate.progress.finish()
    }
}
