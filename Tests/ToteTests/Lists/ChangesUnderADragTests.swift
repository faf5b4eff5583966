import Testing
import ToteTesting

/// Its cells say nothing, but it can name its items.
private final class NamedTable: LetterTable, DataSourceModelAssociation {
    func modelIdentifierForElement(at path: IndexPath, in view: View) -> String? { letters[path.row] }

    func indexPathForElement(withModelIdentifier identifier: String, in view: View) -> IndexPath? {
        letters.firstIndex(of: identifier).map { row($0) }
    }
}

@Suite @MainActor struct ChangesUnderADragTests {
    let desktop = TestDesktop()

    @Test(arguments: ListKind.allCases) func aReloadInMidDragStillMovesTheDraggedItem(kind: ListKind) async throws {
        let list = kind.make(letters("ABCD"), on: desktop)
        let drag = desktop.drag(list, at: inRow(0)).move(to: list, at: before(3))
        list.reloadData()
        desktop.advance(by: 0.1)
        #expect(list.shownWord == "BCAD" && list.shownCells.map(\.dragState) == [.none, .none, .dragging, .none])
        drag.drop()
        try await desktop.settle()
        #expect(list.word == "BCAD" && list.shownWord == "BCAD")
    }

    @Test(arguments: ListKind.allCases) func aTapAfterAReloadAddsOtherItemsButNotTheDraggedOne(kind: ListKind)
        async throws
    {
        let list = kind.make(letters("ABCD"), on: desktop)
        let drag = desktop.drag(list, at: inRow(1), with: .finger).move(to: desktop.window, at: point(700, 9))
        list.reloadData()
        #expect(!desktop.tap(list, at: inRow(1)) && desktop.tap(list, at: inRow(3)))
        drag.move(to: list, at: before(0)).drop()
        try await desktop.settle()
        #expect(list.word == "BDAC")
    }

    @Test(
        arguments: ListKind.allCases,
        [("xABC", "xACB"), ("CBA", "CAB"), ("AC", "AC"), ("", "")])
    func theItemsAreReplacedInMidDrag(kind: ListKind, words: (new: String, expected: String)) async throws {
        let list = kind.make(letters("ABC"), on: desktop)
        let drag = desktop.drag(list, at: inRow(1)).move(to: list, at: before(8))
        list.letters = letters(words.new)
        drag.drop()
        try await desktop.settle()
        #expect(list.word == words.expected && list.shownWord == words.expected && !list.hasActiveDrag)
    }

    @Test(arguments: ListKind.allCases) func aBatchInMidDragLeavesTheSourceIndexRight(kind: ListKind) async throws {
        let list = kind.make(letters("ABC"), on: desktop)
        let drag = desktop.drag(list, at: inRow(1)).move(to: list, at: before(8))
        list.insertLetter("x", at: 0)
        drag.drop()
        try await desktop.settle()
        #expect(list.word == "xACB")
    }

    @Test(arguments: ListKind.allCases) func ofEqualValuesTheDraggedOneMoves(kind: ListKind) async throws {
        let list = kind.make(letters("ABAC"), on: desktop)
        let drag = desktop.drag(list, at: inRow(2)).move(to: list, at: before(8))
        list.letters = letters("ABAC")
        drag.drop()
        try await desktop.settle()
        #expect(list.word == "ABCA")
    }

    @Test func aRowIsNotTakenForItsLookalikeIfTheAppCanTellThemApart() {
        let table = LetterTable(["Milk 1", "Eggs", "Milk 2"])
        (table.label, table.frame) = ({ String($0.prefix(4)) }, rect(0, 0, 300, 400))
        table.carriesObjects = true
        desktop.window.addSubview(table)
        let drag = desktop.drag(table, at: inRow(0))
        table.letters.reverse()
        #expect(drag.move(to: table, at: before(8)).drop() == .cancel)
    }

    @Test func aRowThatWasScrolledOutOfSightIsFoundAgain() async throws {
        let list = ListKind.table.make((0..<90).map(String.init), on: desktop)
        let drag = desktop.drag(list, at: inRow(2))
        list.contentOffset.y = 60 * 40
        desktop.advance(by: 0.1)
        list.letters.insert("new", at: 0)
        drag.move(to: list, at: before(65)).drop()
        try await desktop.settle()
        #expect(list.letters.count == 91 && list.letters[63...65] == ["63", "2", "64"])
    }

    @Test(arguments: [true, false]) func aRowThatSaysNothingMovesAfterAReloadOnlyIfTheModelNamesIt(isNamed: Bool)
        async throws
    {
        let table = isNamed ? NamedTable(letters("ABC")) : LetterTable(letters("ABC"))
        (table.label, table.frame) = ({ _ in nil }, rect(0, 0, 300, 400))
        desktop.window.addSubview(table)
        let drag = desktop.drag(table, at: inRow(0), with: .finger).move(to: desktop.window, at: point(700, 9))
        table.letters = letters("CAB")
        #expect(!desktop.tap(table, at: inRow(1)))
        #expect(drag.move(to: table, at: before(8)).drop() == (isNamed ? .move : .cancel))
        try await desktop.settle()
        #expect(table.word == (isNamed ? "CBA" : "CAB"))
    }

    @Test(arguments: ListKind.allCases) func aKeyboardDragKeepsItsPlaceWhenRowsComeAndGo(kind: ListKind) {
        let list = kind.make(letters("ABCDE"), on: desktop)
        desktop.focus = list
        desktop.type(.space, .down, .down)
        list.insertLetter("x", at: 0)
        list.removeLetter(at: 4)
        desktop.type(.enter)
        #expect(list.word == "xBCAE")
    }

    @Test func theSelectionAndTheFocusFollowTheirItems() {
        let list = desktop.list("ABCD")
        desktop.click(list.visibleCells[1])
        let cell = list.visibleCells[1]
        list.editor.items = letters("DxCBA")
        #expect(list.indexPathsForSelectedRows == [row(3)] && list.visibleCells[3] === cell && desktop.focus === cell)
        list.editor.items = letters("DxCA")
        desktop.type(.up)
        #expect(list.indexPathsForSelectedRows == [row(2)])
    }

    // MARK: Inside a commit

    enum Habit: CaseIterable {
        case announcesTheItem, insertsThenDeletesAnother, deletesAnotherThenInserts, sortsItIn, runsAnEmptyBatch

        /// From "A__BC", when the first placeholder gets "p".
        var expected: String {
            switch self {
            case .announcesTheItem, .runsAnEmptyBatch: "Ap_BC"
            case .insertsThenDeletesAnother, .deletesAnotherThenInserts: "Ap_B"
            case .sortsItIn: "A_BCp"
            }
        }
    }

    @Test(arguments: ListKind.indexBased, Habit.allCases)
    func aBatchInsideACommitLosesAndDoublesNothing(kind: ListKind, habit: Habit) async throws {
        let list = kind.make(letters("ABC"), on: desktop)
        let sample = try #require(list.sampleModel)
        let held = [desktop.heldItem(), desktop.heldItem()]
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: list, at: before(1)).drop()
        sample.commit = { [unowned sample, unowned list] text, path in
            switch habit {
            case .announcesTheItem:
                list.performBatchUpdates { list.insertLetter(text, at: path.item) }
            case .insertsThenDeletesAnother:
                sample.items.insert(text, at: path.item)
                list.removeLetter(at: 3)
            case .deletesAnotherThenInserts:
                list.removeLetter(at: 2)
                sample.items.insert(text, at: path.item)
            case .sortsItIn:
                list.insertLetter(text, at: 3)
            case .runsAnEmptyBatch:
                list.performBatchUpdates { sample.items.insert(text, at: path.item) }
            }
        }
        held[0].finish(with: "p")
        try await desktop.settle()
        #expect(list.shownWord == habit.expected)
        sample.commit = nil
        held[1].finish(with: "q")
        try await desktop.settle()
        #expect(list.word == habit.expected.replacing("_", with: "q") && list.shownWord == list.word)
    }

    @Test func aCommitThatInsertsNothingNamesTheSectionAndBothCounts() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let grid = LetterGrid(letters("AB"))
                let placeholder = CollectionViewDropPlaceholder(insertionIndexPath: row(0), reuseIdentifier: "tile")
                _ = grid.insertPlaceholder(placeholder, for: ItemProvider()).commitInsertion { _ in }
            }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("Section 0 has 2 items after commitInsertion, but should have 3"))
    }
}
