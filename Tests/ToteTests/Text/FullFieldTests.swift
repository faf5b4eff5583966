import Testing
import ToteTesting

/// A field with no room to spare, which can refuse an insertion, as a GTK entry's handler may.
private final class FullStore: TextStore {
    var refusesNextInsertion = false
    private let plain: any TextStore

    init(_ plain: any TextStore) { self.plain = plain }

    var room: Int { 0 }

    func replace(_ range: Range<Int>, with text: StyledText) {
        if refusesNextInsertion, text.length > 0 {
            refusesNextInsertion = false
        } else {
            plain.replace(range, with: text)
        }
    }

    var selection: Range<Int> {
        get { plain.selection }
        set { plain.selection = newValue }
    }
    var isEditable = true
    var isSecure = false
    var length: Int { plain.length }

    func text(in range: Range<Int>) -> StyledText { plain.text(in: range) }
    func offset(at point: CGPoint) -> Int { plain.offset(at: point) }
    func lineRects(for range: Range<Int>) -> [CGRect] { plain.lineRects(for: range) }
    func caretRect(at offset: Int) -> CGRect { plain.caretRect(at: offset) }
    func asOneEdit(_ edits: () -> Void) { edits() }
    func stepHistory(forward: Bool) {}
    func restyle(from offset: Int, as text: StyledText) {}
    func focus() {}
}

/// A move in a full field is a batch of two edits, and the removal comes first.
@Suite @MainActor struct FullFieldTests {
    private let desktop = TestDesktop()
    private let field = TextField(frame: CGRect(x: 0, y: 0, width: 400, height: 30))
    private let store: FullStore

    init() {
        field.text = "hello world"
        store = FullStore(field.store)
        field.store = store
        desktop.window.addSubview(field)
    }

    private func moveHelloToTheEnd() async throws {
        store.selection = 0..<5
        desktop.drag(field, at: CGPoint(x: 21, y: 10)).move(to: field, at: CGPoint(x: 300, y: 10)).drop()
        try await desktop.settle()
    }

    @Test func aMoveWhoseInsertionIsRefusedIsRolledBack() async throws {
        store.refusesNextInsertion = true
        try await moveHelloToTheEnd()
        #expect(!store.refusesNextInsertion)
        #expect(field.text == "hello world")
        #expect(field.undoManager?.canUndo == false)
    }

    @Test func anUndoWhoseInsertionIsRefusedIsRolledBack() async throws {
        try await moveHelloToTheEnd()
        #expect(field.text == " worldhello")
        store.refusesNextInsertion = true
        field.undoManager?.undo()
        #expect(!store.refusesNextInsertion)
        #expect(field.text == " worldhello")
    }
}
