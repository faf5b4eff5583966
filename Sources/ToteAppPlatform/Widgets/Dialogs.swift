internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

extension AppWindow {
    /// Asks a question. With `entry` the user also types, and `confirmed` gets the text.
    public func ask(
        _ heading: String, body: String = "", entry: String? = nil, confirm: String, isDestructive: Bool = false,
        confirmed: @escaping (String) -> Void
    ) {
        let dialog: UnsafeMutablePointer<AdwMessageDialog> = cast(adw_message_dialog_new(cast(pointer), heading, body))
        let field = entry.map { Widget(gtk_entry_new()).set("text", $0).set("activates-default", true) }
        adw_message_dialog_set_extra_child(dialog, field?.pointer)
        adw_message_dialog_add_response(dialog, "cancel", "Cancel")
        adw_message_dialog_add_response(dialog, "confirm", confirm)
        adw_message_dialog_set_response_appearance(
            dialog, "confirm", isDestructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, isDestructive ? "cancel" : "confirm")
        adw_message_dialog_set_close_response(dialog, "cancel")
        connect(dialog, "response") { signal in
            if signal.string(1) == "confirm" { confirmed(field.map { property("text", of: $0.pointer) } ?? "") }
        }
        gtk_window_present(cast(dialog))
        field?.focus()
    }

    public func tell(_ heading: String, body: String) {
        let dialog: UnsafeMutablePointer<AdwMessageDialog> = cast(adw_message_dialog_new(cast(pointer), heading, body))
        adw_message_dialog_add_response(dialog, "close", "Close")
        gtk_window_present(cast(dialog))
    }

    /// Chooses files of the given MIME types, or a folder if there are none.
    public func choose(_ title: String, mimeTypes: [String], chosen: @escaping ([URL]) -> Void) {
        let action = mimeTypes.isEmpty ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN
        let chooser: OpaquePointer = gtk_file_chooser_native_new(title, cast(pointer), action, nil, nil)
        if !mimeTypes.isEmpty {
            let filter = Ref(taking: gtk_file_filter_new())
            for type in mimeTypes { gtk_file_filter_add_mime_type(cast(filter.pointer), type) }
            gtk_file_chooser_set_filter(chooser, cast(filter.pointer))
            gtk_file_chooser_set_select_multiple(chooser, 1)
        }
        connect(chooser, "response") { signal in
            defer { g_object_unref(raw(chooser)) }
            guard signal.int(1) == GTK_RESPONSE_ACCEPT.rawValue else { return }
            let files = Ref(taking: gtk_file_chooser_get_files(chooser))
            chosen(
                (0..<g_list_model_get_n_items(cast(files.pointer))).compactMap { index in
                    let file = Ref(taking: g_list_model_get_item(cast(files.pointer), index))
                    return takeString(g_file_get_uri(cast(file.pointer))).flatMap { URL(string: $0) }
                })
        }
        gtk_native_dialog_set_modal(cast(chooser), 1)
        gtk_native_dialog_show(cast(chooser))
    }

    public func showShortcuts(_ groups: [(title: String, shortcuts: [(title: String, keys: String)])]) {
        func object(_ type: String, _ properties: KeyValuePairs<String, String>, _ children: [String] = []) -> String {
            let settings = properties.map {
                "<property name='\($0)'>\(takeString(g_markup_escape_text($1, -1)) ?? "")</property>"
            }
            return "<object class='GtkShortcuts\(type)' \(type == "Window" ? "id='window'" : "")>"
                + (settings + children.map { "<child>\($0)</child>" }).joined() + "</object>"
        }
        let described = groups.map {
            object(
                "Group", ["title": $0.title],
                $0.shortcuts.map { object("Shortcut", ["title": $0.title, "accelerator": $0.keys]) })
        }
        let builder = Ref(
            taking: gtk_builder_new_from_string(
                "<interface>\(object("Window", ["modal": "1", "title": "Shortcuts"], [object("Section", ["max-height": "11"], described)]))</interface>",
                -1))
        guard let window = gtk_builder_get_object(cast(builder.pointer), "window") else { return }
        gtk_window_set_transient_for(cast(window), cast(pointer))
        gtk_window_present(cast(window))
    }
}
