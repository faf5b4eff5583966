import Tote

/// A clock that stands still until it is advanced.
final class TestClock: HostClock {
    /// Sums of frame times may fall short of an alarm by rounding.
    private static let tolerance = 1e-9

    private(set) var now: TimeInterval = 0
    var animates = true
    /// In order of time, and of scheduling where times are equal.
    private var alarms: [(time: TimeInterval, alarm: Alarm)] = []

    func after(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Alarm {
        let alarm = Alarm(action)
        let time = now + delay
        let index = alarms.firstIndex { $0.time > time } ?? alarms.count
        alarms.insert((time, alarm), at: index)
        return alarm
    }

    func advance(to time: TimeInterval) {
        while let next = alarms.first, next.time <= time + Self.tolerance {
            alarms.removeFirst()
            now = max(now, next.time)
            next.alarm.fire()
        }
        now = max(now, time)
    }
}
