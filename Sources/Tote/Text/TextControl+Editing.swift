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
        let (before, target) = (store.whole.plain, within(target))
        var edits: [Edit] = []
        var landed = target
        whileEditable {
            edits = [edit(target, to: fitted(text))]
            landed = edits[0].insertedRange
            // Nothing is removed unless all of it has arrived.
            guard let source, landed.count >= fitted(text).length else { return }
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

    private func whileEditable(_ edits: () -> Void) {
        let wasEditable = exchange(&store.isEditable, with: true)
        store.asOneEdit(edits)
        store.isEditable = wasEditable
    }

    private func record(_ edits: [Edit], from before: String, forward: Bool) {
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
        var done: [Edit] = []
        whileEditable {
            for step in reversals {
                // The user has edited this very text since, and that must not be lost.
                guard store.length >= step.start, store.text(in: within(step.removedRange)).plain == step.removed.plain
                else { break }
                done.append(edit(step.removedRange, to: step.inserted))
            }
        }
        if !done.isEmpty { record(done, from: before, forward: !forward) }
    }
}
