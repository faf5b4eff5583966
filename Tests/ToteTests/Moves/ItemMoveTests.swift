import Testing
import ToteTesting

/// The same grid with both ways to move, as many apps have it.
private final class TradingGrid: MovingGrid, CollectionViewDragDelegate, CollectionViewDropDelegate {
    var movesInDrop = true

    override init(_ text: String, on desktop: TestDesktop) {
        super.init(text, on: desktop)
        dragDelegate = self
        dropDelegate = self
    }

    func collectionView(_: CollectionView, itemsForBeginning session: any DragSession, at path: IndexPath) -> [DragItem]
    {
        [.text(letters[path])]
    }

    func collectionView(
        _: CollectionView, dropSessionDidUpdate session: any DropSession, withDestinationIndexPath: IndexPath?
    ) -> CollectionViewDropProposal {
        CollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func collectionView(_: CollectionView, performDropWith coordinator: CollectionViewDropCoordinator) {
        guard movesInDrop, let source = coordinator.items[0].sourceIndexPath,
            let target = coordinator.destinationIndexPath
        else { return }
        letters.insert(letters.remove(at: source), at: target)
        moveItem(at: source, to: target)
    }
}

@Suite @MainActor struct ItemMoveTests {
    let desktop = TestDesktop()
    private let lastPlace = point(290, 155)

    @Test(arguments: [TestDrag.Input.pointer, .finger]) func aDataSourceThatMovesItemsIsAllThatAGridNeeds(
        input: TestDrag.Input
    ) {
        let grid = MovingGrid("ABCD", on: desktop)
        desktop.drag(grid, at: inRow(0), with: input).move(to: grid, at: lastPlace).drop()
        desktop.finishAnimations()
        #expect(grid.letters.text == "BCDA" && grid.shownNames.joined() == "BCDA")
        grid.undoManager?.undo()
        desktop.finishAnimations()
        #expect(grid.shownNames.joined() == "ABCD")
    }

    @Test func theKeyboardMovesItemsThroughTheDataSource() {
        let grid = MovingGrid("ABCD", on: desktop)
        desktop.focus = grid
        desktop.type(.space, .down, .down, .enter)
        #expect(grid.letters.text == "BCAD")
    }

    @Test func anItemThatCannotMoveDoesNotLift() {
        let grid = MovingGrid("ABCD", on: desktop)
        grid.letters.fixed = ["A"]
        #expect(desktop.drag(grid, at: inRow(0)).session == nil)
    }

    @Test func theDelegateKeepsTheLastItemLast() {
        let grid = MovingGrid("ABC+", on: desktop)
        grid.target = { row(min($0.item, 2)) }
        desktop.drag(grid, at: inRow(0)).move(to: grid, at: lastPlace).drop()
        #expect(grid.letters.text == "BCA+")
    }

    @Test(arguments: [true, false]) func aGridWithBothWaysMovesAnItemOnce(movesInDrop: Bool) {
        let grid = TradingGrid("ABCD", on: desktop)
        grid.movesInDrop = movesInDrop
        desktop.drag(grid, at: inRow(0)).move(to: grid, at: lastPlace).drop()
        desktop.finishAnimations()
        #expect(grid.letters.text == "BCDA" && grid.shownNames.joined() == "BCDA")
    }

    @Test func aDraggedItemThatCannotMoveIsRefusedInItsOwnGrid() {
        let grid = TradingGrid("ABCD", on: desktop)
        grid.letters.fixed = ["A"]
        #expect(desktop.drag(grid, at: inRow(0)).move(to: grid, at: lastPlace).drop() != .move)
        #expect(grid.letters.text == "ABCD")
    }

    @Test func aHeldItemFollowsTheAppsPointAndTheOthersMakeWay() {
        let grid = MovingGrid("ABCD", on: desktop)
        #expect(grid.beginInteractiveMovementForItem(at: row(0)))
        grid.updateInteractiveMovementTargetPosition(lastPlace)
        desktop.finishAnimations()
        #expect(grid.cellForItem(at: row(0))?.center == lastPlace && grid.cellForItem(at: row(1))?.frame.minY == 0)
        #expect(grid.letters.moveCount == 0)
        grid.endInteractiveMovement()
        desktop.finishAnimations()
        #expect(grid.letters.text == "BCDA" && grid.cellForItem(at: row(3))?.frame == rect(0, 120, 300, 40))
        grid.undoManager?.undo()
        #expect(grid.letters.text == "ABCD")
    }

    @Test func aCancelledMovementPutsEverythingBack() {
        let grid = MovingGrid("ABCD", on: desktop)
        grid.beginInteractiveMovementForItem(at: row(0))
        grid.updateInteractiveMovementTargetPosition(lastPlace)
        desktop.finishAnimations()
        grid.cancelInteractiveMovement()
        grid.endInteractiveMovement()
        desktop.finishAnimations()
        #expect(grid.letters.moveCount == 0 && grid.visibleCells.map(\.frame.minY) == [0, 40, 80, 120])
    }

    @Test func aMovementIsRefusedForAFixedOrMissingItemOrBesideAnother() {
        let grid = MovingGrid("ABCD", on: desktop)
        grid.letters.fixed = ["A"]
        #expect(!grid.beginInteractiveMovementForItem(at: row(0)) && !grid.beginInteractiveMovementForItem(at: row(9)))
        #expect(grid.beginInteractiveMovementForItem(at: row(1)) && !grid.beginInteractiveMovementForItem(at: row(2)))
        #expect(desktop.drag(grid, at: inRow(3)).session == nil)
    }

    @Test func aMovementFollowsItsItemAndEndsWhenThatIsDeleted() {
        let grid = MovingGrid("ABCD", on: desktop)
        grid.beginInteractiveMovementForItem(at: row(1))
        grid.updateInteractiveMovementTargetPosition(before(0))
        grid.letters.remove(at: row(0))
        grid.deleteItems(at: [row(0)])
        grid.updateInteractiveMovementTargetPosition(lastPlace)
        grid.endInteractiveMovement()
        #expect(grid.letters.text == "CDB")
        grid.beginInteractiveMovementForItem(at: row(0))
        grid.updateInteractiveMovementTargetPosition(lastPlace)
        grid.letters.remove(at: row(0))
        grid.deleteItems(at: [row(0)])
        grid.endInteractiveMovement()
        desktop.finishAnimations()
        #expect(grid.shownNames.joined() == "DB" && !grid.hasUncommittedUpdates)
    }

    @Test func anItemHeldAtTheEdgeScrollsTheGrid() {
        let grid = MovingGrid("ABCDEFGHIJKLMNOPQRSTUVWXYZ", on: desktop)
        grid.beginInteractiveMovementForItem(at: row(0))
        grid.updateInteractiveMovementTargetPosition(point(290, 398))
        desktop.advance(by: 10)
        grid.endInteractiveMovement()
        #expect(grid.contentOffset.y == 640 && grid.letters.text.hasSuffix("YZA"))
    }
}
