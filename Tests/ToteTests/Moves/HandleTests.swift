import Testing
import ToteTesting

/// The same table, which also trades its rows with other views.
private final class TradingTable: MovingTable, TableViewDragDelegate, TableViewDropDelegate {
    let log = Log()

    override init(_ text: String, on desktop: TestDesktop) {
        super.init(text, on: desktop)
        dragDelegate = self
        dropDelegate = self
    }

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        log.add("items")
        return [.text(letters[path])]
    }

    func tableView(_: TableView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?)
        -> TableViewDropProposal
    {
        log.add("update")
        return TableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) { log.add("perform") }
}

@Suite @MainActor struct HandleTests {
    let desktop = TestDesktop()

    private func editedTable(_ text: String) -> MovingTable {
        let table = MovingTable(text, on: desktop)
        table.isEditing = true
        return table
    }

    private func moveByHandle(in table: MovingTable, from source: Int, to place: CGPoint) {
        desktop.drag(table, at: table.handle(of: source)).move(to: table, at: place).drop()
        desktop.finishAnimations()
    }

    @Test(arguments: [false, true]) func rowsMoveByTheirHandlesTenTimesOverAndAllOfItUndoes(isRightToLeft: Bool) {
        let table = editedTable("ABCDE")
        table.isRightToLeft = isRightToLeft
        var expected = letters("ABCDE")
        for step in 0..<10 {
            let source = step % 5
            let target = (step * 3 + 1) % 5 == source ? (source + 1) % 5 : (step * 3 + 1) % 5
            moveByHandle(in: table, from: source, to: inRow(target, target > source ? 0.9 : 0.1))
            expected.insert(expected.remove(at: source), at: target)
            #expect(table.letters.text == expected.joined() && table.shownNames == expected)
        }
        for _ in 0..<10 { table.undoManager?.undo() }
        desktop.finishAnimations()
        #expect(table.letters.text == "ABCDE" && table.shownNames.joined() == "ABCDE")
    }

    @Test func withoutEditingOrBesideTheHandleNothingLifts() {
        let table = MovingTable("ABC", on: desktop)
        let early = desktop.drag(table, at: table.handle(of: 0))
        #expect(early.session == nil)
        early.drop()
        table.setEditing(true, animated: true)
        #expect(table.visibleCells.allSatisfy { $0.isEditing })
        #expect(desktop.drag(table, at: inRow(0)).session == nil)
    }

    @Test func aHandleLiftsAtOnceUnderAFinger() {
        let table = editedTable("ABC")
        let finger = desktop.press(table, at: table.handle(of: 0), with: .finger)
        finger.move(to: table, at: inRow(2, 0.9)).drop()
        desktop.finishAnimations()
        #expect(table.letters.text == "BCA")
    }

    @Test func aRowThatCannotMoveOrBeEditedHasNoHandle() {
        let table = MovingTable("ABC", on: desktop)
        table.letters.fixed = ["A"]
        table.unedited = ["B"]
        table.isEditing = true
        moveByHandle(in: table, from: 0, to: inRow(2, 0.9))
        moveByHandle(in: table, from: 1, to: inRow(2, 0.9))
        #expect(table.letters.moveCount == 0)
        #expect(table.visibleCells.map(\.isEditing) == [true, false, true])
    }

    @Test func aCellCanHideItsHandle() {
        let table = editedTable("ABC")
        table.cellForRow(at: row(0))?.showsReorderControl = false
        moveByHandle(in: table, from: 0, to: inRow(2, 0.9))
        #expect(table.letters.text == "ABC")
    }

    @Test func aPinnedRowStaysFirstAndTheGapShowsIt() {
        let table = editedTable("PABC")
        table.target = { _, proposed in row(max(proposed.row, 1)) }
        let drag = desktop.drag(table, at: table.handle(of: 3)).move(to: table, at: inRow(0, 0.1))
        desktop.finishAnimations()
        #expect(table.cellForRow(at: row(0))?.frame.minY == 0 && table.cellForRow(at: row(1))?.frame.minY == 80)
        drag.drop()
        #expect(table.letters.text == "PCAB")
    }

    @Test func aPinnedRowStaysFirstForTheKeyboardToo() {
        let table = editedTable("PAB")
        table.target = { _, proposed in row(max(proposed.row, 1)) }
        desktop.focus = table
        desktop.type(.down, .down, .down, .space, .up, .up, .up, .enter)
        #expect(table.letters.text == "PBA" && desktop.announcements.last == "Moved B to position 2 of 3")
    }

    @Test func aRowCanBeKeptInItsSection() {
        let table = editedTable("ABC|DE")
        moveByHandle(in: table, from: 0, to: inRow(4, 0.9))
        #expect(table.letters.text == "BC|DEA")
        table.target = { source, proposed in proposed.section == source.section ? proposed : row(1) }
        moveByHandle(in: table, from: 0, to: inRow(4, 0.9))
        #expect(table.letters.text == "CB|DEA")
    }

    @Test func aMoveByHandleStaysInItsTableAndTheDelegatesNeverHearOfIt() async throws {
        let table = TradingTable("ABC", on: desktop)
        let other = desktop.list("X", x: 400)
        table.isEditing = true
        #expect(desktop.drag(table, at: table.handle(of: 0)).move(to: other).drop() != .copy)
        try await desktop.settle()
        #expect(table.log.take().isEmpty)
        #expect(other.text == "X" && table.letters.sections[0].sorted() == letters("ABC"))
        let dragged = table.letters[row(0)]
        desktop.drag(table, at: inRow(0)).move(to: other, at: inRow(3)).drop()
        try await desktop.settle()
        #expect(other.text == "X" + dragged)
    }

    @Test func aDragByTheRowObeysThePinnedRowToo() {
        let table = TradingTable("PAB", on: desktop)
        table.target = { _, proposed in row(max(proposed.row, 1)) }
        desktop.drag(table, at: inRow(2)).move(to: table, at: inRow(0, 0.1)).drop()
        #expect(table.letters.text == "PBA" && !table.log.take().contains("perform"))
    }

    @Test func theHeldRowLandsAlthoughRowsArriveAboveIt() {
        let table = editedTable("ABC")
        let drag = desktop.drag(table, at: table.handle(of: 0))
        table.letters.insert("N", at: row(0))
        table.insertRows(at: [row(0)], with: .fade)
        drag.move(to: table, at: inRow(3, 0.9)).drop()
        #expect(table.letters.text == "NBCA")
    }

    @Test func aHeldRowThatIsDeletedMovesNothing() {
        let table = editedTable("ABC")
        let drag = desktop.drag(table, at: table.handle(of: 0))
        table.letters.remove(at: row(0))
        table.deleteRows(at: [row(0)], with: .fade)
        drag.move(to: table, at: inRow(1, 0.9)).drop()
        desktop.finishAnimations()
        #expect(table.letters.moveCount == 0 && table.shownNames.joined() == "BC" && !table.hasUncommittedUpdates)
    }

    @Test func aReorderableListInEditingModeMovesByItsHandles() async throws {
        let list = desktop.list("ABC")
        list.isEditing = true
        desktop.press(list, at: point(280, 20), with: .finger).move(to: list, at: inRow(2, 0.9)).drop()
        try await desktop.settle()
        #expect(list.text == "BCA")
    }

    @Test func aTableWithADragDelegateAloneReordersThroughItsDataSource() {
        let table = TradingTable("ABC", on: desktop)
        table.dropDelegate = nil
        desktop.drag(table, at: inRow(0)).move(to: table, at: inRow(2, 0.9)).drop()
        #expect(table.letters.text == "BCA")
    }

    @Test func whileEditingTheKeysUseTheHandleAndNotTheDelegates() {
        let table = TradingTable("ABC", on: desktop)
        table.isEditing = true
        desktop.focus = table
        desktop.type(.space, .down, .space)
        #expect(table.letters.text == "BAC" && table.log.take() == [])
    }

    @Test func aRowThatCannotLiftShowsNoHandle() {
        let list = ReorderableList(["A", "B"]) { $0.textLabel?.text = $1 }
        list.editor.isPinned = { $0 == "A" }
        list.frame = rect(0, 0, 300, 400)
        desktop.window.addSubview(list)
        list.isEditing = true
        func handleCounts() -> [Int] { list.visibleCells.map { $0.glyphCount } }
        #expect(handleCounts() == [0, 1])
        list.dragInteractionEnabled = false
        #expect(handleCounts() == [0, 0])
    }
}

extension View {
    fileprivate var glyphCount: Int {
        isHidden ? 0 : subviews.reduce(self is GlyphView ? 1 : 0) { $0 + $1.glyphCount }
    }
}
