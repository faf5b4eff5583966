import ToteGTK
import ToteGTKSupport

/// A plain GTK window with a list box that reorders, a source and an entry. It reports whether Tote has the entry.
@MainActor enum GuestWindow {
    static func show(asGuest isGuest: Bool) throws {
        let names = withCStrings(["One", "Two", "Three"]) { Ref(taking: gtk_string_list_new($0)) }
        let list: WidgetPointer = gtk_list_box_new()
        gtk_list_box_bind_model(cast(list), cast(names.pointer), makeRow, nil, nil)
        try Reorder(widget: list, store: cast(names.pointer)).onChange = {
            report(["first": String(cString: gtk_string_list_get_string(cast(names.pointer), 0))])
        }

        let (source, entry): (WidgetPointer, WidgetPointer) = (gtk_label_new("Source"), gtk_entry_new())
        (isGuest ? View.guest(of: source) : View.of(source)).draggable("Words")
        setAccessibleName(of: entry, to: "Entry")
        connect(entry, "changed") { _ in
            let editor: WidgetPointer = cast(gtk_editable_get_delegate(cast(entry)))
            report(["isTotes": gtk_widget_has_css_class(editor, "tote-text") != 0])
        }

        let column: WidgetPointer = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24)
        for child in [list, source, entry] { gtk_box_append(cast(column), child) }
        let window: WidgetPointer = gtk_window_new()
        gtk_window_set_default_size(cast(window), 300, 300)
        gtk_window_set_child(cast(window), column)
        gtk_window_present(cast(window))
    }

    private static let makeRow: GtkListBoxCreateWidgetFunc = { item, _ in
        let label: WidgetPointer = gtk_label_new(gtk_string_object_get_string(OpaquePointer(item)))
        gtk_widget_set_size_request(label, -1, 40)
        return label
    }
}
