import Tote
internal import ToteGTKSupport

/// Hosts drags in one window or popover, which Tote need not have built.
final class WindowController: DragHost {
    let widget: WidgetPointer
    private(set) weak var window: Window?
    private(set) lazy var layer = PreviewLayer(controller: self)
    private(set) lazy var input = InputRouter(controller: self)
    private var picker = WidgetPicker()
    private(set) lazy var receiver = DropReceiver(controller: self)
    private lazy var announcer = Announcer(controller: self)

    init(window: Window, widget: WidgetPointer) {
        (self.window, self.widget) = (window, widget)
        window.dragHost = self
        // It must be listening before the first press, and before the first drag enters.
        _ = Desktop.server
        input.install()
        receiver.install()
        // An animation that was cut short by hiding the window has yet to reach its end.
        connect(widget, "map") { [weak self] _ in self?.setNeedsFrames() }
        connect(widget, "unmap") { [weak self] _ in self?.didClose() }
    }

    var surface: OpaquePointer? { gtk_native_get_surface(cast(widget)) }

    /// Pixels to a point.
    var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }

    /// From the surface's coordinates, which include the shadow.
    func windowPoint(x: Double, y: Double) -> CGPoint {
        var (left, top) = (0.0, 0.0)
        gtk_native_get_surface_transform(cast(widget), &left, &top)
        return CGPoint(x: x - left, y: y - top)
    }

    /// The widgets under a point, deepest first.
    func widgets(at point: CGPoint) -> [WidgetPointer] { picker.pick(point, in: widget) }

    func views(at point: CGPoint, for role: Window.Role) -> [View] {
        var views: [View] = []
        for widget in widgets(at: point) {
            if let view = WidgetBacking.view(of: widget) ?? TextWidgets.adoptIfText(widget) { views.append(view) }
            if role == .source, Self.keepsPresses(widget) { break }
        }
        return views
    }

    /// Whether GTK's own drop target is under a point, in front of any of Tote's.
    func hasStockDropTarget(at point: CGPoint) -> Bool {
        for widget in widgets(at: point) where widget != self.widget {
            if WidgetBacking.view(of: widget)?.interactions.contains(where: { $0 is DropInteraction }) == true {
                return false
            }
            if widget.hasActiveController(of: gtk_drop_target_get_type())
                || widget.hasActiveController(of: gtk_drop_target_async_get_type())
            {
                return true
            }
        }
        return false
    }

    func takeOver(_ contact: ContactID) { input.takeOver(contact) }

    func picture(of view: View) -> any ViewPicture { WidgetSnapshot(view: view, layer: layer) }

    func setNeedsFrames() {
        MainLoop.requireMainThread("A view")
        layer.setNeedsFrames()
    }

    func showProgress(_ progress: Progress) -> @MainActor () -> Void { ProgressDialog(progress, over: widget).close }

    func announce(_ text: String) { announcer.announce(text) }

    var focus: View? {
        get {
            gtk_widget_get_root(widget).flatMap(gtk_root_get_focus)?.lineage.lazy.compactMap {
                WidgetBacking.view(of: $0) ?? TextWidgets.adoptIfText($0)
            }.first
        }
        set { if let newValue { gtk_widget_grab_focus(newValue.widget) } }
    }

    var visibleViews: [View] { visibleViews(in: widget) }

    private func visibleViews(in widget: WidgetPointer) -> [View] {
        guard gtk_widget_get_mapped(widget) != 0, gtk_widget_is_sensitive(widget) != 0, widget != layer.widget,
            widget.native == self.widget
        else { return [] }
        let own = WidgetBacking.view(of: widget) ?? TextWidgets.adoptIfText(widget)
        return (own.map { [$0] } ?? []) + widget.children.flatMap(visibleViews)
    }

    /// Dragging a slider or selecting text must not drag the source around it.
    private static func keepsPresses(_ widget: WidgetPointer) -> Bool {
        if [gtk_range_get_type(), gtk_scrollbar_get_type(), gtk_switch_get_type()].contains(where: {
            isInstance(widget, of: $0)
        }) {
            return true
        }
        if isInstance(widget, of: gtk_label_get_type()) { return gtk_label_get_selectable(cast(widget)) != 0 }
        return WidgetBacking.view(of: widget) is TextControl
            || widget.hasActiveController(of: gtk_drag_source_get_type())
    }

    private func didClose() {
        if let window { Desktop.engine.windowDidClose(window) }
        input.reset()
        receiver.windowDidClose()
        layer.detach()
    }
}
