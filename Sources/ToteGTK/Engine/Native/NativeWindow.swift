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

    /// The widgets under a point, deepest first. In a dialog, they end with that.
    func widgets(at point: CGPoint) -> [WidgetPointer] {
        let under = picker.pick(point, in: widget)
        return under.firstIndex(where: EventLimit.isSet).map { Array(under[...$0]) } ?? under
    }

    /// False while the focus is in a popover, which has its own controller, or in a dialog that has no views.
    var heedsKeys: Bool {
        guard let focus = widget.focusOfRoot, let home = focus.native else { return true }
        guard home == widget else { return false }
        return focus.lineage.first(where: EventLimit.isSet).map(Self.holdsView) ?? true
    }

    private static func holdsView(_ widget: WidgetPointer) -> Bool {
        WidgetBacking.view(of: widget) != nil || widget.children.contains(where: holdsView)
    }

    /// Whether Tote has only been given some of the window's widgets, and so leaves all others alone.
    var isGuest: Bool { WidgetBacking.of(widget)?.hold != .mutual }

    /// Unless Tote is a guest, a control's widget gets its view now if it has none.
    func view(of widget: WidgetPointer) -> View? {
        if let known = WidgetBacking.view(of: widget) { return known }
        return isGuest ? nil : WidgetBacking.factory.adoptIfControl(widget)
    }

    func views(at point: CGPoint, for role: Window.Role) -> [View] {
        var views: [View] = []
        for widget in widgets(at: point) {
            if let view = view(of: widget) { views.append(view) }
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

    /// Whether a drag in some formats is for one of the app's own drop targets at a point, and not for Tote.
    func leavesToApp(_ formats: OpaquePointer?, at point: CGPoint) -> Bool {
        let under = widgets(at: point)
        guard isGuest else { return under.contains { controls.hasOwnTarget($0, for: formats) } }
        let inFrontOfTote = under.prefix { $0 != widget && WidgetBacking.view(of: $0)?.hasDropInteraction != true }
        return inFrontOfTote.contains { !$0.isReadOnlyText && $0.dropTargets.contains { $0.takes(formats) } }
    }

    /// Dragging a slider or selecting text must not drag the source around it.
    private func keepsPresses(_ widget: WidgetPointer) -> Bool {
        let slidingTypes = [gtk_range_get_type(), gtk_scrollbar_get_type(), gtk_switch_get_type()]
        if slidingTypes.contains(where: { isInstance(widget, of: $0) }) { return true }
        if isInstance(widget, of: gtk_label_get_type()) { return gtk_label_get_selectable(cast(widget)) != 0 }
        if isGuest, widget.isTextEditor { return true }
        if let view = WidgetBacking.view(of: widget), controls.keepsPresses(view) { return true }
        return widget.hasActiveController(of: gtk_drag_source_get_type())
    }
}

extension View {
    /// Whether it may take another app's drag.
    var hasDropInteraction: Bool { interactions.contains { ($0 as? DropInteraction)?.takesOnlyLocalDrags == false } }

    /// Whether it may take such a drag, or react to its passing.
    var heedsOtherApps: Bool {
        hasDropInteraction || interactions.contains { !($0 is DropInteraction || $0 is DragInteraction) }
    }
}
