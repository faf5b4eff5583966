import Tote
internal import ToteGTKSupport

final class GLibClock: HostClock {
    static let shared = GLibClock()

    var now: TimeInterval { Double(g_get_monotonic_time()) / 1e6 }

    var animates: Bool { gtk_settings_get_default().map { property("gtk-enable-animations", of: $0) } ?? false }

    func after(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Alarm {
        let alarm = Alarm(action)
        let source = schedule(after: delay) { alarm.fire() }
        alarm.onCancel = { g_source_remove(source) }
        return alarm
    }
}
