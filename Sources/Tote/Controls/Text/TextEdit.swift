import Foundation

/// One replacement in a text, with all that is needed to take it back.
struct TextEdit {
    let start: Int
    var removed = StyledText()
    var inserted = StyledText()

    var reversed: TextEdit { TextEdit(start: start, removed: inserted, inserted: removed) }
    var removedRange: Range<Int> { start..<start + removed.length }
    var insertedRange: Range<Int> { start..<start + inserted.length }
    /// How much longer it makes the text.
    var growth: Int { inserted.length - removed.length }
}

extension TextEdit {
    /// The one replacement that turns a text into another, or nil if they are the same. Repeated letters leave its place
    /// open, so it is put where the new text is known to end.
    init?(from oldText: StyledText, to newText: StyledText, endingNear end: Int) {
        let old = [Unicode.Scalar](oldText.plain.unicodeScalars)
        let new = [Unicode.Scalar](newText.plain.unicodeScalars)
        guard old != new else { return nil }
        let tail = zip(old.reversed(), new.dropFirst(end).reversed()).prefix { $0 == $1 }.count
        let head = zip(old.dropLast(tail), new.dropLast(tail)).prefix { $0 == $1 }.count
        self.init(start: head, removed: oldText[head..<old.count - tail], inserted: newText[head..<new.count - tail])
    }

    /// Where a range of the old text is after the edit. Nil if the edit has touched it.
    func carry(_ range: Range<Int>) -> Range<Int>? {
        if range.upperBound <= start { return range }
        if range.lowerBound >= removedRange.upperBound { return range.shifted(by: growth) }
        return nil
    }
}

extension [TextEdit] {
    /// The edits that take these back, in the order in which to make them.
    var reversals: [TextEdit] { reversed().map(\.reversed) }

    /// Carries edits that were meant for one text over what has been typed since. Nil if the user has changed the very
    /// text that one of them touches, which must not be lost.
    func carried(from oldText: String, to newText: String) -> [TextEdit]? {
        let old = [Unicode.Scalar](oldText.unicodeScalars)
        let new = [Unicode.Scalar](newText.unicodeScalars)
        guard old != new else { return self }
        // All that lies between the common head and the common tail counts as typed over.
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        var typedOver = head..<old.count - tail
        let typedGrowth = new.count - old.count

        var carried: [TextEdit] = []
        for edit in self {
            if edit.start >= typedOver.upperBound {
                carried.append(
                    TextEdit(start: edit.start + typedGrowth, removed: edit.removed, inserted: edit.inserted))
            } else if edit.removedRange.upperBound <= typedOver.lowerBound {
                typedOver = typedOver.shifted(by: edit.growth)
                carried.append(edit)
            } else {
                return nil
            }
        }
        return carried
    }
}

extension Range<Int> {
    func shifted(by distance: Int) -> Range<Int> { lowerBound + distance..<upperBound + distance }
}
