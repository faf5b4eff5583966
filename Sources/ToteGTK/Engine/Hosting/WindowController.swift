import Tote
internal import ToteGTKSupport

/// Hosts drags in one window or popover. It owns the window's parts, and passes the engine's requests on to them.
final class WindowController: DragHost {
    private let native: NativeWindow
    private let layer: PreviewLayer
    private let input: InputRouter
    private let receiver: DropReceiver
    private let errors: ErrorBanner
    private var widget: WidgetPointer { native.widget }

    /// Without a server, drags stay in their windows.
    init(native: NativeWindow, server: (any DisplayServer)?) {
        self.native = native
        let overflow = server.map { server in
            PreviewOverflow(native: native, overlay: server.overlay, isInSystemDrag: { SystemDrag.isAnyHovering })
        }
        layer = PreviewLayer(native: native, overflow: overflow)
        input = InputRouter(native: native, server: server)
        receiver = DropReceiver(native: native, server: server)
        errors = ErrorBanner(native: native)
        native.window?.dragHost = self
        input.install()
        receiver.install()
        connect(widget, "map") { [weak self] _ in self?.didShow() }
        connect(widget, "unmap") { [weak self] _ in self?.didClose() }
    }

    func views(at point: CGPoint, for role: Window.Role) -> [View] { native.views(at: point, for: role) }

    func takeOver(_ contact: ContactID) { input.takeOver(contact) }

    func picture(of view: View) -> any ViewPicture { WidgetPicture(view: view, layer: layer) }

    func setNeedsFrames() {
        MainLoop.requireMainThread("A view")
        layer.setNeedsFrames()
    }

    func showProgress(_ progress: Progress) -> @MainActor () -> Void { ProgressDialog(progress, over: widget).close }

    func showError(_ message: String) { errors.show(message) }

    func announce(_ text: String) { Announcer(native: widget).announce(text) }

    var focus: View? {
        get {
            guard let focused = widget.focusOfRoot else { return nil }
            return focused.lineage.lazy.compactMap(native.view).first
        }
        set {
            if let newValue { gtk_widget_grab_focus(newValue.widget) }
        }
    }

    var visibleViews: [View] { visibleViews(in: widget) }

    private func visibleViews(in widget: WidgetPointer) -> [View] {
        guard gtk_widget_get_mapped(widget) != 0, gtk_widget_is_sensitive(widget) != 0 else { return [] }
        // A popover has a controller of its own.
        guard widget != layer.widget, widget.native == self.widget else { return [] }
        var views: [View] = []
        if let own = native.view(of: widget) { views.append(own) }
        return views + widget.children.flatMap(visibleViews)
    }

    private func didShow() {
        // An animation that was cut short by hiding the window has yet to reach its end.
        setNeedsFrames()
        receiver.windowDidShow()
    }

    private func didClose() {
        if let window = native.window { Engine.shared.windowDidClose(window) }
        input.reset()
        receiver.windowDidClose()
        layer.detach()
        errors.dismiss()
    }
}
