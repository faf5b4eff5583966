import Testing
import ToteTestSupport
import ToteTesting

/// Eight columns of 200 points in a window that shows three. Each holds a list of its own.
@MainActor private struct Board {
    let desktop = TestDesktop(size: CGSize(width: 600, height: 400))
    let lists: [ReorderableList<String>]
    let strip: ReorderableStrip<Column>

    struct Column: Reorderable {
        let id: Int
    }

    init(isRightToLeft: Bool = false) {
        let lists = (0..<8).map { column in
            let list = ReorderableList<String>(["a\(column)", "b\(column)"]) { $0.textLabel?.text = $1 }
            list.editor.movesFromOtherLists = true
            return list
        }
        self.lists = lists
        strip = ReorderableStrip((0..<8).map(Column.init), itemWidth: 200) { lists[$0.id] }
        strip.layout.spacing = 20
        strip.isRightToLeft = isRightToLeft
        strip.frame = desktop.window.bounds
        desktop.window.addSubview(strip)
        desktop.advance(by: 0)
    }

    func isWhollyInSight(_ view: View) -> Bool { desktop.window.bounds.contains(view.convert(view.bounds, to: nil)) }
}

@Suite @MainActor struct BoardTests {
    @Test(arguments: [false, true], [TestDrag.Input.pointer, .finger])
    func aCardCrossesABoardThatIsWiderThanItsWindow(isRightToLeft: Bool, input: TestDrag.Input) {
        let board = Board(isRightToLeft: isRightToLeft)
        let drag = board.desktop.drag(board.lists[0], at: point(50, 9), with: input)
        drag.move(to: board.desktop.window, at: point(isRightToLeft ? 5 : 595, 200))
        board.desktop.advance(by: 1.6)
        #expect(board.isWhollyInSight(board.lists[7]))
        #expect(drag.drop() == .move)
        board.desktop.finishAnimations()
        #expect(board.lists[0].editor.items == ["b0"])
        #expect(board.lists[7].editor.items == ["a7", "b7", "a0"])
        board.desktop.window.undoManager?.undo()
        #expect(board.lists[0].editor.items == ["a0", "b0"])
    }

    @Test(arguments: [false, true]) func aKeyboardDragScrollsEachColumnIntoSight(isRightToLeft: Bool) {
        let board = Board(isRightToLeft: isRightToLeft)
        board.desktop.focus = board.lists[0]
        board.desktop.type(.space)
        for column in 1...6 {
            board.desktop.type(.tab)
            #expect(board.isWhollyInSight(board.lists[column]))
        }
        board.desktop.type(.enter)
        #expect(board.lists[6].editor.items == ["a0", "a6", "b6"])
        board.desktop.finishAnimations()
        #expect(board.desktop.focus === board.lists[6].cellForRow(at: row(0)))
    }

    @Test(arguments: [0, 1]) func theFocusFollowsACardThatTheKeysMoveToTheNextColumn(source: Int) {
        let board = Board()
        board.desktop.focus = board.lists[source].cellForRow(at: row(0))
        board.desktop.type(.space)
        board.desktop.type(.tab, shift: source == 1)
        board.desktop.type(.enter)
        board.desktop.finishAnimations()
        #expect((board.desktop.focus as? TableViewCell)?.textLabel?.text == "a\(source)")
        #expect(board.desktop.focus?.superview === board.lists[1 - source])
    }

    @Test func escapeBringsTheFocusBackIntoSight() {
        let board = Board()
        let list = board.lists[0]
        list.editor.items = (0..<100).map(String.init)
        board.desktop.focus = list
        board.desktop.type(.space, .end)
        #expect(list.contentOffset.y > 0)
        board.desktop.type(.escape)
        #expect(list.contentOffset.y == 0)
    }

    @Test func aCardsKeysAndTapsNeverTakeTheColumnAlong() {
        let board = Board()
        board.desktop.focus = board.lists[0]
        board.desktop.type(.space, .down, .space)
        board.desktop.finishAnimations()
        #expect(board.lists[0].editor.items == ["b0", "a0"])

        let drag = board.desktop.drag(board.lists[0], at: point(50, 9), with: .finger)
        #expect(!board.desktop.tap(board.lists[0], at: point(50, 9)))
        #expect(drag.session?.items.count == 1)
    }

    @Test(arguments: [false, true]) func aColumnIsDraggedByItsEmptyPartAndScrollsTheBoard(isRightToLeft: Bool) {
        let board = Board(isRightToLeft: isRightToLeft)
        let drag = board.desktop.drag(board.lists[0], at: point(50, 300))
        drag.move(to: board.desktop.window, at: point(isRightToLeft ? 5 : 595, 200))
        board.desktop.advance(by: 2)
        drag.drop()
        #expect(board.strip.editor.items.map(\.id) == [1, 2, 3, 4, 5, 6, 7, 0])
    }

    @Test func theListWithTheFocusKeepsItWhileTheBoardScrollsAway() throws {
        let board = Board()
        let cell = try #require(board.lists[1].cellForRow(at: row(1)))
        board.desktop.click(cell)
        board.strip.contentOffset.x = 1000
        board.desktop.advance(by: 0)
        #expect(board.desktop.focus === cell)
        board.desktop.type(.up)
        #expect(board.lists[1].indexPathForSelectedRow == row(0))
        #expect(board.isWhollyInSight(board.lists[1]))
    }

    @Test func anInnerListScrollsToItsEndBeforeTheOneAroundIt() {
        let desktop = TestDesktop(size: CGSize(width: 300, height: 400))
        let inner = ReorderableList((0..<20).map(String.init)) { $0.textLabel?.text = $1 }
        let outer = ReorderableList([Board.Column(id: 0), Board.Column(id: 1)]) { cell, column in
            guard column.id == 0 else { return }
            inner.fillsSuperview = true
            cell.contentView.addSubview(inner)
        }
        outer.rowHeight = 400
        outer.frame = desktop.window.bounds
        desktop.window.addSubview(outer)
        desktop.advance(by: 0)
        desktop.drag(inner, at: point(50, 9)).move(to: desktop.window, at: point(50, 395))
        desktop.advance(by: 0.4)
        #expect(inner.contentOffset.y > 0 && outer.contentOffset.y == 0)
        desktop.advance(by: 2)
        #expect(inner.contentOffset.y == 480 && outer.contentOffset.y == 400)
    }
}
