import ToteGTK
internal import ToteGTKSupport

/// Coloured text of a fixed pitch, which can be selected but not changed.
public final class CodeView: Widget {
    /// A stretch of text, which is never read as markup.
    public struct Run {
        let text: Substring
        let color: String?

        /// The colour is spelled as in CSS. Nil takes the widget's.
        public init(_ text: Substring, color: String?) {
            self.text = text
            self.color = color
        }
    }

    private static let margin = 20

    public init() {
        super.init(gtk_text_view_new())
        set("editable", false)
        set("monospace", true)
        set("pixels-below-lines", 2)
        for side in ["left", "right", "top", "bottom"] { set("\(side)-margin", Self.margin) }
        // Code runs from left to right in every language.
        gtk_widget_set_direction(pointer, GTK_TEXT_DIR_LTR)
    }

    public func show(_ runs: [Run]) {
        let buffer = gtk_text_view_get_buffer(cast(pointer))
        gtk_text_buffer_set_text(buffer, "", 0)
        var place = GtkTextIter()
        gtk_text_buffer_get_start_iter(buffer, &place)
        gtk_text_buffer_insert_markup(buffer, &place, runs.map(Self.markup).joined(), -1)
        gtk_text_buffer_get_start_iter(buffer, &place)
        gtk_text_buffer_place_cursor(buffer, &place)
    }

    private static func markup(of run: Run) -> String {
        let text = escapedForMarkup(String(run.text))
        guard let color = run.color else { return text }
        return "<span foreground=\"\(escapedForMarkup(color))\">\(text)</span>"
    }
}
