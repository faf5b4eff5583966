import Tote
internal import ToteGTKSupport

/// The text of a text view.
final class BufferStore: TextStore {
    private let textView: WidgetPointer
    private var buffer: UnsafeMutablePointer<GtkTextBuffer> { gtk_text_view_get_buffer(cast(textView)) }

    init(textView: WidgetPointer) { self.textView = textView }

    var length: Int { Int(gtk_text_buffer_get_char_count(buffer)) }

    var selection: Range<Int> {
        get {
            var start = GtkTextIter()
            var end = GtkTextIter()
            gtk_text_buffer_get_selection_bounds(buffer, &start, &end)
            return Int(gtk_text_iter_get_offset(&start))..<Int(gtk_text_iter_get_offset(&end))
        }
        set {
            var start = iterator(newValue.lowerBound)
            var end = iterator(newValue.upperBound)
            gtk_text_buffer_select_range(buffer, &end, &start)
        }
    }

    var isEditable: Bool {
        get { gtk_text_view_get_editable(cast(textView)) != 0 }
        set { gtk_text_view_set_editable(cast(textView), flag(newValue)) }
    }

    var isSecure = false

    func isProtected(_ range: Range<Int>) -> Bool {
        var place = iterator(range.lowerBound)
        guard !range.isEmpty else { return gtk_text_iter_can_insert(&place, 1) == 0 }
        // Only a tag can protect text, so each run of tags is asked once.
        while gtk_text_iter_editable(&place, 1) != 0 {
            let hasAnotherRun = gtk_text_iter_forward_to_tag_toggle(&place, nil) != 0
            guard hasAnotherRun, gtk_text_iter_get_offset(&place) < range.upperBound else { return false }
        }
        return true
    }

    func text(in range: Range<Int>) -> StyledText {
        var start = iterator(range.lowerBound)
        var end = iterator(range.upperBound)
        var text = StyledText()
        while gtk_text_iter_compare(&start, &end) < 0 {
            var next = start
            gtk_text_iter_forward_to_tag_toggle(&next, nil)
            if gtk_text_iter_compare(&next, &end) > 0 { next = end }
            let run = takeString(gtk_text_iter_get_slice(&start, &next)) ?? ""
            text.append(run, style: TextTags.style(at: &start))
            start = next
        }
        return text
    }

    func replace(_ range: Range<Int>, with text: StyledText) {
        var start = iterator(range.lowerBound)
        var end = iterator(range.upperBound)
        gtk_text_buffer_delete(buffer, &start, &end)
        gtk_text_buffer_insert(buffer, &start, text.plain, -1)
        restyle(from: range.lowerBound, as: text)
    }

    func restyle(from offset: Int, as text: StyledText) {
        let linkColor = textView.themeColor("accent_color") ?? .systemBlue
        var offset = offset
        for run in text.runs {
            var start = iterator(offset)
            offset += run.text.unicodeScalars.count
            var end = iterator(offset)
            TextTags.apply(run.style, from: &start, to: &end, linkColor: linkColor)
        }
    }

    func offset(at point: CGPoint) -> Int {
        let inBuffer = point.subtracting(bufferOrigin)
        var found = GtkTextIter()
        var trailing: Int32 = 0
        gtk_text_view_get_iter_at_position(cast(textView), &found, &trailing, Int32(inBuffer.x), Int32(inBuffer.y))
        return Int(gtk_text_iter_get_offset(&found) + trailing)
    }

    /// Only the lines that show, however long the range is.
    func lineRects(for range: Range<Int>) -> [CGRect] {
        var start = max(range.lowerBound, firstShownOffset)
        var rects: [CGRect] = []
        while start < range.upperBound {
            let first = caretRect(at: start)
            guard first.minY < textView.size.height else { break }
            let next = startOfLine(after: start)
            let endsInThisLine = next > range.upperBound
            let last = endsInThisLine ? caretRect(at: range.upperBound) : characterRect(at: next - 1)
            let left = min(first.minX, last.minX)
            let right = max(first.maxX, last.maxX)
            rects.append(CGRect(x: left, y: first.minY, width: right - left, height: first.height))
            start = next
        }
        return rects
    }

    func caretRect(at offset: Int) -> CGRect {
        var place = iterator(offset)
        var strong = GdkRectangle()
        gtk_text_view_get_cursor_locations(cast(textView), &place, &strong, nil)
        return inView(strong)
    }

    func asOneEdit(_ edits: () -> Void) {
        gtk_text_buffer_begin_user_action(buffer)
        edits()
        gtk_text_buffer_end_user_action(buffer)
    }

    func withoutHistory(_ edits: () -> Void) {
        gtk_text_buffer_begin_irreversible_action(buffer)
        edits()
        gtk_text_buffer_end_irreversible_action(buffer)
    }

    func stepHistory(forward: Bool) {
        if forward { gtk_text_buffer_redo(buffer) } else { gtk_text_buffer_undo(buffer) }
    }

    func focus() { gtk_widget_grab_focus(textView) }

    /// Where the buffer's zero lies in the view.
    private var bufferOrigin: CGPoint {
        var x: Int32 = 0
        var y: Int32 = 0
        gtk_text_view_buffer_to_window_coords(cast(textView), GTK_TEXT_WINDOW_WIDGET, 0, 0, &x, &y)
        return CGPoint(x: Int(x), y: Int(y)).subtracting(textView.bounds(in: textView)?.origin ?? .zero)
    }

    private var firstShownOffset: Int {
        var top = GtkTextIter()
        gtk_text_view_get_line_at_y(cast(textView), &top, Int32(-bufferOrigin.y), nil)
        return Int(gtk_text_iter_get_offset(&top))
    }

    /// Lines are counted as they are wrapped. After the last one, it lies beyond the text.
    private func startOfLine(after offset: Int) -> Int {
        var line = iterator(offset)
        gtk_text_view_forward_display_line(cast(textView), &line)
        gtk_text_view_backward_display_line_start(cast(textView), &line)
        let start = Int(gtk_text_iter_get_offset(&line))
        return start > offset ? start : length + 1
    }

    private func characterRect(at offset: Int) -> CGRect {
        var place = iterator(offset)
        var rect = GdkRectangle()
        gtk_text_view_get_iter_location(cast(textView), &place, &rect)
        return inView(rect)
    }

    private func inView(_ rect: GdkRectangle) -> CGRect {
        CGRect(
            origin: CGPoint(x: Int(rect.x), y: Int(rect.y)).adding(bufferOrigin),
            size: CGSize(width: Int(rect.width), height: Int(rect.height)))
    }

    private func iterator(_ offset: Int) -> GtkTextIter {
        var iterator = GtkTextIter()
        gtk_text_buffer_get_iter_at_offset(buffer, &iterator, Int32(clamping: offset))
        return iterator
    }
}
