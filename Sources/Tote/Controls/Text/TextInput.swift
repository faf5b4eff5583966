import Foundation

/// A place between two characters of a text control.
///
/// You get positions from the methods of ``TextInput``. A position does not follow later edits. Values of this type may
/// be used from any thread.
public struct TextPosition: Hashable, Sendable {
    /// Counts Unicode scalars.
    let offset: Int
}

/// A range of a text control's content, between two positions.
///
/// Values of this type may be used from any thread.
public struct TextRange: Hashable, Sendable {
    let offsets: Range<Int>

    /// The position before the first character of the range.
    public var start: TextPosition { TextPosition(offset: offsets.lowerBound) }
    /// The position after the last character of the range.
    public var end: TextPosition { TextPosition(offset: offsets.upperBound) }
    /// Whether the range contains no text.
    public var isEmpty: Bool { offsets.isEmpty }
}

/// The methods that read and edit a text control's content by position.
///
/// Offsets count UTF-16 code units. ``TextField`` and ``TextView`` conform to this protocol. Do not adopt it in your
/// own types. This protocol belongs to the main actor.
@MainActor public protocol TextInput: AnyObject {
    /// The position before the first character.
    var beginningOfDocument: TextPosition { get }
    /// The position after the last character.
    var endOfDocument: TextPosition { get }
    /// The range of the selection, which is empty when there is only a caret.
    ///
    /// Reading it never gives nil. Setting it to nil puts the caret at the start of the text.
    var selectedTextRange: TextRange? { get set }
    /// Returns the plain text in a range. The result is never nil.
    ///
    /// - Parameter range: The range to read. Any part of it beyond the end of the text is ignored.
    func text(in range: TextRange) -> String?
    /// Replaces the text in a range.
    ///
    /// - Parameters:
    ///   - range: The range to replace. With an empty range, the text is inserted there.
    ///   - text: The plain text to put in its place.
    func replace(_ range: TextRange, withText text: String)
    /// Returns the range between two positions, which may be given in either order. The result is never nil.
    ///
    /// - Parameters:
    ///   - from: One end of the range.
    ///   - to: The other end of the range.
    func textRange(from: TextPosition, to: TextPosition) -> TextRange?
    /// Returns the position at a distance from another position.
    ///
    /// - Parameters:
    ///   - position: The position to count from.
    ///   - offset: The distance in UTF-16 code units. A negative distance counts toward the start.
    /// - Returns: Nil if the position would be outside the text or inside a surrogate pair.
    func position(from position: TextPosition, offset: Int) -> TextPosition?
    /// Returns the distance between two positions, in UTF-16 code units.
    ///
    /// - Parameters:
    ///   - from: The position to count from.
    ///   - to: The position to count to. If it comes before the other, the result is negative.
    func offset(from: TextPosition, to: TextPosition) -> Int
    /// Returns the rectangle in which a caret at a position is drawn, in the control's coordinates.
    ///
    /// - Parameter position: The position of the caret. A position beyond the end of the text counts as the end.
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
