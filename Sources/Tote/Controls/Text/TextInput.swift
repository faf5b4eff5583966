import Foundation

/// A place between two characters of a text control.
public struct TextPosition: Hashable, Sendable {
    /// Counts Unicode scalars.
    let offset: Int
}

/// A stretch of a text control's content.
public struct TextRange: Hashable, Sendable {
    let offsets: Range<Int>

    /// Where it starts.
    public var start: TextPosition { TextPosition(offset: offsets.lowerBound) }
    /// Where it ends.
    public var end: TextPosition { TextPosition(offset: offsets.upperBound) }
    /// Whether it holds no text.
    public var isEmpty: Bool { offsets.isEmpty }
}

/// Reading and editing a control's text by position. Offsets count UTF-16 units, as on iOS.
///
/// ``TextField`` and ``TextView`` conform; don't adopt it.
@MainActor public protocol TextInput: AnyObject {
    /// The position before all text.
    var beginningOfDocument: TextPosition { get }
    /// The position after all text.
    var endOfDocument: TextPosition { get }
    /// The selection, which is empty at a caret.
    var selectedTextRange: TextRange? { get set }
    /// The text in a range.
    func text(in range: TextRange) -> String?
    /// Replaces the text in a range.
    func replace(_ range: TextRange, withText text: String)
    /// The range between two positions, in either order.
    func textRange(from: TextPosition, to: TextPosition) -> TextRange?
    /// The position at a distance from another, or nil if that is outside the text or inside a surrogate pair.
    func position(from position: TextPosition, offset: Int) -> TextPosition?
    /// The distance between two positions.
    func offset(from: TextPosition, to: TextPosition) -> Int
    /// Where a caret at a position is drawn.
    func caretRect(for position: TextPosition) -> CGRect
}

extension TextControl: TextInput {
    public var beginningOfDocument: TextPosition { TextPosition(offset: 0) }

    public var endOfDocument: TextPosition { TextPosition(offset: store.length) }

    public var selectedTextRange: TextRange? {
        get { TextRange(offsets: store.selection) }
        set { store.selection = within(newValue?.offsets ?? 0..<0) }
    }

    public func text(in range: TextRange) -> String? { store.text(in: within(range.offsets)).plain }

    public func replace(_ range: TextRange, withText text: String) {
        store.replace(within(range.offsets), with: StyledText(text))
    }

    public func textRange(from: TextPosition, to: TextPosition) -> TextRange? {
        TextRange(offsets: min(from.offset, to.offset)..<max(from.offset, to.offset))
    }

    public func position(from position: TextPosition, offset: Int) -> TextPosition? {
        let text = store.whole.plain
        let units = self.offset(from: beginningOfDocument, to: position) + offset
        guard (0...text.utf16.count).contains(units) else { return nil }
        let unitIndex = text.utf16.index(text.startIndex, offsetBy: units)
        guard let index = unitIndex.samePosition(in: text.unicodeScalars) else { return nil }
        return TextPosition(offset: text.unicodeScalars.distance(from: text.startIndex, to: index))
    }

    public func offset(from: TextPosition, to: TextPosition) -> Int {
        guard let range = textRange(from: from, to: to), let between = text(in: range) else { return 0 }
        let units = between.utf16.count
        return from.offset <= to.offset ? units : -units
    }

    public func caretRect(for position: TextPosition) -> CGRect {
        store.caretRect(at: min(position.offset, store.length))
    }

    /// The part of a range that the text still has.
    func within(_ range: Range<Int>) -> Range<Int> { range.clamped(to: 0..<store.length) }
}
