import Tote
internal import ToteGTKSupport
import ToteWire

/// Collects the X events of one transfer, so that it can await them.
@MainActor final class X11Mailbox {
    private static let checkInterval: TimeInterval = 0.5

    private let display: X11Display
    private let peer: XWindow
    private let wants: (XEvent) -> Bool
    private var events: [XEvent] = []
    private var wakeUp: Alarm?

    /// `peer` is the other program's window, whose end ends the wait.
    init(display: X11Display, peer: XWindow, wants: @escaping (XEvent) -> Bool) {
        (self.display, self.peer, self.wants) = (display, peer, wants)
        display.mailboxes.append(self)
    }

    func close() { display.mailboxes.removeAll { $0 === self } }

    func take(_ event: XEvent) -> Bool {
        guard wants(event) else { return false }
        events.append(event)
        wakeUp.take()?.fire()
        return true
    }

    func next(within limit: TimeInterval, where matches: (XEvent) -> Bool = { _ in true }) async throws -> XEvent {
        let clock = GLibClock.shared
        let deadline = clock.now + limit
        while true {
            if Task.isCancelled { throw CocoaError(.userCancelled) }
            while !events.isEmpty {
                if case let event = events.removeFirst(), matches(event) { return event }
            }
            guard clock.now < deadline else { throw TransferLimits.stalled(for: limit) }
            var timer: Alarm?
            await withCheckedContinuation { continuation in
                wakeUp = Alarm { continuation.resume() }
                timer = clock.after(Self.checkInterval) { [self] in wakeUp.take()?.fire() }
            }
            timer?.cancel()
            if events.isEmpty, display.eventMask(of: peer) == nil, events.isEmpty { throw TransferLimits.peerGone }
        }
    }
}
