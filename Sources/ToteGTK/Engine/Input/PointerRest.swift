import Tote

/// Measures how long the pointer has stayed in one place.
@MainActor final class PointerRest {
    /// A hand that rests still moves a little.
    private static let tremor: CGFloat = 4

    /// Called when a rest has lasted long enough to matter to a hand-over.
    var onLongRest: (() -> Void)?
    private var start: (point: CGPoint, time: TimeInterval)?
    private var alarm: Alarm?
    private var clock: any HostClock { GLibClock.shared }

    var duration: TimeInterval {
        guard let start else { return 0 }
        return clock.now - start.time
    }

    func pointerMoved(to point: CGPoint) {
        if let start, start.point.distance(to: point) <= Self.tremor { return }
        begin(at: point)
    }

    func begin(at point: CGPoint) {
        stop()
        start = (point, clock.now)
        alarm = clock.after(HandOver.restLimit) { [weak self] in self?.onLongRest?() }
    }

    func stop() {
        start = nil
        alarm.take()?.cancel()
    }
}
