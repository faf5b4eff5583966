import Tote
internal import ToteGTKSupport

/// Gives a label's text to assistive tools, both as a name and to be read by character, word and line.
///
/// GTK offers the latter only for its own widgets. Of those, a `GtkInscription` asks for no layout when its text
/// changes. It lies unseen over the ``LabelFace``, since it can neither measure its text nor keep to a count of lines.
@MainActor struct LabelTranscript {
    let widget = makeWidget(gtk_inscription_get_type(), role: GTK_ACCESSIBLE_ROLE_LABEL)

    init() {
        gtk_widget_set_opacity(widget, 0)
        gtk_widget_set_can_target(widget, 0)
        gtk_inscription_set_min_chars(cast(widget), 0)
        gtk_inscription_set_min_lines(cast(widget), 0)
        // To clip instead, it would shape the text at every allocation.
        gtk_inscription_set_text_overflow(cast(widget), GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END)
    }

    func show(_ text: String?) {
        gtk_inscription_set_text(cast(widget), text ?? "")
        setAccessibleName(of: widget, to: text)
    }
}
