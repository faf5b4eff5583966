import Testing
import ToteTesting

private final class Sizes: CollectionViewDelegate {
    var opened: [Int] = []

    func collectionView(_: CollectionView, layout: CollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize {
        CGSize(width: [100, 50, 200, 100][path.item % 4], height: 100)
    }
    func collectionView(_: CollectionView, performPrimaryActionForItemAt path: IndexPath) { opened.append(path.item) }
}

@Suite @MainActor struct CollectionTests {
    let desktop = TestDesktop()

    /// Three tiles of 100 points to a line, unless the layout says otherwise.
    func grid(_ letters: String, layout: CollectionViewLayout = CollectionViewFlowLayout()) -> ReorderableGrid<String> {
        layout.itemSize = CGSize(width: 100, height: 100)
        let grid = ReorderableGrid(letters.map(String.init), layout: layout, cell: CollectionViewCell.self) {
            $0.accessibilityLabel = $1
        }
        grid.frame = rect(0, 0, 320, 500)
        desktop.window.addSubview(grid)
        return grid
    }

    @Test func aFlowLayoutFillsLinesWithEachItemsSize() {
        let (grid, sizes) = (grid("ABCD"), Sizes())
        grid.delegate = sizes
        #expect(
            (0..<4).map { grid.rectForItem(at: row($0)) } == [
                rect(0, 0, 100, 100), rect(270, 0, 50, 100), rect(0, 110, 200, 100), rect(210, 110, 100, 100),
            ])
        withExtendedLifetime(sizes) {}
    }

    @Test func aColumnLayoutKeepsShapesAndFillsTheShortestColumn() {
        let (layout, sizes) = (CollectionViewColumnLayout(), Sizes())
        (layout.preferredColumnWidth, layout.spacing) = (150, 20)
        let grid = grid("ABCD", layout: layout)
        grid.delegate = sizes
        #expect(
            (0..<4).map { grid.rectForItem(at: row($0)) } == [
                rect(0, 0, 150, 150), rect(170, 0, 150, 300), rect(0, 170, 150, 75), rect(0, 265, 150, 150),
            ])
        let cell = grid.cellForItem(at: row(0))
        desktop.drag(grid, at: point(70, 70)).move(to: grid, at: point(240, 150))
        #expect(grid.shownNames == ["B", "C", "A", "D"] && cell?.frame.contains(point(240, 150)) == true)
        withExtendedLifetime(sizes) {}
    }

    @Test func collectionsReorderInPerformDrop() {
        let grid = grid("ABCDEF")
        let drag = desktop.drag(grid, at: point(50, 50)).move(to: grid, at: point(160, 160))
        #expect(grid.shownNames.joined() == "BCDEAF" && grid.hasUncommittedUpdates)
        drag.drop()
        #expect(grid.editor.items.joined() == "BCDEAF")
    }

    @Test(arguments: [
        (CollectionView.ReorderingCadence.immediate, [true, true, true]), (.fast, [false, true, true]),
        (.slow, [false, false, true]),
    ])
    func theCadenceDelaysTheReflow(cadence: CollectionView.ReorderingCadence, expected: [Bool]) {
        let grid = grid("ABC")
        grid.reorderingCadence = cadence
        desktop.drag(grid, at: point(50, 50)).move(to: grid, at: point(270, 50))
        #expect(
            [0, 0.2, 0.4].map {
                desktop.advance(by: $0)
                return grid.shownNames.joined() == "BCA"
            } == expected)
    }

    @Test func rightToLeftIndicesAreNotMirrored() {
        let grid = grid("ABC")
        grid.isRightToLeft = true
        #expect(grid.rectForItem(at: row(0)).minX == 220)
        desktop.drag(grid, at: point(270, 50)).move(to: grid, at: point(2, 50)).drop()
        #expect(grid.editor.items.joined() == "BCA")
    }

    @Test func selectionByPointerAndKeyboard() {
        let (grid, sizes) = (grid("ABCDEFGH"), Sizes())
        func selected() -> [Int]? { grid.indexPathsForSelectedItems?.map(\.item) }
        desktop.click(grid.visibleCells[1])
        desktop.click(grid.visibleCells[3], shift: true)
        desktop.click(grid.visibleCells[2], control: true)
        #expect(selected() == [1, 3])
        desktop.type(.down, .left)
        #expect(selected() == [4] && desktop.focus === grid.visibleCells[4])
        desktop.type(.up, shift: true)
        #expect(selected() == [1, 2, 3, 4])
        desktop.type(.letter("a"), control: true)
        #expect(selected()?.count == 8)
        (grid.allowsMultipleSelection, grid.delegate) = (false, sizes)
        desktop.type(.end, .enter, shift: false)
        #expect(selected() == [7] && sizes.opened == [7])
    }

    @Test func whatLandedIsSelected() async throws {
        let grid = grid("AB")
        desktop.click(grid.visibleCells[0])
        try await desktop.foreign("x", "y").move(to: grid, at: point(160, 50)).drop()
        try await desktop.settle()
        #expect(grid.editor.items.joined() == "AxyB" && grid.indexPathsForSelectedItems == [row(1), row(2)])
    }
}
