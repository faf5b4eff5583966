import Tote
internal import ToteGTKSupport

/// A GTK window or popover, which Tote need not have built: its coordinates, and what lies at a point of it.
@MainActor final class NativeWindow {
    let widget: WidgetPointer
    private(set) weak var window: Window?
    let controls: any WindowControls
    private var picker = WidgetPicker()

    init(window: Window, widget: WidgetPointer, controls: any WindowControls) {
        self.window = window
        self.widget = widget
        self.controls = controls
    }

    var surface: OpaquePointer? { gtk_native_get_surface(cast(widget)) }

    /// Pixels to a point.
    var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }

    /// From the surface's coordinates, which include the shadow.
    func windowPoint(x: Double, y: Double) -> CGPoint {
        var left = 0.0
        var top = 0.0
        gtk_native_get_surface_transform(cast(widget), &left, &top)
        return CGPoint(x: x - left, y: y - top)
    }

    /// The widgets under a point, deepest first.
    func widgets(at point: CGPoint) -> [WidgetPointer] { picker.pick(point, in: widget) }

    func views(at point: CGPoint, for role: Window.Role) -> [View] {
        var views: [View] = []
        for widget in widgets(at: point) {
            if let view = WidgetBacking.viewOrControl(of: widget) { views.append(view) }
            if role == .source, keepsPresses(widget) { break }
        }
        return views
    }

    /// Whether GTK's own drop target is under a point, in front of any of Tote's.
    func hasStockDropTarget(at point: CGPoint) -> Bool {
        for widget in widgets(at: point) where widget != self.widget {
            if let view = WidgetBacking.view(of: widget), view.hasDropInteraction { return false }
            if widget.hasActiveController(of: gtk_drop_target_get_type()) { return true }
            if widget.hasActiveController(of: gtk_drop_target_async_get_type()) { return true }
        }
        return false
    }

    /// Dragging a slider or selecting text must not drag the source around it.
    private func keepsPresses(_ widget: WidgetPointer) -> Bool {
        let slidingTypes = [gtk_range_get_type(), gtk_scrollbar_get_type(), gtk_switch_get_type()]
        if slidingTypes.contains(where: { isInstance(widget, of: $0) }) { return true }
        if isInstance(widget, of: gtk_label_get_type()) { return gtk_label_get_selectable(cast(widget)) != 0 }
        if let view = WidgetBacking.view(of: widget), controls.keepsPresses(view) { return true }
        return widget.hasActiveController(of: gtk_drag_source_get_type())
    }
}

extension View {
    var hasDropInteraction: Bool { interactions.contains { $0 is DropInteraction } }
}
