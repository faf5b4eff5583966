internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

/// A titled action, for a button.
public typealias TitledAction = (title: String, action: () -> Void)

public final class HeaderBar: Widget {
    private let heading = Widget(adw_window_title_new("", ""))

    public init(_ title: String = "", start: [Widget] = [], end: [Widget] = []) {
        super.init(adw_header_bar_new())
        adw_header_bar_set_title_widget(cast(pointer), heading.pointer)
        for widget in start { adw_header_bar_pack_start(cast(pointer), widget.pointer) }
        for widget in end.reversed() { adw_header_bar_pack_end(cast(pointer), widget.pointer) }
        setTitle(title)
    }

    /// Leaves out the buttons that minimize and maximize, for a window that no task bar would bring back.
    public func closingOnly() -> Self { set("decoration-layout", ":close") }

    /// Shows a title that is never cut short, and never changes. The window grows to hold it.
    public func withWholeTitle(_ title: String) -> Self {
        let label = Text(title).styled("title")
        adw_header_bar_set_title_widget(cast(pointer), label.pointer)
        return self
    }

    public func setTitle(_ title: String, subtitle: String = "") {
        adw_window_title_set_title(cast(heading.pointer), title)
        adw_window_title_set_subtitle(cast(heading.pointer), subtitle)
    }
}

/// A lasting message across the top of a page.
public final class Banner: Widget {
    private let message = Text().leading().wrapped(lines: 4).expanding(down: false)
    private let button = Button("").aligned(.end, .center)

    public init() {
        let row = Box.row(spacing: 12, Icon("dialog-warning-symbolic"), message, button).styled("banner")
        super.init(row.view)
        isVisible = false
    }

    /// Nil hides the banner.
    public func show(_ text: String?, button offered: TitledAction? = nil) {
        isVisible = text != nil
        message.text = text ?? ""
        button.isVisible = offered != nil
        button.setTitle(offered?.title ?? "")
        button.action = offered?.action ?? {}
    }
}

/// What a page shows while it has no content.
public final class EmptyState: Widget {
    public init(icon: String, title: String, description: String, action: Widget? = nil) {
        super.init(adw_status_page_new())
        show(icon: icon, title: title, description: description)
        adw_status_page_set_child(cast(pointer), action?.pointer)
    }

    public func show(icon: String, title: String, description: String) {
        set("icon-name", icon)
        set("title", title)
        set("description", escapedForMarkup(description))
    }
}

/// It serves for HTML too.
public func escapedForMarkup(_ text: String) -> String {
    takeString(g_markup_escape_text(text, -1)) ?? ""
}
