import Tote
internal import ToteGTKSupport
import ToteWire

/// Collects the X events of one transfer, so that it can await them.
@MainActor final class X11Mailbox {
    private static let checkInterval: TimeInterval = 0.5

    private let display: X11Display
    private let peer: XWindow
    let wants: (XEvent) -> Bool
    private var events: [XEvent] = []
    private var wakeUp: Alarm?

    /// `peer` is the other program's window, whose end ends the wait.
    init(display: X11Display, peer: XWindow, wants: @escaping (XEvent) -> Bool) {
        self.display = display
        self.peer = peer
        self.wants = wants
        display.mailboxes.append(self)
    }

    func close() { display.mailboxes.removeAll { $0 === self } }

    func put(_ event: XEvent) {
        events.append(event)
        wakeUp.take()?.fire()
    }

    /// Events that come before a matching one are thrown away.
    func next(within limit: TimeInterval, where matches: (XEvent) -> Bool = { _ in true }) async throws -> XEvent {
        let deadline = GLibClock.shared.now + limit
        while true {
            if Task.isCancelled { throw CocoaError(.userCancelled) }
            while !events.isEmpty {
                let event = events.removeFirst()
                if matches(event) { return event }
            }
            guard GLibClock.shared.now < deadline else { throw TransferLimits.stalled(for: limit) }
            await sleepUntilEventOrCheck()
            if events.isEmpty, isPeerGone { throw TransferLimits.peerGone }
        }
    }

    private func sleepUntilEventOrCheck() async {
        var timer: Alarm?
        await withCheckedContinuation { continuation in
            wakeUp = Alarm { continuation.resume() }
            timer = GLibClock.shared.after(Self.checkInterval) { [self] in wakeUp.take()?.fire() }
        }
        timer?.cancel()
    }

    private var isPeerGone: Bool { display.eventMask(of: peer) == nil }
}
