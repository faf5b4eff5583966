import Testing
import ToteTesting

@Suite @MainActor struct KeyboardTests {
    let desktop = TestDesktop()

    @Test func aReorderIsSpokenStepByStep() {
        let list = desktop.list("ABCD")
        (list.accessibilityLabel, desktop.focus) = ("Letters", list)
        desktop.type(.space, .down, .down, .down, .down, .up, .enter)
        #expect(list.text == "BCAD" && desktop.announcements[0].hasPrefix("Picked up A."))
        #expect(
            desktop.announcements.suffix(3) == [
                "Letters, position 4 of 4", "Letters, position 3 of 4", "Moved A to position 3 of 4",
            ])
    }

    @Test func moreItemsAreAddedAndTabFindsOnlyDestinationsThatAccept() async throws {
        let (left, refusing) = (desktop.list("ABC"), Target(rect(300, 0, 50, 50), log: Log()))
        refusing.proposal = DropProposal(operation: .forbidden)
        desktop.window.addSubview(refusing)
        let right = desktop.list("X", x: 400)
        desktop.focus = left
        desktop.type(.space)
        desktop.type(.down, .down, control: true)
        desktop.type(.space, .tab, .down, .enter)
        try await desktop.settle()
        #expect(
            right.text == "XAC" && desktop.announcements.contains("Added C. Carrying 2 items.")
                && desktop.announcements.last == "Copied 2 items to position 2 of 3")
    }

    @Test func plainViewsNeedNoExtraCodeAndEscapeCancels() async throws {
        let scene = Scene()
        (scene.source.accessibilityLabel, scene.target.accessibilityLabel, scene.desktop.focus) = (
            "Card", "Tray", scene.source
        )
        scene.desktop.type(.space, .tab, .escape)
        scene.desktop.finishAnimations()
        #expect(
            scene.source.log.take().last == "didEnd cancel"
                && scene.desktop.announcements.last == "Cancelled dragging Card")
        scene.desktop.type(.space, .tab, .enter)
        try await scene.desktop.settle()
        #expect(
            scene.target.received == ["Hello"] && scene.desktop.announcements.last == "Dropped Card on Tray"
                && scene.desktop.window.marks.isEmpty)
    }

    @Test func textIsDroppedAtACaretThatTheArrowsMove() {
        let view = TextView(frame: rect(0, 0, 300, 100))
        desktop.window.addSubview(view)
        (view.text, desktop.focus) = ("abc", view)
        view.selectedTextRange = view.position(from: view.beginningOfDocument, offset: 1).flatMap {
            view.textRange(from: view.beginningOfDocument, to: $0)
        }
        desktop.type(.letter("d"), control: true)
        desktop.type(.right, .enter)
        #expect(view.text == "bac")
    }

    @Test func aTranslationMayReorderItsArguments() {
        let english = exchange(&Phrase.translate, with: { $0 == Phrase.movedTo.rawValue ? "{3}/{2}: {1}" : $0 })
        defer { Phrase.translate = english }
        #expect(Phrase.movedTo.text("{2}", 3, 8) == "8/3: {2}")
    }
}
