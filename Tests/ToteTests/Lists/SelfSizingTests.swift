import Testing
import ToteTestSupport
import ToteTesting

/// A cell that is as tall as its wrapped text: 20 points for each 40 characters, in a list that is 320 wide.
final class NoteCell: TableViewCell {
    let label = Label()

    required init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        label.numberOfLines = 0
        label.fillsSuperview = true
        contentView.addSubview(label)
    }
}

/// A text of some lines, which begins with its name.
func note(_ name: some CustomStringConvertible, lines: Int) -> String {
    "\(name) ".padding(toLength: 40 * lines, withPad: ".", startingAt: 0)
}

extension TestDesktop {
    func notes(_ texts: [String], frame: CGRect = rect(0, 0, 320, 400)) -> ReorderableList<String> {
        let list = ReorderableList(texts, cell: NoteCell.self) { $0.label.text = $1 }
        list.rowHeight = TableView.automaticDimension
        list.frame = frame
        window.addSubview(list)
        advance(by: 0)
        return list
    }
}

extension ListView {
    /// Where each cell that shows lies in the window, by its name.
    var framesOnScreen: [String: CGRect] {
        Dictionary(uniqueKeysWithValues: zip(shownNames, shownCells.map { convert($0.frame, to: nil) }))
    }
}

@Suite @MainActor struct SelfSizingTests {
    let desktop = TestDesktop()
    let manyNotes = (0..<2000).map { note($0, lines: 1 + $0 * 7 % 5) }

    @Test func rowsAreAsTallAsTheirWrappedTextAtAnyWidth() {
        let list = desktop.notes([note("a", lines: 1), note("b", lines: 3), note("c", lines: 2)])
        #expect(list.visibleCells.map(\.frame) == [rect(0, 0, 320, 20), rect(0, 20, 320, 60), rect(0, 80, 320, 40)])
        list.frame.size.width = 160
        #expect(list.visibleCells.map(\.frame.height) == [40, 120, 80])
    }

    @Test func aRowFollowsItsLabelWithoutAReload() throws {
        let list = desktop.notes([note("a", lines: 1), note("b", lines: 1)])
        let cell = try #require(list.cellForRow(at: row(0)) as? NoteCell)
        cell.label.text = note("a", lines: 4)
        desktop.finishAnimations()
        #expect(list.visibleCells.map(\.frame.minY) == [0, 80])
    }

    @Test func rowsKeepTheirHeightUnlessTheAppAsksForMeasuring() {
        let list = ReorderableList([note("a", lines: 5)], cell: NoteCell.self) { $0.label.text = $1 }
        list.frame = rect(0, 0, 320, 400)
        #expect(list.visibleCells.map(\.frame.height) == [44])
        list.estimatedRowHeight = 60
        #expect(list.visibleCells.map(\.frame.height) == [100])
        list.rowHeight = 30
        #expect(list.visibleCells.map(\.frame.height) == [30])
    }

    @Test(arguments: [17, 44, 900] as [CGFloat])
    func scrollingUpThroughUnmeasuredRowsMovesThemByJustThatDistance(estimate: CGFloat) throws {
        let list = desktop.notes(manyNotes)
        list.estimatedRowHeight = estimate
        list.scrollToRow(at: row(1500), at: .top, animated: false)
        #expect(list.framesOnScreen[manyNotes[1500]]?.minY == 0)
        for step in 0..<200 {
            let before = list.framesOnScreen
            list.contentOffset.y -= 37
            let shifts = list.framesOnScreen.compactMap { name, frame in before[name].map { frame.minY - $0.minY } }
            try #require(Set(shifts) == [37], "step \(step)")
        }
        #expect(list.subviews.count < 60)
    }

    @Test func scrollingToTheLastRowShowsItWhole() {
        let list = desktop.notes(manyNotes)
        list.scrollToRow(at: row(1999), at: .bottom, animated: false)
        #expect(list.framesOnScreen[manyNotes[1999]]?.maxY == 400)
    }

    @Test func aJumpToTheEndStaysAtTheEnd() {
        let list = desktop.notes(manyNotes)
        list.contentOffset.y = .greatestFiniteMagnitude
        #expect(list.framesOnScreen[manyNotes[1999]]?.maxY == 400)
    }

    @Test func aSyncOrAResizeLeavesTheRowsInSightWhereTheyAre() {
        let list = desktop.notes(manyNotes)
        for _ in 0..<50 {
            list.contentOffset.y += 300
            list.layoutIfNeeded()
        }
        list.scrollToRow(at: row(200), at: .top, animated: false)
        let before = list.framesOnScreen
        list.editor.items = manyNotes + ["last"]
        #expect(list.framesOnScreen == before)
        list.frame.size.width = 200
        #expect(list.framesOnScreen[manyNotes[200]]?.minY == 0)
    }

    @Test func aReloadByIndexLeavesThemThereToo() {
        let table = LetterTable(manyNotes)
        table.register(WrappingRow.self, forCellReuseIdentifier: "row")
        table.rowHeight = TableView.automaticDimension
        table.frame = rect(0, 0, 320, 400)
        for _ in 0..<20 {
            table.contentOffset.y += 300
            table.layoutIfNeeded()
        }
        let before = table.framesOnScreen
        table.reloadData()
        #expect(table.framesOnScreen == before)
        table.reloadSections([0], with: .none)
        #expect(table.framesOnScreen == before)
    }

    @Test func theGapForACardFromAnotherListHasTheHeightThatItGetsThere() throws {
        let wide = desktop.notes([note("card", lines: 2)])
        let narrow = desktop.notes(["x", "y"], frame: rect(400, 0, 160, 400))
        let drag = desktop.drag(wide, at: point(9, 9)).move(to: narrow, at: point(9, 21))
        let whileHovering = try #require(narrow.framesOnScreen["y"])
        drag.drop()
        desktop.finishAnimations()
        #expect(narrow.editor.items.count == 3)
        #expect(whileHovering.minY == 100)
        #expect(narrow.framesOnScreen["y"] == whileHovering)
    }

    @Test func theGapAndThePlaceholderHaveTheHeightThatTheDelegateGivesItsRows() async throws {
        let table = TallTable(["a", "b"])
        table.delegate = table
        table.frame = rect(0, 0, 320, 400)
        desktop.window.addSubview(table)
        let held = desktop.heldItem()
        let drag = try await desktop.dragFromAnotherApp([held.provider])
        drag.move(to: table, at: point(9, 91))
        #expect(table.framesOnScreen["b"]?.minY == 180)
        drag.drop()
        #expect(table.framesOnScreen["b"]?.minY == 180)
        held.fail()
    }
}

private final class WrappingRow: TableViewCell {
    override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width, height: CGFloat(textLabel?.text?.count ?? 0))
    }
}

private final class TallTable: LetterTable, TableViewDelegate {
    func tableView(_: TableView, heightForRowAt path: IndexPath) -> CGFloat { 90 }
}
