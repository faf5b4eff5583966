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

    var scrollAxis: Axis { .vertical }

    var viewportInWindow: CGRect {
        guard let scrolled = scrolledWindow else { return .zero }
        defer { withExtendedLifetime(scrolled) {} }
        let widget: WidgetPointer = cast(scrolled.pointer)
        guard let native = widget.native else { return .zero }
        return widget.bounds(in: native) ?? .zero
    }

    func scroll(by distance: CGFloat) -> Bool {
        guard let scrolled = scrolledWindow else { return false }
        defer { withExtendedLifetime(scrolled) {} }
        return gtk_scrolled_window_get_vadjustment(cast(scrolled.pointer)).move(by: distance)
    }

    /// Nil once the widget is gone.
    private var scrolledWindow: Ref? { g_weak_ref_get(widget).map(Ref.init(taking:)) }
}

extension UnsafeMutablePointer<GtkAdjustment> {
    /// Returns false if it was at its end already.
    func move(by distance: Double) -> Bool {
        let before = gtk_adjustment_get_value(self)
        gtk_adjustment_set_value(self, before + distance)
        return gtk_adjustment_get_value(self) != before
    }
}
