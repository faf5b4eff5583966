import Foundation

extension TextControl {
    private struct Edit {
        let start: Int
        let removed: StyledText
        let inserted: StyledText

        var reversed: Edit { Edit(start: start, removed: inserted, inserted: removed) }
        var removedRange: Range<Int> { start..<start + removed.length }
        var insertedRange: Range<Int> { start..<start + inserted.length }
    }

    /// Puts dropped text in place of a range, as one step of undo, and selects it.
    @discardableResult func land(_ text: StyledText, in target: Range<Int>, removing source: Range<Int>?) -> Range<Int>
    {
        let (before, target, text) = (store.whole.plain, within(target), fitted(text))
        var edits: [Edit] = []
        var landed = target
        whileEditable {
            // A full entry has room for moved text only once that has left its old place.
            if let source, target.isEmpty, !source.contains(target.lowerBound), store.room < text.length,
                text.length <= source.count
            {
                let start = target.lowerBound - (source.upperBound <= target.lowerBound ? source.count : 0)
                edits = applyWhole([
                    Edit(start: source.lowerBound, removed: store.text(in: source), inserted: StyledText()),
                    Edit(start: start, removed: StyledText(), inserted: text),
                ])
                landed = edits.last?.insertedRange ?? source
                return
            }
            edits = [edit(target, to: text)]
            landed = edits[0].insertedRange
            // Nothing is removed unless all of it has arrived.
            guard let source, landed.count >= text.length else { return }
            if source.upperBound <= target.lowerBound {
                edits.append(edit(source, to: StyledText()))
                landed = landed.lowerBound - source.count..<landed.upperBound - source.count
            } else if source.lowerBound >= target.upperBound {
                let shift = landed.count - target.count
                edits.append(edit(source.lowerBound + shift..<source.upperBound + shift, to: StyledText()))
            }
        }
        store.focus()
        store.selection = landed
        record(edits, from: before, forward: false)
        undoManager?.setActionName(source == nil ? Phrase.dropText.text() : Phrase.moveText.text())
        return landed
    }

    private func fitted(_ text: StyledText) -> StyledText {
        var fitted = StyledText()
        for run in text.runs {
            let clean = run.text.replacing("\0", with: "")
            if self is TextView {
                fitted.append(clean, style: run.style)
            } else {
                fitted.append(String(clean.map { $0.isNewline ? " " : $0 }))
            }
        }
        return fitted
    }

    private func edit(_ range: Range<Int>, to text: StyledText) -> Edit {
        let (removed, kept) = (store.text(in: range), store.length - range.count)
        store.replace(range, with: text)
        let end = range.lowerBound + max(store.length - kept, 0)
        return Edit(start: range.lowerBound, removed: removed, inserted: store.text(in: range.lowerBound..<end))
    }

    /// Makes all the edits, or none if the control does not take the whole of one.
    private func applyWhole(_ edits: [Edit]) -> [Edit] {
        var done: [Edit] = []
        for wanted in edits {
            let made = edit(within(wanted.removedRange), to: wanted.inserted)
            done.append(made)
            guard made.inserted.length < wanted.inserted.length else { continue }
            for step in done.reversed().map(\.reversed) { _ = edit(step.removedRange, to: step.inserted) }
            return []
        }
        return done
    }

    private func whileEditable(_ edits: () -> Void) {
        let wasEditable = exchange(&store.isEditable, with: true)
        store.asOneEdit(edits)
        store.isEditable = wasEditable
    }

    private func record(_ edits: [Edit], from before: String, forward: Bool) {
        guard !edits.isEmpty else { return }
        let after = store.whole.plain
        settledText = after
        undoManager?.registerUndo(withTarget: self) { $0.reverse(edits, from: after, to: before, forward: forward) }
    }

    private func reverse(_ edits: [Edit], from current: String, to wanted: String, forward: Bool) {
        let (before, reversals) = (store.whole.plain, edits.reversed().map(\.reversed))
        // Going through the widget's own history keeps that in step with the text.
        var steps = 0
        while before == current, store.whole.plain != wanted, steps < 3 {
            store.stepHistory(forward: forward)
            steps += 1
        }
        if steps > 0, store.whole.plain == wanted {
            for (index, edit) in reversals.enumerated() {
                let later = reversals[(index + 1)...].filter { $0.start < edit.start }
                store.restyle(
                    from: later.reduce(edit.start) { $0 + $1.inserted.length - $1.removed.length }, as: edit.inserted)
            }
            return record(reversals, from: before, forward: !forward)
        }
        while steps > 0, store.whole.plain != before {
            store.stepHistory(forward: !forward)
            steps -= 1
        }
        guard let shifted = Self.shift(reversals, from: current, to: before) else { return }
        var done: [Edit] = []
        whileEditable { done = applyWhole(shifted) }
        record(done, from: before, forward: !forward)
    }

    /// Carries edits that were meant for one text over what has been typed since. Nil if the user has changed the very
    /// text that one of them touches, which must not be lost.
    private static func shift(_ edits: [Edit], from old: String, to new: String) -> [Edit]? {
        let (old, new) = (Array(old.unicodeScalars), Array(new.unicodeScalars))
        guard old != new else { return edits }
        let head = zip(old, new).prefix { $0 == $1 }.count
        let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
        var (typed, shifted) = (head..<old.count - tail, [Edit]())
        for edit in edits {
            if edit.start >= typed.upperBound {
                shifted.append(
                    Edit(start: edit.start + new.count - old.count, removed: edit.removed, inserted: edit.inserted))
            } else if edit.removedRange.upperBound <= typed.lowerBound {
                let growth = edit.inserted.length - edit.removed.length
                typed = typed.lowerBound + growth..<typed.upperBound + growth
                shifted.append(edit)
            } else {
                return nil
            }
        }
        return shifted
    }
}
