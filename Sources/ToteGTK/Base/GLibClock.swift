import Tote
internal import ToteGTKSupport

/// The time and the timers of GLib's main loop.
final class GLibClock: HostClock {
    static let shared = GLibClock()

    var now: TimeInterval { Double(g_get_monotonic_time()) / Double(G_USEC_PER_SEC) }

    var animates: Bool {
        guard let settings = gtk_settings_get_default() else { return false }
        return property("gtk-enable-animations", of: settings)
    }

    func after(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Alarm {
        let alarm = Alarm(action)
        let source = schedule(after: delay) { alarm.fire() }
        alarm.onCancel = { g_source_remove(source) }
        return alarm
    }
}
