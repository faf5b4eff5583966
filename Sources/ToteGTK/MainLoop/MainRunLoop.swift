import Foundation
internal import GTKSupport

/// Gives `RunLoop.main` a turn before each of GLib's sleeps, and wakes for its next `Timer`.
@MainActor enum MainRunLoop {
    private enum Turn {
        /// Other handlers have run, and may have added timers.
        case due
        case taken(nextTimer: Date)
    }

    /// Nothing tells GLib of work that another thread gives to the run loop, so that waits up to this long.
    private static let longestSleep: TimeInterval = 2
    private static var turn = Turn.due

    static func attach() {
        let functions = UnsafeMutablePointer<GSourceFuncs>.allocate(capacity: 1)
        functions.initialize(to: GSourceFuncs())
        functions.pointee.prepare = { _, timeout in flag(MainRunLoop.isDue(timeout: timeout)) }
        functions.pointee.dispatch = { _, _, _ in
            MainRunLoop.takeTurn()
            return 1
        }
        let source = g_source_new(functions, guint(MemoryLayout<GSource>.size))
        // Above all others, so that it is asked in every round of the loop. It is due in every second one at most.
        g_source_set_priority(source, G_PRIORITY_HIGH)
        g_source_attach(source, nil)
    }

    private static func isDue(timeout: UnsafeMutablePointer<gint>?) -> Bool {
        guard case .taken(let nextTimer) = turn else { return true }
        turn = .due
        let sleep = min(max(nextTimer.timeIntervalSinceNow, 0), longestSleep)
        timeout?.pointee = gint((sleep * 1000).rounded(.up))
        return false
    }

    private static func takeTurn() {
        turn = .taken(nextTimer: RunLoop.main.limitDate(forMode: .default) ?? .distantFuture)
    }
}
