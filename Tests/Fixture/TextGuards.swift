import ToteGTK
import ToteGTKSupport

/// Text widgets with rules of their own: a shown password, a full entry, and a console that opens dropped files.
@MainActor enum TextGuards {
    static func show() {
        let (password, full, console): (WidgetPointer, WidgetPointer, WidgetPointer) = (
            gtk_entry_new(), gtk_entry_new(), gtk_text_view_new()
        )
        gtk_editable_set_text(cast(password), "secret")
        gtk_entry_set_input_purpose(cast(password), GTK_INPUT_PURPOSE_PASSWORD)
        gtk_editable_set_text(cast(full), "hello world")
        gtk_entry_set_max_length(cast(full), 12)
        protectPrompt(in: console)
        let files: OpaquePointer = gtk_drop_target_new(gdk_file_list_get_type(), GDK_ACTION_COPY)
        connect(files, "drop") { signal in
            report(["opened": true])
            signal.reply(true)
        }
        gtk_widget_add_controller(console, files)
        gtk_widget_set_vexpand(console, 1)
        let box: WidgetPointer = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8)
        for (name, widget) in [("Password", password), ("Full", full), ("Console", console)] {
            gtk_box_append(cast(box), widget)
            View.of(widget).accessibilityLabel = name
        }
        ToteFixture.show(View.of(box))
    }

    private static func protectPrompt(in console: WidgetPointer) {
        let (buffer, tag) = (gtk_text_view_get_buffer(cast(console)), gtk_text_tag_new(nil))
        setProperty("editable", of: tag!, to: false)
        gtk_text_tag_table_add(gtk_text_buffer_get_tag_table(buffer), tag)
        gtk_text_buffer_set_text(buffer, "prompt and more> typed", -1)
        var (start, end) = (GtkTextIter(), GtkTextIter())
        gtk_text_buffer_get_iter_at_offset(buffer, &start, 0)
        gtk_text_buffer_get_iter_at_offset(buffer, &end, 16)
        gtk_text_buffer_apply_tag(buffer, tag, &start, &end)
    }
}
