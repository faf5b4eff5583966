import Tote
internal import ToteGTKSupport

/// The text of an entry.
final class EntryStore: TextStore {
    /// How many places one round of the search for an offset tries.
    private static let samplesPerRound = 64

    private let entry: WidgetPointer
    /// The `GtkText` inside it.
    private let text: WidgetPointer
    /// Whether the edits now being made are those of a drop or a paste.
    private var isEditingForUser = false

    init(entry: WidgetPointer, text: WidgetPointer) {
        self.entry = entry
        self.text = text
    }

    var length: Int { Int(gtk_entry_buffer_get_length(gtk_text_get_buffer(cast(text)))) }

    var room: Int {
        let limit = Int(gtk_text_get_max_length(cast(text)))
        return limit == 0 ? .max : limit - length
    }

    var selection: Range<Int> {
        get {
            var start: Int32 = 0
            var end: Int32 = 0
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
            if gtk_text_get_visibility(cast(text)) == 0 { return true }
            let purpose = gtk_text_get_input_purpose(cast(text))
            return purpose == GTK_INPUT_PURPOSE_PASSWORD || purpose == GTK_INPUT_PURPOSE_PIN
        }
        set {
            gtk_text_set_visibility(cast(text), flag(!newValue))
            gtk_text_set_input_purpose(cast(text), newValue ? GTK_INPUT_PURPOSE_PASSWORD : GTK_INPUT_PURPOSE_FREE_FORM)
        }
    }

    func text(in range: Range<Int>) -> StyledText {
        let characters = gtk_editable_get_chars(cast(text), Int32(range.lowerBound), Int32(clamping: range.upperBound))
        return StyledText(takeString(characters) ?? "")
    }

    func replace(_ range: Range<Int>, with new: StyledText) {
        guard !isEditingForUser else { return type(new.plain, over: range) }
        var position = Int32(range.lowerBound)
        if !range.isEmpty { gtk_editable_delete_text(cast(text), position, Int32(range.upperBound)) }
        if new.length > 0 { gtk_editable_insert_text(cast(text), new.plain, -1, &position) }
    }

    /// Edits as the keys do. After an edit through `GtkEditable`, GTK 4.18 forgets all that could be undone.
    private func type(_ new: String, over range: Range<Int>) {
        selection = range
        if !range.isEmpty { tote_delete_selection(text) }
        if !new.isEmpty { tote_insert_at_cursor(text, new) }
    }

    /// GTK tells where an offset is, but not the reverse. So each round tries a few, and narrows to the nearest.
    func offset(at point: CGPoint) -> Int {
        var candidates = characterBoundaries[...]
        while true {
            let step = max(candidates.count / Self.samplesPerRound, 1)
            let samples = stride(from: candidates.startIndex, to: candidates.endIndex, by: step).map { index in
                (index: index, distance: abs(caretRect(at: candidates[index]).minX - point.x))
            }
            let nearest = samples.min { $0.distance < $1.distance }?.index ?? candidates.startIndex
            if step == 1 { return candidates[nearest] }
            let neighborhood = (nearest - step)..<(nearest + step + 1)
            candidates = candidates[neighborhood.clamped(to: candidates.indices)]
        }
    }

    /// The offsets that a caret can have.
    private var characterBoundaries: [Int] {
        var offset = 0
        var boundaries = [offset]
        for character in whole.plain {
            offset += character.unicodeScalars.count
            boundaries.append(offset)
        }
        return boundaries
    }

    func lineRects(for range: Range<Int>) -> [CGRect] {
        let start = caretRect(at: range.lowerBound)
        let end = caretRect(at: range.upperBound)
        let left = min(start.minX, end.minX)
        return [CGRect(x: left, y: start.minY, width: abs(end.minX - start.minX), height: start.height)]
    }

    func caretRect(at offset: Int) -> CGRect {
        var strong = graphene_rect_t()
        gtk_text_compute_cursor_extents(cast(text), gsize(offset), &strong, nil)
        let corner = entry.bounds(in: text)?.origin ?? .zero
        return CGRect(strong).offsetBy(dx: -corner.x, dy: -corner.y)
    }

    func asOneEdit(_ edits: () -> Void) {
        isEditingForUser = true
        edits()
        isEditingForUser = false
    }

    func stepHistory(forward: Bool) { tote_activate_action(text, forward ? "text.redo" : "text.undo") }

    func restyle(from offset: Int, as text: StyledText) {}

    func focus() { gtk_text_grab_focus_without_selecting(cast(text)) }
}
