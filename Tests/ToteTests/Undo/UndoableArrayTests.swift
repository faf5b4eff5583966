import Testing
import ToteTesting

private struct Note: Identifiable, Equatable {
    let id: Int
    var text: String
}

@Suite @MainActor struct UndoableArrayTests {
    @Test func severalUpdatesAreOneChangeAndPassOverStrangers() {
        let array = UndoableArray((0..<3).map { Note(id: $0, text: "old") })
        var changeCount = 0
        array.onChange = { _ in changeCount += 1 }
        array.update(contentsOf: [Note(id: 2, text: "c"), Note(id: 9, text: "stranger"), Note(id: 0, text: "a")])
        array.update(contentsOf: [Note(id: 9, text: "stranger")])
        #expect(array.elements.map(\.text) == ["a", "old", "c"] && changeCount == 1)
    }
}
