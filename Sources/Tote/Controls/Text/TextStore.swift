import Foundation

/// The content and geometry of a text control. Offsets count Unicode scalars; points are in the view's coordinates.
@MainActor package protocol TextStore: AnyObject {
    var length: Int { get }
    var selection: Range<Int> { get set }
    var isEditable: Bool { get set }
    var isSecure: Bool { get set }
    /// How much more text fits.
    var room: Int { get }
    /// Whether a tag forbids changing the range, or inserting at an empty one.
    func isProtected(_ range: Range<Int>) -> Bool
    func text(in range: Range<Int>) -> StyledText
    /// The control may take less than it is given.
    func replace(_ range: Range<Int>, with text: StyledText)
    func offset(at point: CGPoint) -> Int
    func lineRects(for range: Range<Int>) -> [CGRect]
    func caretRect(at offset: Int) -> CGRect
    /// Makes the edits one step of the control's own history.
    func asOneEdit(_ edits: () -> Void)
    /// Takes one step through the control's own history.
    func stepHistory(forward: Bool)
    /// Restyles text that the control's own history has brought back.
    func restyle(from offset: Int, as text: StyledText)
    func focus()
}

extension TextStore {
    package var whole: StyledText { text(in: 0..<length) }

    package var room: Int { .max }

    package func isProtected(_ range: Range<Int>) -> Bool { false }
}
