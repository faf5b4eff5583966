import Foundation
internal import ToteGTKSupport

/// Gives `RunLoop.main` a turn before each of GLib's sleeps, and wakes for its next `Timer`.
@MainActor enum MainRunLoop {
    private enum Turn {
        /// Other handlers may have run since the last one, and added timers.
        case outdated
        case due
        case justTaken
    }

    /// Nothing tells GLib of work that another thread gives to the run loop, so that waits up to this long.
    private static let longestSleep: TimeInterval = 2
    private static var turn = Turn.outdated
    private static var nextTurn = ContinuousClock.now
    private static let glibPoll: GPollFunc = g_main_context_get_poll_func(nil)

    static func attach() {
        // It is read on first use, which must come before it is replaced.
        _ = glibPoll
        g_main_context_set_poll_func(nil) { MainRunLoop.poll($0, count: $1, timeout: $2) }
        let functions = UnsafeMutablePointer<GSourceFuncs>.allocate(capacity: 1)
        functions.initialize(to: GSourceFuncs())
        functions.pointee.prepare = { _, timeout in
            timeout?.pointee = MainRunLoop.millisecondsToNextTurn
            return flag(MainRunLoop.isDue)
        }
        functions.pointee.check = { _ in flag(MainRunLoop.isDue) }
        functions.pointee.dispatch = { _, _, _ in
            MainRunLoop.takeTurn()
            return MainLoop.keepSource
        }
        let source = g_source_new(functions, guint(MemoryLayout<GSource>.size))
        // A timer may show a dialog, and run the loop for it.
        g_source_set_can_recurse(source, 1)
        // Below drawing, so that a busy timer can't freeze the window.
        g_source_set_priority(source, G_PRIORITY_DEFAULT_IDLE)
        g_source_attach(source, nil)
    }

    private static var isDue: Bool { turn == .due || millisecondsToNextTurn == 0 }

    private static var millisecondsToNextTurn: gint {
        let left = (nextTurn - .now) / .milliseconds(1)
        return gint(max(left, 0).rounded(.up))
    }

    private static func poll(_ descriptors: UnsafeMutablePointer<GPollFD>?, count: guint, timeout: gint) -> gint {
        let wouldSleep = timeout != 0
        if turn == .justTaken {
            turn = .outdated
        } else if wouldSleep {
            turn = .due
        }
        return glibPoll(descriptors, count, turn == .due ? 0 : timeout)
    }

    private static func takeTurn() {
        // For a loop that a timer runs meanwhile.
        schedule(nextTimer: nil)
        schedule(nextTimer: RunLoop.main.limitDate(forMode: .default))
    }

    private static func schedule(nextTimer: Date?) {
        turn = .justTaken
        let sleep = min(nextTimer?.timeIntervalSinceNow ?? longestSleep, longestSleep)
        nextTurn = .now + .seconds(sleep)
    }
}
