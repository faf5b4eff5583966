import Tote
internal import ToteGTKSupport

/// Keeps a widget of Tote's in front of a window's content, until it is removed.
@MainActor final class WindowCover {
    private let kept: Ref
    private let allocating: Connection

    var widget: WidgetPointer { cast(kept.pointer) }

    /// `frame` is given the area that can be drawn in. Both are in the window's coordinates.
    init?(_ widget: WidgetPointer, over native: NativeWindow, frame: @escaping (CGRect) -> CGRect) {
        kept = Ref(widget)
        let window = native.widget
        guard let clock = gtk_widget_get_frame_clock(window) else { return nil }
        // A popover draws only its first child, which holds its content.
        let isPopover = isInstance(window, of: gtk_popover_get_type())
        let parent = (isPopover ? gtk_widget_get_first_child(window) : nil) ?? window
        gtk_widget_set_parent(widget, parent)
        // A window lays out only the children that it knows.
        allocating = connect(clock, "layout", after: true) { _ in
            let origin = parent.origin(in: window)
            let placed = frame(CGRect(origin: origin, size: parent.size))
            widget.allocate(placed.offsetBy(dx: -origin.x, dy: -origin.y))
        }
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT)
    }

    func remove() {
        allocating.disconnect()
        gtk_widget_unparent(widget)
    }
}
