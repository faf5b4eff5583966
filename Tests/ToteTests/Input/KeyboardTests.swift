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

    @Test func theArrowsStopAtGapsAndAtRowsThatTakeDropsAndNameThem() {
        let (source, folders) = (desktop.list("A"), Rows("XY", on: desktop, x: 400))
        (folders.intent, folders.accessibilityLabel, desktop.focus) = (.automatic, "Folders", source)
        folders.perform = { _ in }
        desktop.type(.space, .tab, .down, .down, .down, .down, .up, .up, .up, .enter)
        #expect(
            desktop.announcements.dropFirst() == [
                "Folders, position 1 of 3", "Over X", "Folders, position 2 of 3", "Over Y", "Folders, position 3 of 3",
                "Over Y", "Folders, position 2 of 3", "Over X", "Dropped A on X",
            ])
        #expect(folders.coordinator?.destinationIndexPath == row(0))
    }

    @Test func aRowIsDroppedIntoALaterOneOfItsOwnTable() {
        let table = Rows("ABC", on: desktop)
        (table.intent, table.perform, desktop.focus) = (.automatic, { _ in }, table)
        desktop.type(.space, .down, .down, .down, .enter)
        #expect(desktop.announcements.last == "Dropped A on C" && table.coordinator?.destinationIndexPath == row(2))
    }

    @Test func tabFindsAListThatRefusesItsFirstPlace() {
        let (source, table) = (desktop.list("A"), Rows("XY", on: desktop, x: 400))
        (table.refused, table.accessibilityLabel, desktop.focus) = (row(0), "Table", source)
        desktop.type(.space, .tab)
        #expect(desktop.announcements.last == "Table, position 2 of 3")
    }

    @Test func aPressEndsAKeyboardDragAndSpaceAddsToAPointerDrag() {
        let (list, card) = (desktop.list("ABC"), View(frame: rect(400, 0, 50, 50)).draggable("Card"))
        desktop.window.addSubview(card)
        desktop.focus = list
        desktop.type(.space)
        let drag = desktop.drag(list, at: inRow(1)).move(to: card)
        #expect(desktop.announcements.last == "Cancelled dragging A")
        desktop.type(.space)
        #expect(drag.session?.items.count == 2)
    }
}
