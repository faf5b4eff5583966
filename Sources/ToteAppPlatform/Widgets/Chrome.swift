internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

public final class AppWindow: Widget {
    /// An `adwaita` window has no title bar, so its content must bring a ``HeaderBar``.
    public init(title: String, width: Int, height: Int, adwaita: Bool) {
        super.init(adwaita ? adw_window_new() : gtk_window_new())
        set("title", title).resize(width: width, height: height)
    }

    public func setContent(_ content: Widget) {
        if String(cString: g_type_name_from_instance(cast(pointer))) == "GtkWindow" {
            gtk_window_set_child(cast(pointer), content.pointer)
        } else {
            adw_window_set_content(cast(pointer), content.pointer)
        }
    }

    public func setTitle(_ title: String) { set("title", title) }

    public func setResizable(_ isResizable: Bool) { set("resizable", isResizable) }

    public func resize(width: Int, height: Int) {
        gtk_window_set_default_size(cast(pointer), Int32(width), Int32(height))
    }

    public func present() { gtk_window_present(cast(pointer)) }

    public func close() { gtk_window_close(cast(pointer)) }

    /// The action returns whether the window may close.
    public func onClose(_ action: @escaping () -> Bool) { connect(pointer, "close-request") { $0.reply(!action()) } }

    /// Only X11 lets a window ask for this. Call it before ``present()``.
    public func keepOnTop() {
        connect(pointer, "map", after: true) { [pointer] _ in
            guard let display = gtk_widget_get_display(pointer), isInstance(display, of: gdk_x11_display_get_type())
            else { return }
            let connection = gdk_x11_display_get_xdisplay(display)
            var request = XEvent()
            (request.xclient.type, request.xclient.format) = (ClientMessage, 32)
            request.xclient.window = gdk_x11_surface_get_xid(gtk_native_get_surface(cast(pointer)))
            request.xclient.message_type = gdk_x11_get_xatom_by_name_for_display(display, "_NET_WM_STATE")
            request.xclient.data.l = (
                1, Int(gdk_x11_get_xatom_by_name_for_display(display, "_NET_WM_STATE_ABOVE")), 0, 1, 0
            )
            XSendEvent(
                connection, XDefaultRootWindow(connection), 0, SubstructureRedirectMask | SubstructureNotifyMask,
                &request)
        }
    }
}

public final class HeaderBar: Widget {
    private let heading: WidgetPointer = adw_window_title_new("", "")

    public init(_ title: String = "", start: [Widget] = [], end: [Widget] = []) {
        super.init(adw_header_bar_new())
        adw_header_bar_set_title_widget(cast(pointer), heading)
        for widget in start { adw_header_bar_pack_start(cast(pointer), widget.pointer) }
        for widget in end.reversed() { adw_header_bar_pack_end(cast(pointer), widget.pointer) }
        setTitle(title)
    }

    public func setTitle(_ title: String, subtitle: String = "") {
        adw_window_title_set_title(cast(heading), title)
        adw_window_title_set_subtitle(cast(heading), subtitle)
    }
}

/// Shows short messages over its content, the newest in place of the last.
public final class Toasts: Widget {
    private var shown: Ref?

    public init(_ content: Widget) {
        super.init(adw_toast_overlay_new())
        adw_toast_overlay_set_child(cast(pointer), content.pointer)
    }

    public func show(_ message: String, button: (title: String, action: () -> Void)? = nil) {
        dismiss()
        let toast: OpaquePointer = adw_toast_new(takeString(g_markup_escape_text(message, -1)))
        shown = Ref(toast)
        connect(toast, "dismissed") { [weak self] _ in if self?.shown?.pointer == raw(toast) { self?.shown = nil } }
        if let button {
            adw_toast_set_button_label(toast, button.title)
            connect(toast, "button-clicked") { _ in button.action() }
        }
        adw_toast_overlay_add_toast(cast(pointer), toast)
    }

    public func isShowing(button title: String) -> Bool {
        shown.map { property("button-label", of: $0.pointer) == title } ?? false
    }

    public func dismiss(ifButtonIs title: String) { if isShowing(button: title) { dismiss() } }

    private func dismiss() {
        if let toast = shown.take() { adw_toast_dismiss(cast(toast.pointer)) }
    }
}

/// A lasting message across the top of a page.
public final class Banner: Widget {
    private let message = Text().leading().wrapped(lines: 4).expanding(down: false)
    private let button = Button("").aligned(.end, .center)

    public init() {
        super.init(Box.row(spacing: 12, Icon("dialog-warning-symbolic"), message, button).styled("banner").view)
        isVisible = false
    }

    public func show(_ text: String?, button offered: (title: String, action: () -> Void)? = nil) {
        (isVisible, message.text, button.isVisible) = (text != nil, text ?? "", offered != nil)
        button.setTitle(offered?.title ?? "")
        button.action = offered?.action ?? {}
    }
}

public final class EmptyState: Widget {
    public init(icon: String, title: String, description: String, action: Widget? = nil) {
        super.init(adw_status_page_new())
        set("icon-name", icon).set("title", title).set(
            "description", takeString(g_markup_escape_text(description, -1)) ?? "")
        adw_status_page_set_child(cast(pointer), action?.pointer)
    }
}
