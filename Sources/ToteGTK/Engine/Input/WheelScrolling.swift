import Tote
internal import ToteGTKSupport

/// Scrolls what is under a drag. GTK would send the wheel to where the drag began.
@MainActor enum WheelScrolling {
    /// What GTK's scrolled window moves for each point of a touchpad's motion.
    private static let touchpadFactor = 2.5

    /// Moves the first of the widgets that can scroll that way.
    static func scroll(by event: OpaquePointer, among widgets: [WidgetPointer]) {
        let (x, y) = deltas(of: event)
        let isWheel = gdk_scroll_event_get_unit(event) == GDK_SCROLL_UNIT_WHEEL
        for widget in widgets where isInstance(widget, of: gtk_scrolled_window_get_type()) {
            let movedAcross = move(gtk_scrolled_window_get_hadjustment(cast(widget)), by: x, isWheel: isWheel)
            let movedAlong = move(gtk_scrolled_window_get_vadjustment(cast(widget)), by: y, isWheel: isWheel)
            if movedAcross || movedAlong { return }
        }
    }

    private static func deltas(of event: OpaquePointer) -> (x: Double, y: Double) {
        var x = 0.0
        var y = 0.0
        switch gdk_scroll_event_get_direction(event) {
        case GDK_SCROLL_UP: y = -1
        case GDK_SCROLL_DOWN: y = 1
        case GDK_SCROLL_LEFT: x = -1
        case GDK_SCROLL_RIGHT: x = 1
        default: gdk_scroll_event_get_deltas(event, &x, &y)
        }
        return (x, y)
    }

    private static func move(_ adjustment: UnsafeMutablePointer<GtkAdjustment>, by delta: Double, isWheel: Bool) -> Bool
    {
        // As in GTK, a click of the wheel goes farther in a larger view.
        let wheelStep = pow(gtk_adjustment_get_page_size(adjustment), 2 / 3)
        let step = isWheel ? wheelStep : touchpadFactor
        return adjustment.move(by: delta * step)
    }
}
