import ToteGTK
internal import ToteGTKSupport

/// A search field in a bar that slides in.
public final class SearchBar: Widget {
    private let field = Widget(gtk_search_entry_new())

    public init(prompt: String, beside options: Widget...) {
        super.init(gtk_search_bar_new())
        field.set("placeholder-text", prompt).describe(tr("Search")).set("max-width-chars", 36)
        let row = Box.row(spacing: 6, [field] + options)
        gtk_search_bar_set_child(cast(pointer), row.pointer)
        gtk_search_bar_connect_entry(cast(pointer), cast(field.pointer))
    }

    public var text: String { property("text", of: field.pointer) }

    /// Closing it empties it.
    public var isOpen: Bool {
        get { property("search-mode-enabled", of: pointer) }
        set { set("search-mode-enabled", newValue) }
    }

    /// Opens it with the focus in the field, and adds what the user has typed elsewhere.
    public func open(typing typed: String = "") {
        isOpen = true
        // GTK swallows the keys for a field that has never shown, and the bar shows only at the next frame.
        gtk_widget_realize(cast(gtk_editable_get_delegate(cast(field.pointer))))
        field.focus()
        guard !typed.isEmpty else { return }
        field.set("text", text + typed)
        let end: Int32 = -1
        gtk_editable_set_position(cast(field.pointer), end)
    }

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
