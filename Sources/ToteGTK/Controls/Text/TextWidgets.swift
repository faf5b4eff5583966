import Tote
internal import ToteGTKSupport

/// Puts GTK's text widgets behind `TextField` and `TextView`.
@MainActor enum TextWidgets {
    /// The control for an entry or a text view that has no view yet.
    static func adoptIfText(_ widget: WidgetPointer) -> View? {
        let control: TextControl
        if isInstance(widget, of: gtk_text_view_get_type()) {
            control = TextView()
        } else if isOutermostEntry(widget) {
            control = TextField()
        } else {
            return nil
        }
        attach(control, to: widget)
        WidgetBacking.bind(control, to: widget)
        return control
    }

    /// The widget takes over the text that the control has held so far.
    static func make(for control: TextControl) -> Ref {
        let widget: WidgetPointer = control is TextView ? makeTextView() : gtk_entry_new()
        let old = control.store
        attach(control, to: widget)
        // The first text is no edit that the user could undo.
        if let buffer = control.store as? BufferStore {
            buffer.withoutHistory { buffer.replace(0..<0, with: old.whole) }
        }
        if control is TextField { gtk_editable_set_text(cast(widget), old.whole.plain) }
        control.store.isEditable = old.isEditable
        control.store.isSecure = old.isSecure
        control.store.selection = old.selection
        return Ref(widget)
    }

    private static func makeTextView() -> WidgetPointer {
        let widget: WidgetPointer = gtk_text_view_new()
        gtk_text_view_set_wrap_mode(cast(widget), GTK_WRAP_WORD_CHAR)
        for side in ["top", "bottom", "left", "right"] { setProperty("\(side)-margin", of: widget, to: 12) }
        return widget
    }

    private static func attach(_ control: TextControl, to widget: WidgetPointer) {
        let text = textWidget(in: widget)
        if let text {
            control.store = EntryStore(entry: widget, text: text)
        } else {
            control.store = BufferStore(textView: widget)
        }
        let editor = text ?? widget
        // The stock target would accept what a delegate refuses.
        for target in editor.dropTargets where target.takesOnlyText {
            gtk_event_controller_set_propagation_phase(cast(target.controller.pointer), GTK_PHASE_NONE)
        }
        connect(editor, "paste-clipboard") { [weak control] _ in
            if control?.pasteThroughDelegate() == true { g_signal_stop_emission_by_name(editor, "paste-clipboard") }
        }
        // Its outline can show all the same, and the caret says enough.
        StyleSheet.install()
        gtk_widget_add_css_class(editor, "tote-text")
    }

    /// Whether the app has given a text widget a drop target of its own for one of a drag's formats.
    static func hasOwnTarget(_ widget: WidgetPointer, for formats: OpaquePointer?) -> Bool {
        guard isInstance(widget, of: gtk_text_view_get_type()) || textWidget(in: widget) != nil else { return false }
        return widget.dropTargets.contains { !$0.takesOnlyText && $0.takes(formats) }
    }

    /// An entry and the widgets inside it all lead to one `GtkText`, and must get only one control.
    private static func isOutermostEntry(_ widget: WidgetPointer) -> Bool {
        guard let text = textWidget(in: widget) else { return false }
        return widget.parent.flatMap(textWidget) != text
    }

    private static func textWidget(in widget: WidgetPointer) -> WidgetPointer? {
        if isInstance(widget, of: gtk_text_get_type()) { return widget }
        guard isInstance(widget, of: gtk_editable_get_type()), let inner = gtk_editable_get_delegate(cast(widget))
        else { return nil }
        return textWidget(in: cast(inner))
    }
}
