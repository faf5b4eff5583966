import Tote
internal import ToteGTKSupport

/// Counts clicks in a row by their events' times. `GtkGestureClick` goes by a timer, and loses count in a busy window.
@MainActor struct ClickCounter {
    private var last: (milliseconds: UInt32, point: CGPoint)?
    private var count = 0

    /// For the event that `controller` is handling.
    mutating func count(clickAt point: CGPoint, in controller: OpaquePointer) -> Int {
        let milliseconds = gtk_event_controller_get_current_event_time(controller)
        count = followsLast(at: milliseconds, point: point) ? count + 1 : 1
        last = (milliseconds, point)
        return count
    }

    private func followsLast(at milliseconds: UInt32, point: CGPoint) -> Bool {
        guard let last, let settings = gtk_settings_get_default() else { return false }
        let longestPause: Int = property("gtk-double-click-time", of: settings)
        let farthest: Int = property("gtk-double-click-distance", of: settings)
        let distance = max(abs(point.x - last.point.x), abs(point.y - last.point.y))
        // The clock wraps around.
        return milliseconds &- last.milliseconds <= longestPause && distance <= CGFloat(farthest)
    }
}
