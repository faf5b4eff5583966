import Testing
import ToteTesting

/// Only the required methods, and the `moveRowAt` shortcut.
private final class Plain: TableViewDataSource, TableViewDragDelegate, TableViewDropDelegate {
    var moves: [[Int]] = [], drops: [DropOperation] = [], canMove = true

    func tableView(_: TableView, numberOfRowsInSection section: Int) -> Int { 4 }
    func tableView(_: TableView, cellForRowAt path: IndexPath) -> TableViewCell {
        TableViewCell(style: .default, reuseIdentifier: nil)
    }
    func tableView(_: TableView, canMoveRowAt path: IndexPath) -> Bool { canMove }
    func tableView(_: TableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        moves.append([source.row, destination.row])
    }
    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("x")]
    }
    func tableView(_: TableView, performDropWith coordinator: TableViewDropCoordinator) {
        drops.append(coordinator.proposal.operation)
    }
}

private final class Sender: TableViewDragDelegate, CollectionViewDragDelegate {
    var events: [String] = []

    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("x")]
    }
    func tableView(_: TableView, dragSessionDidEnd session: any DragSession) { events.append("end") }
    func tableView(_: TableView, dragSessionDidTransferItems session: any DragSession) { events.append("transfer") }

    func collectionView(_: CollectionView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem]
    {
        [.text("x")]
    }
    func collectionView(_: CollectionView, dragSessionDidEnd session: any DragSession) { events.append("end") }
    func collectionView(_: CollectionView, dragSessionDidTransferItems session: any DragSession) {
        events.append("transfer")
    }
}

private final class Shaped: TableViewDragDelegate, TableViewDelegate {
    func tableView(_: TableView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem] {
        [.text("x")]
    }
    func tableView(_: TableView, dragSessionAllowsMoveOperation session: any DragSession) -> Bool { false }
    func tableView(_: TableView, dragSessionIsRestrictedToDraggingApplication session: any DragSession) -> Bool { true }
    func tableView(_: TableView, heightForRowAt path: IndexPath) -> CGFloat {
        path.row == 1 ? 100 : TableView.automaticDimension
    }

    func tableView(_: TableView, dragPreviewParametersForRowAt path: IndexPath) -> DragPreviewParameters? {
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(rect: rect(0, 0, 30, 20))
        return parameters
    }
}

@Suite @MainActor struct TableDragTests {
    let desktop = TestDesktop()

    @Test func theDelegatesAreIndependentAndActivityIsReported() {
        let (table, other) = (Rows("AB", on: desktop), Rows("XY", on: desktop, x: 400))
        (table.dropDelegate, other.dragDelegate) = (nil, nil)
        #expect(desktop.drag(other[0]).session == nil)
        let drag = desktop.drag(table[0])
        #expect(table.hasActiveDrag && !table.hasActiveDrop)
        drag.move(to: other)
        #expect(other.hasActiveDrop && !other.hasActiveDrag)
        drag.cancel()
        desktop.finishAnimations()
        table.dragInteractionEnabled = false
        #expect(!table.hasActiveDrag && !other.hasActiveDrop && desktop.drag(table[0]).session == nil)
    }

    @Test func aSelectedRowDragsTheSelectionWhichLandsTogetherInOrder() async throws {
        let table = Rows("ABCDEF", on: desktop)
        desktop.click(table[4])
        desktop.click(table[0], control: true)
        desktop.click(table[2], control: true)
        let drag = desktop.drag(table[2])
        #expect(table.log.take() == ["items 0", "items 2", "items 4", "willBegin", "enter"])
        drag.move(to: table, at: inRow(3, 0.9)).drop()
        try await desktop.settle()
        #expect(table.text == "BDACEF" && table.shown == "BDACEF" && table.log.take() == ["perform", "end", "didEnd"])
        #expect(table.indexPathsForSelectedRows == [row(2), row(3), row(4)])
    }

    @Test(arguments: [true, false]) func aTransferIsToldAfterTheEndAndNotAfterACancel(isTable: Bool) async throws {
        let (sender, table) = (Sender(), Rows("ab", on: desktop))
        let grid = ReorderableGrid(["a", "b"], layout: CollectionViewFlowLayout(), cell: CollectionViewCell.self) {
            _, _ in
        }
        grid.frame = rect(400, 0, 300, 400)
        desktop.window.addSubview(grid)
        (table.dragDelegate, grid.dragDelegate) = (sender, sender)
        let cell: View = isTable ? table[0] : try #require(grid.visibleCells.first)
        desktop.drag(cell).cancel()
        try await desktop.settle()
        _ = try await desktop.drag(cell).dropInAnotherApp()
        try await desktop.settle()
        #expect(sender.events == ["end", "end", "transfer"])
    }

    @Test func aTapAddsARowOnceAndALoweredLiftNeverBegins() {
        let table = Rows("ABC", on: desktop)
        desktop.lift(table[0], with: .finger).drop()
        desktop.finishAnimations()
        #expect(table.log.take() == ["items 0"] && table[0].dragState == .none)
        let drag = desktop.drag(table[0], with: .finger)
        #expect(desktop.tap(table[2]) && !desktop.tap(table[2]) && drag.session?.items.count == 2)
    }

    @Test func cellsHearTheirStateAndPreviewsTakeTheirShape() {
        let (table, shaped) = (Rows("ABC", on: desktop), Shaped())
        (table.dragDelegate, table.delegate) = (shaped, shaped)
        #expect(table.rectForRow(at: row(2)) == rect(0, 140, 300, 40))
        let drag = desktop.lift(table[0])
        #expect(table[0].dragState == .lifting)
        drag.move(by: point(400, 0))
        #expect(
            table[0].dragState == .dragging && table[0].alpha < 0.5
                && drag.drag?.pile.sprites[0].visibleRect == rect(0, 0, 30, 20))
        #expect(drag.session?.allowsMoveOperation == false && drag.session?.isRestrictedToDraggingApplication == true)
        drag.cancel()
        desktop.finishAnimations()
        #expect(table[0].dragState == .none && table[0].alpha == 1)
        withExtendedLifetime(shaped) {}
    }

    @Test func withoutAnUpdateTheDropIsACopyWithNoGap() async throws {
        let (table, plain) = (Rows("ABCD", on: desktop), Plain())
        try await desktop.foreign("x").move(to: table).cancel()
        #expect(table.log.take() == ["enter", "exit", "end"])
        table.dropDelegate = plain
        let drag = try await desktop.foreign("x").move(to: table, at: inRow(1))
        #expect(!table.hasUncommittedUpdates && drag.drop() == .copy && plain.drops == [.copy])
    }

    @Test func eachIntentHasItsFeedback() async throws {
        let (table, drag) = (Rows("ABC", on: desktop), try await desktop.foreign("x"))
        func feedback(_ intent: TableViewDropProposal.Intent, _ part: CGFloat) -> [Bool] {
            table.intent = intent
            drag.move(to: table, at: inRow(1, part))
            return [table[1].frame.minY == 80, table[1].isHighlighted]
        }
        #expect(feedback(.unspecified, 0.5) == [false, false])
        #expect(feedback(.insertAtDestinationIndexPath, 0.5) == [true, false])
        #expect(feedback(.insertIntoDestinationIndexPath, 0.9) == [false, true])
        #expect(feedback(.automatic, 0.1) == [true, false])
        #expect(feedback(.automatic, 0.5) == [false, true])
        table.perform = { _ in }
        drag.drop()
        #expect(
            table.coordinator?.proposal.intent == .insertIntoDestinationIndexPath
                && table.coordinator?.destinationIndexPath == row(1))
    }

    @Test func cellsSlideApart() async throws {
        let table = Rows("ABC", on: desktop)
        let cell = table[1]
        try await desktop.foreign("x").move(to: table, at: inRow(1))
        desktop.advance(by: 0.06)
        #expect((41..<79).contains(cell.presentedFrame.minY))
        desktop.finishAnimations()
        #expect(cell.presentedFrame.minY == 80)
    }

    @Test func theEndIsTheCountAndNoSectionMeansNil() async throws {
        let (table, empty) = (Rows("AB|", on: desktop), Rows([], on: desktop, x: 400))
        table.titles = ["One", "Two"]
        let drag = try await desktop.foreign("x").move(to: table, at: point(9, 36 + 78)).move(
            to: table, at: point(9, 300)
        ).move(to: empty)
        #expect(table.destinations == [row(2), row(0, 1)] && empty.destinations == [nil])
        drag.drop()
        #expect(empty.coordinator?.proposal.intent == .unspecified)
    }

    @Test(arguments: [
        (0, inRow(2), "BCAD", 2), (0, inRow(3, 0), "BCAD", 2), (0, inRow(8), "BCDA", 3), (3, inRow(1), "ADBC", 1),
        (1, inRow(1, 0.9), "ABCD", 1),
    ])
    func theDestinationIsTheFinalIndex(source: Int, end: CGPoint, order: String, index: Int) {
        let table = Rows("ABCD", on: desktop)
        let drag = desktop.drag(table[source]).move(to: table, at: end)
        #expect(table.shown == order && table.text == "ABCD" && table.destinations.last == row(index))
        drag.drop()
        #expect(table.text == order && table.shown == order)
    }

    @Test func rowsMoveBetweenSections() {
        let table = Rows("AB|CD", on: desktop)
        desktop.drag(table[0]).move(to: table, at: inRow(2)).drop()
        #expect(table.text == "B|CAD" && table.shown == "BCAD")
    }

    @Test(arguments: [true, false]) func moveRowAtStandsInForPerformDrop(canMove: Bool) {
        let (table, plain) = (Rows("ABCD", on: desktop), Plain())
        (table.dataSource, plain.canMove) = (plain, canMove)
        let cell = table[0]
        desktop.drag(cell).move(to: table, at: inRow(2)).drop()
        #expect(
            plain.moves == (canMove ? [[0, 2]] : []) && table.coordinator == nil
                && table.indexPath(for: cell) == row(canMove ? 2 : 0))
    }

    @Test func ifTheDelegateDoesNothingTheTableReverts() {
        let table = Rows("ABC", on: desktop)
        table.perform = { _ in }
        desktop.drag(table[0]).move(to: table, at: inRow(2)).drop()
        #expect(table.shown == "ABC" && !table.hasUncommittedUpdates)
        #expect(
            table.coordinator?.items.count == 1 && table.coordinator?.proposal.operation == .move
                && table.coordinator?.session.localDragSession != nil)
    }

    @Test func dropItemsKnowTheirSourceAlthoughTheTableChanges() async throws {
        let table = Rows("ABC", on: desktop)
        table.perform = { _ in }
        desktop.drag(table[1]).move(to: table).drop()
        #expect(
            table.coordinator?.items[0].sourceIndexPath == row(1)
                && table.coordinator?.items[0].previewSize == CGSize(width: 300, height: 40))
        desktop.finishAnimations()
        let drag = desktop.drag(table[1]).move(to: table)
        table.reloadRows(at: [row(2)], with: .none)
        drag.drop()
        #expect(table.coordinator?.items.map(\.sourceIndexPath) == [row(1)])
        try await desktop.foreign("x").move(to: table).drop()
        #expect(table.coordinator?.items[0].sourceIndexPath == nil && table.coordinator?.items[0].previewSize == .zero)
    }

    @Test func previewsLandWhereTheCoordinatorSays() throws {
        let table = Rows("ABC", on: desktop)
        var completions = 0
        func landing(_ send: @escaping (TableViewDropCoordinator, DragItem) -> any DragAnimating) throws -> Sprite.Pose
        {
            table.perform = { send($0, $0.items[0].dragItem).addCompletion { _ in completions += 1 } }
            desktop.drag(table[0]).move(to: table).drop()
            defer { desktop.finishAnimations() }
            return try #require(desktop.window.sprites.first?.goal)
        }
        #expect(try landing { $0.drop($1, toRowAt: row(2)) }.center == inRow(2))
        let into = try landing { $0.drop($1, intoRowAt: row(1), rect: rect(0, 0, 30, 30)) }
        #expect(into.center == point(15, 55) && into.transform.a == 0.1)
        #expect(try landing { $0.drop($1, intoRowAt: row(1), rect: .zero) }.transform.a < 0.01)
        #expect(
            try landing { $0.drop($1, to: DragPreviewTarget(container: table, center: point(1, 2))) }.center
                == point(1, 2))
        #expect(completions == 4 && table.visibleCells.allSatisfy { $0.alpha == 1 })
    }

    @Test func scrollingSpeedsUpTowardTheEdgeAndStopsOnExit() {
        let table = Rows([(0..<1000).map(String.init)], on: desktop)
        let drag = desktop.drag(table[3])
        func distance(at y: CGFloat, x: CGFloat = 150) -> CGFloat {
            let before = table.contentOffset.y
            drag.move(to: desktop.window, at: point(x, y))
            desktop.advance(by: 0.5)
            return table.contentOffset.y - before
        }
        let (middle, near, edge) = (distance(at: 200), distance(at: 360), distance(at: 398))
        #expect(middle == 0 && near > 0 && edge > 4 * near && distance(at: 2) < 0 && distance(at: 398, x: 500) == 0)
    }

    @Test func aDropBelowTheListMovesToTheEndAndUndoes() async throws {
        let list = desktop.list("ABC")
        desktop.drag(list, at: inRow(0)).move(to: list, at: inRow(7)).drop()
        #expect(list.text == "BCA")
        desktop.type(.letter("z"), control: true)
        #expect(list.text == "ABC" && list.shownNames == ["A", "B", "C"])
    }

    @Test func theRightRowMovesAfterScrolling() {
        let table = Rows([(0..<100).map(String.init)], on: desktop)
        let drag = desktop.drag(table[3])
        table.contentOffset.y = 55 * 40
        drag.move(to: table, at: inRow(60, 0)).drop()
        #expect(table.model[0][58...60] == ["59", "3", "60"])
    }

    @Test func aSelectionOpensNoGapUntilItHasLeftItsOwnRows() {
        let table = Rows("ABCD", on: desktop)
        table.allowsMultipleSelection = true
        for index in [0, 1] { table.selectRow(at: row(index), animated: false, scrollPosition: .none) }
        let drag = desktop.drag(table[0]).move(to: table, at: inRow(1))
        #expect(drag.session?.items.count == 2 && table[3].frame.minY == 120)
        drag.move(to: table, at: inRow(2))
        #expect(table[3].frame.minY == 160)
    }

    @Test func theGapStaysUnderAPointerThatIsHeldStill() throws {
        let table = Rows([(0..<60).map(String.init)], on: desktop)
        let drag = desktop.drag(table[0]).move(to: desktop.window, at: point(150, 390))
        for _ in 0..<12 {
            desktop.advance(by: 0.3)
            let gap = try #require(table.visibleCells.first { $0.dragState == .dragging })
            #expect(gap.frame.insetBy(dx: 0, dy: -11).contains(point(150, table.contentOffset.y + 390)))
        }
        drag.drop()
        #expect(table.model[0].last == "0")
    }

    @Test func aReorderKeepsTheScrollOffset() async throws {
        let table = Rows([(0..<100).map(String.init)], on: desktop)
        table.scrollToRow(at: row(50), at: .top, animated: false)
        desktop.drag(table[54]).move(to: table, at: inRow(55)).drop()
        try await desktop.settle()
        #expect(table.contentOffset.y == 2000 && table.model[0][54...55] == ["55", "54"])
    }

    @Test func deletingTheDraggedRowEndsCleanly() async throws {
        let list = desktop.list("ABC")
        let drag = desktop.drag(list, at: inRow(1)).move(to: list, at: inRow(2))
        list.undoManager?.disableUndoRegistration()
        list.editor.remove(atOffsets: [1])
        list.undoManager?.enableUndoRegistration()
        #expect(drag.drop() == .cancel)
        try await desktop.settle()
        #expect(list.shownNames == ["A", "C"] && list.undoManager?.canUndo == false && !list.hasActiveDrag)
    }

    @Test func aRowThatMovesInMidDragIsStillTheOneThatDrops() {
        let list = desktop.list("ABC")
        let drag = desktop.drag(list, at: inRow(0)).move(to: list, at: inRow(3))
        list.editor.insert(contentsOf: ["x", "y"], at: 0)
        drag.drop()
        #expect(list.text == "xyBAC")
    }

    @Test func aMillionRowsKeepOnlyTheVisibleCellsAlive() {
        let table = Rows([Array(repeating: "x", count: 1_000_000)], on: desktop)
        table.model[0][3] = "dragged"
        let drag = desktop.drag(table[3])
        table.contentOffset.y = 900_000 * 40
        drag.move(to: table, at: inRow(900_005, 0)).drop()
        desktop.finishAnimations()
        #expect(table.model[0][900_004] == "dragged" && table.subviews.count < 40 && table.cellCount < 40)
    }

    @Test func aRowThatWasDeletedIsNotMovedToAnotherList() {
        let (left, right) = (desktop.list("AB"), desktop.list("X", x: 400))
        right.editor.movesFromOtherLists = true
        let drag = desktop.drag(left, at: inRow(0))
        left.editor.remove(atOffsets: [0])
        #expect(drag.move(to: right).drop() == .cancel)
    }

    @Test func reloadingASectionDoesNotDeleteTheDraggedRow() {
        let table = Rows("ABC", on: desktop)
        table.perform = { _ in }
        let drag = desktop.drag(table, at: inRow(0))
        table.reloadSections([0], with: .none)
        #expect(drag.move(to: table, at: inRow(2)).drop() == .move && table.coordinator?.items.count == 1)
    }
}
