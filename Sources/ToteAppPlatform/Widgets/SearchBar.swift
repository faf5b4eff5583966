import ToteGTK
internal import ToteGTKSupport

/// A search field that slides in when the user starts typing.
public final class SearchBar: Widget {
    private let field = Widget(gtk_search_entry_new())

    public init(prompt: String, beside options: Widget) {
        super.init(gtk_search_bar_new())
        field.set("placeholder-text", prompt).describe("Search").set("max-width-chars", 36)
        let row = Box.row(spacing: 6, field, options)
        gtk_search_bar_set_child(cast(pointer), row.pointer)
        gtk_search_bar_connect_entry(cast(pointer), cast(field.pointer))
    }

    public var text: String { property("text", of: field.pointer) }

    /// Closing it empties it.
    public var isOpen: Bool {
        get { property("search-mode-enabled", of: pointer) }
        set { set("search-mode-enabled", newValue) }
    }

    /// Keys that nothing in `widget` wants go to the field. Nil stops that.
    public func takeKeys(from widget: Widget?) { gtk_search_bar_set_key_capture_widget(cast(pointer), widget?.pointer) }

    public func focusField() { field.focus() }

    /// Called at each key, and when it opens or closes.
    public func onChange(_ action: @escaping () -> Void) {
        field.on("changed", action)
        on("notify::search-mode-enabled", action)
    }

    /// Called on Return or the down arrow.
    public func onLeave(_ action: @escaping () -> Void) {
        field.on("activate", action)
        field.shortcut("Down", early: true, action)
    }

    /// Lets the toggle open and close it.
    public func bind(_ toggle: Toggle) { toggle.mirror("search-mode-enabled", of: self) }
}
