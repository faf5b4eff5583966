import Foundation
internal import ToteBase

extension TextControl {
    /// The edits that a drop has made, and where its text now is.
    private struct Arrival {
        let edits: [TextEdit]
        let range: Range<Int>
    }

    /// The most steps of a widget's own history that one drop can make.
    private static let historyStepsPerDrop = 3

    /// Puts dropped text in place of a range, as one step of undo, and selects it. A move removes its `source`.
    /// Pasted text gets the caret after it instead.
    @discardableResult func land(
        _ text: StyledText, in target: Range<Int>, removing source: Range<Int>?, by way: TextArrival.Way = .drop
    ) -> Range<Int> {
        let before = store.whole.plain
        let target = within(target)
        let text = fitted(text)
        var arrival = Arrival(edits: [], range: target)
        whileEditable {
            if let source, needsRoom(of: source, for: text, at: target) {
                arrival = removeThenInsert(text, at: target.lowerBound, source: source)
            } else {
                arrival = insertThenRemove(text, in: target, source: source)
            }
        }
        finish(arrival, from: before, by: way, isMove: source != nil)
        return arrival.range
    }

    /// The same, where the app puts the text in. `insert` returns where that is, or nil if it has done nothing.
    /// Returns whether it has.
    func land(removing source: Range<Int>?, by way: TextArrival.Way, insert: () -> Range<Int>?) -> Bool {
        let before = store.whole
        var arrival: Arrival?
        whileEditable {
            guard let range = insert() else { return }
            arrival = completeInsertion(at: within(range), since: before, removing: source)
        }
        guard let arrival else { return false }
        finish(arrival, from: before.plain, by: way, isMove: source != nil)
        return true
    }

    private func completeInsertion(at range: Range<Int>, since before: StyledText, removing source: Range<Int>?)
        -> Arrival
    {
        let after = store.whole
        guard let insertion = TextEdit(from: before, to: after, endingNear: range.upperBound) else {
            return Arrival(edits: [], range: range)
        }
        guard let source, let moved = insertion.carry(source) else { return Arrival(edits: [insertion], range: range) }
        let removal = edit(moved, to: StyledText())
        let shift = moved.upperBound <= range.lowerBound ? -moved.count : 0
        return Arrival(edits: [insertion, removal], range: within(range.shifted(by: shift)))
    }

    private func finish(_ arrival: Arrival, from before: String, by way: TextArrival.Way, isMove: Bool) {
        store.focus()
        guard way == .drop else {
            // A paste is undone by the widget's own history, as typing is.
            store.selection = arrival.range.upperBound..<arrival.range.upperBound
            return
        }
        store.selection = arrival.range
        guard !arrival.edits.isEmpty else { return }
        record(arrival.edits, from: before, reversesForward: false)
        // Translators: The name of a step, as in Undo Move Text.
        let name = isMove ? tr("Move Text") : tr("Drop Text")
        undoManager?.setActionName(name)
    }

    /// No widget takes a null character, and a field takes neither styles nor line breaks.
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

    /// A full entry has room for moved text only once that has left its old place.
    private func needsRoom(of source: Range<Int>, for text: StyledText, at target: Range<Int>) -> Bool {
        guard target.isEmpty, !source.contains(target.lowerBound) else { return false }
        return store.room < text.length && text.length <= source.count
    }

    private func removeThenInsert(_ text: StyledText, at caret: Int, source: Range<Int>) -> Arrival {
        let start = source.upperBound <= caret ? caret - source.count : caret
        let removal = TextEdit(start: source.lowerBound, removed: store.text(in: source))
        let insertion = TextEdit(start: start, inserted: text)
        let edits = applyWhole([removal, insertion])
        return Arrival(edits: edits, range: edits.last?.insertedRange ?? source)
    }

    private func insertThenRemove(_ text: StyledText, in target: Range<Int>, source: Range<Int>?) -> Arrival {
        let insertion = edit(target, to: text)
        let landed = insertion.insertedRange
        // Nothing is removed unless all of it has arrived.
        guard let source, landed.count >= text.length else { return Arrival(edits: [insertion], range: landed) }
        if source.upperBound <= target.lowerBound {
            let removal = edit(source, to: StyledText())
            return Arrival(edits: [insertion, removal], range: landed.shifted(by: -source.count))
        }
        if source.lowerBound >= target.upperBound {
            let removal = edit(source.shifted(by: landed.count - target.count), to: StyledText())
            return Arrival(edits: [insertion, removal], range: landed)
        }
        // The source overlaps what was replaced.
        return Arrival(edits: [insertion], range: landed)
    }

    /// Returns the edit that was really made, since the control may take less than it is given.
    @discardableResult private func edit(_ range: Range<Int>, to text: StyledText) -> TextEdit {
        let removed = store.text(in: range)
        let keptLength = store.length - range.count
        store.replace(range, with: text)
        let end = range.lowerBound + max(store.length - keptLength, 0)
        return TextEdit(start: range.lowerBound, removed: removed, inserted: store.text(in: range.lowerBound..<end))
    }

    /// Makes all the edits, or none if the control does not take the whole of one.
    private func applyWhole(_ edits: [TextEdit]) -> [TextEdit] {
        var done: [TextEdit] = []
        for wanted in edits {
            let made = edit(within(wanted.removedRange), to: wanted.inserted)
            done.append(made)
            if made.inserted.length < wanted.inserted.length {
                for reversal in done.reversals { edit(reversal.removedRange, to: reversal.inserted) }
                return []
            }
        }
        return done
    }

    private func whileEditable(_ edits: () -> Void) {
        let wasEditable = store.isEditable
        store.isEditable = true
        store.asOneEdit(edits)
        store.isEditable = wasEditable
    }

    // MARK: Undo

    /// `reversesForward` says which way the widget's own history goes to take the edits back.
    private func record(_ edits: [TextEdit], from before: String, reversesForward: Bool) {
        guard !edits.isEmpty else { return }
        let after = store.whole.plain
        settledText = after
        undoManager?.registerUndo(withTarget: self) { control in
            control.reverse(edits, from: after, to: before, forward: reversesForward)
        }
    }

    /// Takes back edits that turned `wanted` into `expected`. The user may have typed since.
    private func reverse(_ edits: [TextEdit], from expected: String, to wanted: String, forward: Bool) {
        let current = store.whole.plain
        let reversals = edits.reversals
        // Going through the widget's own history keeps that in step with the text.
        if current == expected {
            let didArrive = stepHistory(from: current, to: wanted, forward: forward)
            if didArrive {
                restyle(after: reversals)
                return record(reversals, from: current, reversesForward: !forward)
            }
        }
        guard let carried = reversals.carried(from: expected, to: current) else { return }
        var done: [TextEdit] = []
        whileEditable { done = applyWhole(carried) }
        record(done, from: current, reversesForward: !forward)
    }

    /// Returns whether any steps of the widget's history led to `wanted`. If not, they are taken back.
    private func stepHistory(from current: String, to wanted: String, forward: Bool) -> Bool {
        var steps = 0
        while store.whole.plain != wanted, steps < Self.historyStepsPerDrop {
            store.stepHistory(forward: forward)
            steps += 1
        }
        if steps > 0, store.whole.plain == wanted { return true }
        while steps > 0, store.whole.plain != current {
            store.stepHistory(forward: !forward)
            steps -= 1
        }
        return false
    }

    /// The widget's history brings text back without its styles.
    private func restyle(after edits: [TextEdit]) {
        for (index, edit) in edits.enumerated() {
            let laterEditsAhead = edits[(index + 1)...].filter { $0.start < edit.start }
            let shift = laterEditsAhead.reduce(0) { $0 + $1.growth }
            store.restyle(from: edit.start + shift, as: edit.inserted)
        }
    }
}
