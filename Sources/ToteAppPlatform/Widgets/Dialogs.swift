internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

extension AppWindow {
    /// Asks a question. With `entry` the user also types, and `confirmed` gets the text. `check` throws for a text
    /// that can't be confirmed, and its error shows in place of `body`.
    public func ask(
        _ heading: String, body: String = "", entry: String? = nil, confirm: String, isDestructive: Bool = false,
        check: @escaping (String) throws -> Void = { _ in },
        confirmed: @escaping (String) -> Void
    ) {
        let dialog = makeDialog(heading, body: body)
        let field = entry.map(Self.makeField)
        adw_message_dialog_set_extra_child(dialog, field?.pointer)
        adw_message_dialog_add_response(dialog, "cancel", tr("Cancel"))
        adw_message_dialog_add_response(dialog, "confirm", confirm)
        if isDestructive {
            adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE)
            adw_message_dialog_set_default_response(dialog, "cancel")
        } else {
            adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, "confirm")
        }
        adw_message_dialog_set_close_response(dialog, "cancel")
        connect(dialog, "response") { signal in
            guard signal.string(1) == "confirm" else { return }
            let typed: String? = field.map { property("text", of: $0.pointer) }
            confirmed(typed ?? "")
        }
        if let field { Self.watch(field, in: dialog, body: body, check: check) }
        gtk_window_present(cast(dialog))
        field?.focus()
    }

    private static func watch(
        _ field: Widget, in dialog: UnsafeMutablePointer<AdwMessageDialog>, body: String,
        check: @escaping (String) throws -> Void
    ) {
        let follow = { [pointer = field.pointer] in
            let typed: String = property("text", of: pointer)
            do {
                try check(typed)
                adw_message_dialog_set_response_enabled(dialog, "confirm", flag(true))
                adw_message_dialog_set_body(dialog, body)
            } catch {
                adw_message_dialog_set_response_enabled(dialog, "confirm", flag(false))
                // Nobody needs telling that they have yet to type.
                adw_message_dialog_set_body(dialog, typed.isEmpty ? body : error.localizedDescription)
            }
        }
        field.on("changed", follow)
        follow()
    }

    public func tell(_ heading: String, body: String) {
        let dialog = makeDialog(heading, body: body)
        adw_message_dialog_add_response(dialog, "close", tr("Close"))
        gtk_window_present(cast(dialog))
    }

    public func chooseFiles(_ title: String, mimeTypes: [String], chosen: @escaping ([URL]) -> Void) {
        let chooser = makeChooser(title, action: GTK_FILE_CHOOSER_ACTION_OPEN)
        let filter = Ref(taking: gtk_file_filter_new())
        for type in mimeTypes { gtk_file_filter_add_mime_type(cast(filter.pointer), type) }
        gtk_file_chooser_set_filter(chooser, cast(filter.pointer))
        gtk_file_chooser_set_select_multiple(chooser, flag(true))
        Self.run(chooser, chosen: chosen)
    }

    public func chooseFolder(_ title: String, chosen: @escaping (URL) -> Void) {
        let chooser = makeChooser(title, action: GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
        Self.run(chooser) { folders in
            if let folder = folders.first { chosen(folder) }
        }
    }

    private func makeDialog(_ heading: String, body: String) -> UnsafeMutablePointer<AdwMessageDialog> {
        cast(adw_message_dialog_new(cast(pointer), heading, body))
    }

    private static func makeField(holding text: String) -> Widget {
        let field = Widget(gtk_entry_new())
        field.set("text", text)
        field.set("activates-default", true)
        field.set("max-width-chars", 50)
        return field
    }

    private func makeChooser(_ title: String, action: GtkFileChooserAction) -> OpaquePointer {
        gtk_file_chooser_native_new(title, cast(pointer), action, nil, nil)
    }

    /// Shows the chooser, and frees it after its answer. A native dialog is no widget, so GTK does not own it.
    private static func run(_ chooser: OpaquePointer, chosen: @escaping ([URL]) -> Void) {
        connect(chooser, "response") { signal in
            defer { g_object_unref(raw(chooser)) }
            guard signal.int(1) == GTK_RESPONSE_ACCEPT.rawValue else { return }
            chosen(selection(of: chooser))
        }
        gtk_native_dialog_set_modal(cast(chooser), flag(true))
        gtk_native_dialog_show(cast(chooser))
    }

    private static func selection(of chooser: OpaquePointer) -> [URL] {
        let files = Ref(taking: gtk_file_chooser_get_files(chooser))
        let count = g_list_model_get_n_items(cast(files.pointer))
        return (0..<count).compactMap { index in
            let file = Ref(taking: g_list_model_get_item(cast(files.pointer), index))
            guard let uri = takeString(g_file_get_uri(cast(file.pointer))) else { return nil }
            return URL(string: uri)
        }
    }
}
