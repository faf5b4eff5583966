import Tote
internal import ToteGTKSupport

/// The text of an entry.
final class EntryStore: TextStore {
    private let entry: WidgetPointer
    private let text: WidgetPointer

    init(entry: WidgetPointer, text: WidgetPointer) { (self.entry, self.text) = (entry, text) }

    var length: Int { Int(gtk_entry_buffer_get_length(gtk_text_get_buffer(cast(text)))) }

    var room: Int {
        let limit = Int(gtk_text_get_max_length(cast(text)))
        return limit == 0 ? .max : limit - length
    }

    var selection: Range<Int> {
        get {
            var (start, end): (Int32, Int32) = (0, 0)
            gtk_editable_get_selection_bounds(cast(text), &start, &end)
            return Int(min(start, end))..<Int(max(start, end))
        }
        set { gtk_editable_select_region(cast(text), Int32(newValue.lowerBound), Int32(newValue.upperBound)) }
    }

    var isEditable: Bool {
        get { gtk_editable_get_editable(cast(text)) != 0 }
        set { gtk_editable_set_editable(cast(text), flag(newValue)) }
    }

    /// A password that is being peeked at is still one.
    var isSecure: Bool {
        get {
            gtk_text_get_visibility(cast(text)) == 0
                || [GTK_INPUT_PURPOSE_PASSWORD, GTK_INPUT_PURPOSE_PIN].contains(gtk_text_get_input_purpose(cast(text)))
        }
        set {
            gtk_text_set_visibility(cast(text), flag(!newValue))
            gtk_text_set_input_purpose(cast(text), newValue ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
        }
    }

    func text(in range: Range<Int>) -> StyledText {
        StyledText(
            takeString(gtk_editable_get_chars(cast(text), Int32(range.lowerBound), Int32(clamping: range.upperBound)))
                ?? "")
    }

    func replace(_ range: Range<Int>, with new: StyledText) {
        var position = Int32(range.lowerBound)
        if !range.isEmpty { gtk_editable_delete_text(cast(text), position, Int32(range.upperBound)) }
        if new.length > 0 { gtk_editable_insert_text(cast(text), new.plain, -1, &position) }
    }

    /// GTK tells where an offset is, but not the reverse.
    func offset(at point: CGPoint) -> Int {
        var candidates = whole.plain.reduce(into: [0]) { $0.append(($0.last ?? 0) + $1.unicodeScalars.count) }[...]
        while true {
            let step = max(candidates.count / 64, 1)
            let distances = stride(from: candidates.startIndex, to: candidates.endIndex, by: step).map {
                ($0, abs(caretRect(at: candidates[$0]).minX - point.x))
            }
            let best = distances.min { $0.1 < $1.1 }?.0 ?? candidates.startIndex
            if step == 1 { return candidates[best] }
            candidates = candidates[(best - step..<best + step + 1).clamped(to: candidates.indices)]
        }
    }

    func lineRects(for range: Range<Int>) -> [CGRect] {
        let (start, end) = (caretRect(at: range.lowerBound), caretRect(at: range.upperBound))
        return [
            CGRect(x: min(start.minX, end.minX), y: start.minY, width: abs(end.minX - start.minX), height: start.height)
        ]
    }

    func caretRect(at offset: Int) -> CGRect {
        var strong = graphene_rect_t()
        gtk_text_compute_cursor_extents(cast(text), gsize(offset), &strong, nil)
        let corner = entry.bounds(in: text)?.origin ?? .zero
        return CGRect(strong).offsetBy(dx: -corner.x, dy: -corner.y)
    }

    func asOneEdit(_ edits: () -> Void) { edits() }

    func stepHistory(forward: Bool) { tote_activate_action(text, forward ? "text.redo" : "text.undo") }

    func restyle(from offset: Int, as text: StyledText) {}

    func focus() { gtk_text_grab_focus_without_selecting(cast(text)) }
}
