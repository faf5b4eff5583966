import Testing
import ToteTesting

private final class Transformer: TextPasteDelegate {
    var transform: (any TextPasteItem) -> Void = { $0.setDefaultResult() }

    func textPasteConfigurationSupporting(_: any TextPasteConfigurationSupporting, transform item: any TextPasteItem) {
        transform(item)
    }
}

/// Puts brackets around the text, and keeps even a drag within the control from going round it.
private final class Bracketer: TextPasteDelegate, TextDropDelegate {
    func textPasteConfigurationSupporting(
        _ supporting: any TextPasteConfigurationSupporting, performPasteOf text: NSAttributedString, to range: TextRange
    ) -> TextRange {
        guard let input = supporting as? any TextInput else { return range }
        input.replace(range, withText: "[\(text.string)]")
        let end = input.position(from: range.start, offset: text.length + 2) ?? range.start
        return input.textRange(from: range.start, to: end) ?? range
    }

    func textDroppableView(_: any View & TextDroppable, proposalForDrop drop: TextDropRequest) -> TextDropProposal {
        drop.suggestedProposal.useFastSameViewOperations = false
        return drop.suggestedProposal
    }
}

@Suite @MainActor struct TextPasteTests {
    let desktop = TestDesktop()
    let view = TextView(frame: CGRect(x: 0, y: 0, width: 400, height: 100))
    private let transformer = Transformer()
    private let bracketer = Bracketer()

    init() {
        view.pasteDelegate = transformer
        desktop.window.addSubview(view)
        desktop.focus = view
    }

    func drop(_ objects: any ItemProviderWriting...) async throws {
        try await desktop.dragFromAnotherApp(objects.map(ItemProvider.init(object:))).move(to: view).drop()
    }

    @Test func textKeepsItsStylesOnItsWayThroughADelegate() async throws {
        var styled = StyledText("plain 😀 ")
        styled.append("bold", style: .init(isBold: true))
        try await drop(AttributedString(styled))
        try await desktop.settle()
        #expect(view.store.whole == styled)
    }

    @Test func lateResultsKeepTheirOrderAndAForgottenItemIsLeftOut() async throws {
        var items: [any TextPasteItem] = []
        transformer.transform = { items.append($0) }
        try await drop("a", "b", "c", "d")
        items[3].setResult(string: "D")
        items[2].setNoResult()
        items[0].setResult(string: "A")
        items[0].setResult(string: "again")
        items = []
        try await desktop.settle()
        #expect(view.text == "A\nD")
        desktop.type(.letter("z"), control: true)
        #expect(view.text == "")
    }

    @Test func undoEndsTheWaitForAResult() async throws {
        var item: (any TextPasteItem)?
        transformer.transform = { item = $0 }
        try await drop("a")
        desktop.type(.letter("z"), control: true)
        try await desktop.settle()
        item?.setResult(string: "late")
        try await desktop.settle()
        #expect(item != nil && view.text == "")
    }

    @Test func aPasteOfAConfiguredTypeReplacesTheSelection() async throws {
        view.text = "one two"
        view.store.selection = 4..<7
        view.pasteConfiguration = PasteConfiguration(forAccepting: Color.self)
        transformer.transform = { $0.setResult(string: "colour") }
        desktop.window.pasteboard.setObjects([Color.black])
        desktop.type(.letter("v"), control: true)
        try await desktop.wait { view.text == "one colour" }
        #expect(view.store.selection == 10..<10)
    }

    @Test func aMoveThatTheDelegatePerformsLosesItsSourceAndIsUndone() async throws {
        view.pasteDelegate = bracketer
        view.textDropDelegate = bracketer
        view.text = "one two "
        view.store.selection = 0..<3
        let inSelection = view.store.lineRects(for: 0..<3)[0].midpoint
        desktop.drag(view, at: inSelection).move(to: view, at: view.store.caretRect(at: 8).midpoint).drop()
        try await desktop.settle()
        #expect(view.text == " two [one]" && view.store.selection == 5..<10)
        desktop.type(.letter("z"), control: true)
        #expect(view.text == "one two ")
    }
}
