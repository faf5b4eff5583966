import Foundation

/// In a keyboard drag, the arrows move a caret through the text.
extension TextControl: KeyboardPlaces {
    var pickUpPoint: CGPoint? { store.lineRects(for: store.selection).first?.midpoint }

    var spokenPlace: (position: Int, count: Int)? { (keyboardCaret + 1, store.length + 1) }

    var targetedPart: View? { nil }

    func mayAcceptElsewhere(_ session: any SourceSession) -> Bool { true }

    func aim(_ key: Key.Name?, for session: any SourceSession) -> CGPoint {
        keyboardCaret = caret(after: key)
        return store.caretRect(at: keyboardCaret).midpoint
    }

    private func caret(after key: Key.Name?) -> Int {
        switch key {
        case nil: store.selection.upperBound
        case .left: keyboardCaret - scalarCount(of: textBeforeCaret.last)
        case .right: keyboardCaret + scalarCount(of: textAfterCaret.first)
        case .up: caret(linesBelow: -1)
        case .down: caret(linesBelow: 1)
        case .home, .pageUp: 0
        default: store.length
        }
    }

    private func caret(linesBelow lines: CGFloat) -> Int {
        let rect = store.caretRect(at: keyboardCaret)
        return store.offset(at: CGPoint(x: rect.minX, y: rect.midY + lines * rect.height))
    }

    private var textBeforeCaret: String { String(store.whole.plain.unicodeScalars.prefix(keyboardCaret)) }

    private var textAfterCaret: String { String(store.whole.plain.unicodeScalars.dropFirst(keyboardCaret)) }

    /// Offsets count scalars, but the caret steps over whole characters.
    private func scalarCount(of character: Character?) -> Int { character?.unicodeScalars.count ?? 0 }
}
