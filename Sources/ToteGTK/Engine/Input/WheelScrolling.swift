import Tote
internal import ToteGTKSupport

/// Scrolls what is under a drag. GTK would send the wheel to where the drag began.
@MainActor enum WheelScrolling {
    static func scroll(by event: OpaquePointer, among widgets: [WidgetPointer]) {
        var (x, y) = (0.0, 0.0)
        switch gdk_scroll_event_get_direction(event) {
        case GDK_SCROLL_UP: y = -1
        case GDK_SCROLL_DOWN: y = 1
        case GDK_SCROLL_LEFT: x = -1
        case GDK_SCROLL_RIGHT: x = 1
        default: gdk_scroll_event_get_deltas(event, &x, &y)
        }
        let isWheel = gdk_scroll_event_get_unit(event) == GDK_SCROLL_UNIT_WHEEL
        for widget in widgets where isInstance(widget, of: gtk_scrolled_window_get_type()) {
            let axes = [
                (gtk_scrolled_window_get_hadjustment(cast(widget)), x),
                (gtk_scrolled_window_get_vadjustment(cast(widget)), y),
            ]
            var didMove = false
            for (adjustment, delta) in axes {
                let before = gtk_adjustment_get_value(adjustment)
                gtk_adjustment_set_value(
                    adjustment, before + delta * (isWheel ? pow(gtk_adjustment_get_page_size(adjustment), 2 / 3) : 2.5))
                didMove = didMove || gtk_adjustment_get_value(adjustment) != before
            }
            if didMove { return }
        }
    }
}
