import Tote
internal import ToteGTKSupport

/// A drag that was let go before its receiver had answered. It drops or cancels once the receiver has.
@MainActor final class X11LateDrop {
    private enum Phase {
        /// The next answer may be to a question about an earlier place.
        case catchingUp
        case asking
        /// Browsers and file managers refuse until they have looked at the data.
        case refused(since: TimeInterval)
        case decided
    }

    private static let patience: TimeInterval = 10
    /// How long a receiver may take to change its mind, once it has its data.
    private static let grace: TimeInterval = 0.25
    private static let askingInterval: TimeInterval = 0.05

    private let system: SystemDrag
    private let gdkDrag: GDKDrag
    private let ask: @MainActor () -> Void
    private var phase = Phase.catchingUp
    private var deadline: Alarm?
    private var nextStep: Alarm?
    private var clock: any HostClock { GLibClock.shared }

    /// `ask` makes the receiver answer for the place of the release.
    init(of system: SystemDrag, through gdkDrag: GDKDrag, ask: @escaping @MainActor () -> Void) {
        self.system = system
        self.gdkDrag = gdkDrag
        self.ask = ask
        deadline = clock.after(Self.patience) { [weak self] in self?.decide() }
    }

    func hearStatus(isAccepted: Bool) {
        switch phase {
        case .decided:
            break
        case .catchingUp:
            phase = .asking
            ask()
        case .asking where isAccepted, .refused where isAccepted:
            decideOnceGDKHasHeard()
        case .asking:
            phase = .refused(since: clock.now)
            askSoon()
        case .refused(let since):
            if system.writes.isBusy { phase = .refused(since: clock.now) }
            let isFinal = !system.writes.isBusy && clock.now - since >= Self.grace
            if isFinal { decideOnceGDKHasHeard() } else { askSoon() }
        }
    }

    func stop() {
        phase = .decided
        deadline.take()?.cancel()
        nextStep.take()?.cancel()
    }

    private func askSoon() {
        nextStep.take()?.cancel()
        nextStep = clock.after(Self.askingInterval, ask)
    }

    private func decideOnceGDKHasHeard() {
        stop()
        nextStep = clock.after(0) { [weak self] in self?.decide() }
    }

    private func decide() {
        stop()
        if gdkDrag.isAccepted { gdkDrag.drop() } else { system.drag.cancel() }
    }
}
