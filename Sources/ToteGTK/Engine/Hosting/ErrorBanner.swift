import Tote
internal import ToteBase
internal import ToteGTKSupport

/// Says at the foot of a window why a drop or a paste failed. It takes no focus, and goes by itself.
@MainActor final class ErrorBanner {
    private static let lifetime: TimeInterval = 10
    private static let margin: CGFloat = 12
    private static let widest: CGFloat = 520
    /// Another app may send a message of any length.
    private static let longestMessage = 400

    private let native: NativeWindow
    private var banner: WindowCover?
    private var label: WidgetPointer?
    /// The messages that have come since it appeared. It shows the latest.
    private var count = 0
    private var expiry: Alarm?

    init(native: NativeWindow) { self.native = native }

    func show(_ message: String) {
        guard gtk_widget_get_mapped(native.widget) != 0 else { return }
        if banner == nil { attach() }
        let latest = String(message.prefix(Self.longestMessage))
        // Translators: {2} is the latest error, and {1} the number of earlier ones.
        let text = count == 0 ? latest : tr("{2} (and {1} more)", count: count, latest)
        count += 1
        if let label { gtk_label_set_text(cast(label), text) }
        Announcer(native: native.widget).announce(text)
        expiry.take()?.cancel()
        expiry = GLibClock.shared.after(Self.lifetime) { [weak self] in self?.dismiss() }
    }

    func dismiss() {
        expiry.take()?.cancel()
        count = 0
        label = nil
        banner.take()?.remove()
    }

    private func attach() {
        StyleSheet.install()
        let widget = makeBanner()
        banner = WindowCover(widget, over: native) { area in
            Self.frame(of: widget, in: area.size).offsetBy(dx: area.minX, dy: area.minY)
        }
        if banner == nil { label = nil }
    }

    private func makeBanner() -> WidgetPointer {
        let label: WidgetPointer = gtk_label_new(nil)
        self.label = label
        gtk_label_set_wrap(cast(label), 1)
        gtk_label_set_wrap_mode(cast(label), PANGO_WRAP_WORD_CHAR)
        gtk_label_set_xalign(cast(label), 0)
        gtk_widget_set_hexpand(label, 1)

        let close: WidgetPointer = gtk_button_new_from_icon_name("window-close-symbolic")
        gtk_widget_set_tooltip_text(close, tr("Dismiss"))
        setAccessibleName(of: close, to: tr("Dismiss"))
        gtk_widget_set_valign(close, GTK_ALIGN_CENTER)
        gtk_widget_set_can_focus(close, 0)
        for style in ["flat", "circular"] { gtk_widget_add_css_class(close, style) }
        // The button is still at work when its click is reported.
        connect(close, "clicked") { [weak self] _ in schedule { self?.dismiss() } }

        let box = makeWidget(gtk_box_get_type(), role: GTK_ACCESSIBLE_ROLE_ALERT)
        gtk_box_set_spacing(cast(box), 6)
        gtk_widget_add_css_class(box, "tote-error")
        for child in [label, close] { gtk_box_append(cast(box), child) }
        return box
    }

    private static func frame(of banner: WidgetPointer, in window: CGSize) -> CGRect {
        var least: Int32 = 0
        var natural: Int32 = 0
        gtk_widget_measure(banner, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, nil, nil)
        let room = min(window.width - 2 * margin, widest)
        let width = max(CGFloat(least), min(CGFloat(natural), room))
        gtk_widget_measure(banner, GTK_ORIENTATION_VERTICAL, Int32(width), &least, &natural, nil, nil)
        let height = CGFloat(natural)
        let origin = CGPoint(x: ((window.width - width) / 2).rounded(), y: max(window.height - height - margin, 0))
        return CGRect(origin: origin, size: CGSize(width: width, height: height))
    }
}
