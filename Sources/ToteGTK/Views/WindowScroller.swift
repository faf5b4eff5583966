import Tote
internal import ToteGTKSupport

/// Lets a drag scroll a `GtkScrolledWindow`.
final class WindowScroller: AutoScrolling {
    private static let scrollers = Attachment<WindowScroller>("tote-scroller")
    private let widget: UnsafeMutablePointer<GWeakRef> = .allocate(capacity: 1)

    private init(_ scrolled: WidgetPointer) { g_weak_ref_init(widget, scrolled) }

    isolated deinit {
        g_weak_ref_clear(widget)
        widget.deallocate()
    }

    static func around(_ widget: WidgetPointer) -> WindowScroller? {
        guard let scrolled = widget.lineage.first(where: { isInstance($0, of: gtk_scrolled_window_get_type()) }) else {
            return nil
        }
        if scrollers[scrolled] == nil { scrollers[scrolled] = WindowScroller(scrolled) }
        return scrollers[scrolled]
    }

    var viewportInWindow: CGRect { withWidget { widget in widget.native.flatMap(widget.bounds) } ?? .zero }

    func scroll(by distance: CGFloat) -> Bool {
        withWidget { widget in
            let adjustment = gtk_scrolled_window_get_vadjustment(cast(widget))
            let before = gtk_adjustment_get_value(adjustment)
            gtk_adjustment_set_value(adjustment, before + distance)
            return gtk_adjustment_get_value(adjustment) != before
        } ?? false
    }

    private func withWidget<Value>(_ body: (WidgetPointer) -> Value?) -> Value? {
        guard let strong = g_weak_ref_get(widget) else { return nil }
        defer { g_object_unref(strong) }
        return body(cast(strong))
    }
}
