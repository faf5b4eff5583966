import Tote

package final class TestHost: DragHost {
    private final class Picture: ViewPicture {
        var isFrozen = false

        func freeze() { isFrozen = true }
    }

    weak var window: Window?
    package private(set) var takenOver: [ContactID] = []
    package var focus: View?
    private(set) var shownProgress: [Progress] = []
    private(set) var announcements: [String] = []

    package static func isFrozen(_ sprite: Sprite) -> Bool { (sprite.picture as? Picture)?.isFrozen ?? false }

    package func views(at point: CGPoint, for role: Window.Role) -> [View] { window?.views(containing: point) ?? [] }

    package func takeOver(_ contact: ContactID) { takenOver.append(contact) }

    package func picture(of view: View) -> any ViewPicture { Picture() }

    package func setNeedsFrames() {}

    package func showProgress(_ progress: Progress) -> @MainActor () -> Void {
        shownProgress.append(progress)
        return { [weak self] in self?.shownProgress.removeAll { $0 === progress } }
    }

    package func announce(_ text: String) { announcements.append(text) }

    package var visibleViews: [View] { window.map(visible) ?? [] }

    private func visible(_ view: View) -> [View] { view.isHidden ? [] : [view] + view.subviews.flatMap(visible) }
}

final class TestClock: HostClock {
    private(set) var now: TimeInterval = 0
    var animates = true
    /// In order of time, and of scheduling where times are equal.
    private var alarms: [(time: TimeInterval, alarm: Alarm)] = []

    func after(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Alarm {
        let (alarm, time) = (Alarm(action), now + delay)
        alarms.insert((time, alarm), at: alarms.firstIndex { $0.time > time } ?? alarms.count)
        return alarm
    }

    func advance(to time: TimeInterval) {
        while let next = alarms.first, next.time <= time + 1e-9 {
            alarms.removeFirst()
            now = max(now, next.time)
            next.alarm.fire()
        }
        now = max(now, time)
    }
}
