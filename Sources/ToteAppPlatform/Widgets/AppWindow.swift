internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

public final class AppWindow: Widget {
    private let isAdwaita: Bool

    /// An `adwaita` window has no title bar, so its content must bring a ``HeaderBar``.
    /// Without a size, it fits its content.
    public init(title: String, width: Int = -1, height: Int = -1, adwaita: Bool) {
        isAdwaita = adwaita
        super.init(adwaita ? adw_window_new() : gtk_window_new())
        setTitle(title)
        resize(width: width, height: height)
    }

    public func setContent(_ content: Widget) {
        if isAdwaita {
            adw_window_set_content(cast(pointer), content.pointer)
        } else {
            gtk_window_set_child(cast(pointer), content.pointer)
        }
    }

    public func setTitle(_ title: String) { set("title", title) }

    public func setResizable(_ isResizable: Bool) { set("resizable", isResizable) }

    public func resize(width: Int, height: Int) {
        gtk_window_set_default_size(cast(pointer), Int32(width), Int32(height))
    }

    /// The size that it has, or goes back to when it is no longer maximized.
    public var restingSize: (width: Int, height: Int) {
        (width: property("default-width", of: pointer), height: property("default-height", of: pointer))
    }

    public var isMaximized: Bool { property("maximized", of: pointer) }

    public func maximize() { gtk_window_maximize(cast(pointer)) }

    public func onResize(_ action: @escaping () -> Void) {
        for name in ["default-width", "default-height", "maximized"] { on("notify::\(name)", action) }
    }

    public func present() { gtk_window_present(cast(pointer)) }

    /// Presents it on a request from outside, such as a hotkey's command.
    public func raise() {
        guard App.isOnX11 else { return present() }
        // A window manager keeps the focus from a window whose last input is older than another's.
        gtk_widget_realize(pointer)
        let now = gdk_x11_get_server_time(surface)
        gdk_x11_surface_set_user_time(surface, now)
        gtk_window_present_with_time(cast(pointer), now)
    }

    public func onShowOrHide(_ action: @escaping () -> Void) { on("notify::visible", action) }

    var surface: OpaquePointer? { gtk_native_get_surface(cast(pointer)) }

    public func close() { gtk_window_close(cast(pointer)) }

    /// Calls back when the focus has come to rest outside `homes` without the user's taking it there by key. GTK hands it
    /// to any button when the widget that had it goes, and leaves it on a menu's button.
    public func onStrayFocus(outside homes: @escaping () -> [Widget], _ action: @escaping () -> Void) {
        var isMovingByKey = false
        var chosen: WidgetPointer?
        connect(pointer, "move-focus") { _ in isMovingByKey = true }
        connect(pointer, "move-focus", after: true) { _ in isMovingByKey = false }
        connect(pointer, "notify::focus-widget") { [unowned self] _ in
            chosen = isMovingByKey ? focusedWidget : nil
            schedule { [self] in
                let isChosen = chosen != nil && chosen == focusedWidget
                if !isChosen, !hasFocus(in: homes()) { action() }
            }
        }
    }

    private var focusedWidget: WidgetPointer? { gtk_window_get_focus(cast(pointer)) }

    /// An open menu counts too.
    private func hasFocus(in homes: [Widget]) -> Bool {
        guard let focus = focusedWidget else { return false }
        if gtk_widget_get_ancestor(focus, gtk_popover_get_type()) != nil { return true }
        return homes.contains { gtk_widget_is_ancestor(focus, $0.pointer) != 0 }
    }

    /// The action returns whether the window may close.
    public func onClose(_ action: @escaping () -> Bool) {
        connect(pointer, "close-request") { signal in
            let mayClose = action()
            signal.reply(!mayClose)
        }
    }

    /// Only X11 lets a window ask for this. Call it before ``present()``.
    public func keepOnTop() {
        connect(pointer, "map", after: true) { [pointer] _ in Self.askToStayAbove(pointer) }
    }

    /// GTK 4 has no call for this, so the window manager gets the message that EWMH defines.
    private static func askToStayAbove(_ window: WidgetPointer) {
        guard App.isOnX11, let display = gtk_widget_get_display(window) else { return }
        let addState = 1
        let sentByApplication = 1
        let above = gdk_x11_get_xatom_by_name_for_display(display, "_NET_WM_STATE_ABOVE")

        var request = XEvent()
        request.xclient.type = ClientMessage
        request.xclient.format = 32
        request.xclient.window = gdk_x11_surface_get_xid(gtk_native_get_surface(cast(window)))
        request.xclient.message_type = gdk_x11_get_xatom_by_name_for_display(display, "_NET_WM_STATE")
        request.xclient.data.l = (addState, Int(above), 0, sentByApplication, 0)

        let connection = gdk_x11_display_get_xdisplay(display)
        let mask = SubstructureRedirectMask | SubstructureNotifyMask
        XSendEvent(connection, XDefaultRootWindow(connection), 0, mask, &request)
    }
}
