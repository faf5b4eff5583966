import Tote
internal import ToteGTKSupport

/// Lets a drag scroll a `GtkScrolledWindow` along one axis.
final class WindowScroller: AutoScrolling {
    private static let scrollers = Attachment<[WindowScroller]>("tote-scrollers")
    private let widget: WeakRef
    let scrollAxis: Axis

    private init(_ scrolled: WidgetPointer, axis: Axis) {
        scrollAxis = axis
        widget = WeakRef(scrolled)
    }

    /// One for each axis. None for any other widget.
    static func of(_ widget: WidgetPointer) -> [WindowScroller] {
        guard isInstance(widget, of: gtk_scrolled_window_get_type()) else { return [] }
        let both = scrollers[widget] ?? [Axis.vertical, .horizontal].map { WindowScroller(widget, axis: $0) }
        scrollers[widget] = both
        return both
    }

    var isToolkits: Bool { true }

    var viewportInWindow: CGRect {
        guard let scrolled = scrolledWindow else { return .zero }
        defer { withExtendedLifetime(scrolled) {} }
        let widget: WidgetPointer = cast(scrolled.pointer)
        guard gtk_widget_get_mapped(widget) != 0, let native = widget.native else { return .zero }
        return widget.bounds(in: native) ?? .zero
    }

    func scroll(by distance: CGFloat) -> Bool {
        guard let scrolled = scrolledWindow else { return false }
        defer { withExtendedLifetime(scrolled) {} }
        return scrollAxis.adjustment(of: cast(scrolled.pointer)).move(by: distance)
    }

    /// Nil once the widget is gone.
    private var scrolledWindow: Ref? { widget.object }
}

extension WidgetBacking {
    var scrollers: [any AutoScrolling] {
        let outToNextView = widget.lineage.dropFirst().prefix { Self.view(of: $0) == nil }
        // A view that scrolls its own content speaks for its widget.
        let own = Self.view(of: widget) is any ScrollsContent ? [] : [widget]
        return (own + outToNextView).flatMap(WindowScroller.of)
    }
}

extension Axis {
    func adjustment(of scrolledWindow: WidgetPointer) -> UnsafeMutablePointer<GtkAdjustment> {
        switch self {
        case .vertical: gtk_scrolled_window_get_vadjustment(cast(scrolledWindow))
        case .horizontal: gtk_scrolled_window_get_hadjustment(cast(scrolledWindow))
        }
    }
}

extension UnsafeMutablePointer<GtkAdjustment> {
    /// Returns false if it was at its end already.
    func move(by distance: Double) -> Bool {
        let before = gtk_adjustment_get_value(self)
        gtk_adjustment_set_value(self, before + distance)
        return gtk_adjustment_get_value(self) != before
    }
}
