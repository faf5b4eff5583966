import Testing
import ToteTesting

/// It has neither an id nor an `==`.
private struct Note: Codable, Transferable {
    var text: String
    var tags = Set(letters("abcdefgh"))
    var links = ["one": [Link()], "two": [], "three": [Link()]]

    struct Link: Codable { var weight = 1 }

    static var transferRepresentation: some TransferRepresentation { CodableRepresentation(contentType: .json) }
}

private struct Chore: Codable, Identifiable, Transferable {
    let id: Int
    var title: String

    static var transferRepresentation: some TransferRepresentation { CodableRepresentation(contentType: .json) }
}

@Suite @MainActor struct SettingItemsTests {
    let desktop = TestDesktop()

    private func show<Element>(_ items: [Element], by name: KeyPath<Element, String>) -> ReorderableList<Element> {
        let list = ReorderableList(items) { $0.textLabel?.text = $1[keyPath: name] }
        (list.frame, list.rowHeight) = (rect(0, 0, 300, 400), 40)
        desktop.window.addSubview(list)
        return list
    }

    func undo() { desktop.type(.letter("z"), control: true) }

    func redo() { desktop.type(.letter("z"), control: true, shift: true) }

    @Test func undoingAReorderKeepsTheRowsThatASyncBroughtDuringAndAfterIt() async throws {
        let list = desktop.list("ABC")
        let drag = desktop.drag(list, at: inRow(0)).move(to: list, at: before(8))
        list.editor.items = letters("xABC")
        drag.drop()
        try await desktop.settle()
        list.editor.items = letters("yxBCA")
        undo()
        #expect(list.text == "yxABC" && list.shownWord == "yxABC")
    }

    @Test(arguments: ["xAB", "BA", "Z"]) func placeholdersOutlastNewItemsAndAReload(word: String) async throws {
        let (list, held) = (desktop.list("AB"), desktop.heldItem())
        try await desktop.dragFromAnotherApp([held.provider]).move(to: list, at: before(1)).drop()
        list.editor.items = letters(word)
        list.reloadData()
        let shown = list.shownWord
        #expect(shown.replacing("_", with: "") == word && shown.contains("_"))
        held.finish(with: "p")
        try await desktop.settle()
        #expect(list.text == shown.replacing("_", with: "p"))
        undo()
        #expect(list.text == word)
    }

    @Test(arguments: [false, true]) func aBindingThatWritesBackLosesNoItemAndNoUndo(sorts: Bool) async throws {
        let (list, held) = (desktop.list("AZ"), (0..<3).map { _ in desktop.heldItem() })
        list.editor.onChange = { [unowned list] in list.editor.items = sorts ? $0.sorted() : $0 }
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: list, at: before(0)).drop()
        for (index, text) in [(2, "M"), (0, "Q"), (1, "C")] {
            held[index].finish(with: text)
            try await desktop.settle()
        }
        let expected = sorts ? "ACMQZ" : "QCMAZ"
        #expect(list.text == expected && list.shownWord == expected)
        #expect(list.indexPathsForSelectedRows?.map { list.editor.items[$0.row] }.sorted() == ["C", "M", "Q"])
        undo()
        #expect(list.text == "AZ")
        redo()
        #expect(list.text == expected)
    }

    @Test func twoListsThatOneModelWritesBackTradeAnItemAndUndoIt() async throws {
        let lists = [desktop.list("AB"), desktop.list("X", x: 400)]
        var model = [letters("AB"), letters("X")]
        for (index, list) in lists.enumerated() {
            list.editor.movesFromOtherLists = true
            list.editor.onChange = {
                model[index] = $0
                for (list, items) in zip(lists, model) { list.editor.items = items }
            }
        }
        desktop.drag(lists[0], at: inRow(0)).move(to: lists[1], at: before(0)).drop()
        try await desktop.settle()
        #expect(model == [["B"], ["A", "X"]] && lists.map(\.text) == ["B", "AX"])
        undo()
        #expect(model == [["A", "B"], ["X"]] && lists.map(\.text) == ["AB", "X"])
    }

    @Test(arguments: [true, false]) func aBindingThatWritesBackATurnLaterLosesNoItemAndNoUndo(usesTask: Bool)
        async throws
    {
        let list = desktop.list("AB")
        var pending = 0
        list.editor.onChange = { [unowned list] items in
            pending += 1
            let writeBack: @MainActor () -> Void = {
                list.editor.items = items
                pending -= 1
            }
            if usesTask { Task { writeBack() } } else { DispatchQueue.main.async(execute: writeBack) }
        }
        list.editor.insert(contentsOf: ["x"], at: 0)
        list.editor.insert(contentsOf: ["y"], at: 0)
        try await desktop.foreign("p", "q", "r").move(to: list, at: before(3)).drop()
        try await desktop.settle()
        try await desktop.wait { pending == 0 }
        #expect(list.text == "yxApqrB")
        undo()
        undo()
        try await desktop.wait { pending == 0 }
        #expect(list.text == "AB")
    }

    @Test func anAppMayGoBackToAnArrayThatItWasGivenEarlier() async throws {
        let list = desktop.list("A")
        var history: [[String]] = []
        list.editor.onChange = { history.append($0) }
        for text in ["x", "y"] { list.editor.insert(contentsOf: [text], at: 0) }
        try await desktop.settle()
        list.editor.items = history[0]
        #expect(list.text == "xA")
    }

    @Test func undoingAMoveBetweenListsBringsBackTheElementAsItIsNowAndOnlyIfItIsStillThere() async throws {
        let left = show([Chore(id: 1, title: "Shop"), Chore(id: 2, title: "Cook")], by: \.title)
        let right = show([Chore(id: 3, title: "Wash"), Chore(id: 4, title: "Dry")], by: \.title)
        (right.frame.origin.x, right.editor.movesFromOtherLists) = (400, true)
        desktop.drag(left, at: inRow(0)).move(to: right, at: before(0)).drop()
        try await desktop.settle()
        right.editor.items[0].title = "Shop for two"
        undo()
        #expect(left.shownNames == ["Shop for two", "Cook"] && right.shownNames == ["Wash", "Dry"])
        left.editor.items[0].title = "Shop for six"
        redo()
        #expect(left.shownNames == ["Cook"] && right.shownNames == ["Shop for six", "Wash", "Dry"])
        right.editor.items.removeFirst()
        undo()
        #expect(left.shownNames == ["Cook"] && right.shownNames == ["Wash", "Dry"])
    }

    @Test func oneDropOfOwnAndOtherRowsUndoesAndRedoesWhole() async throws {
        let (left, right) = (desktop.list("AB"), desktop.list("XYZ", x: 400))
        right.editor.movesFromOtherLists = true
        let drag = desktop.drag(left, at: inRow(1), with: .finger)
        desktop.tap(right, at: inRow(2))
        drag.move(to: right, at: before(1)).drop()
        try await desktop.settle()
        for _ in 1...2 {
            #expect(left.text == "A" && right.text == "XBZY")
            undo()
            #expect(left.text == "AB" && right.text == "XYZ")
            redo()
        }
    }

    @Test func anOnMoveThatMovesTheModelItselfMovesTheRowOnce() {
        let list = desktop.list("ABCD")
        list.editor.onMove = { [unowned list] _, _ in list.editor.items = letters("BCAD") }
        desktop.drag(list, at: inRow(0)).move(to: list, at: before(3)).drop()
        #expect(list.text == "BCAD" && list.indexPathsForSelectedRows == [row(2)])
    }

    @Test func undoingARemovalDoesNotDoubleWhatTheAppHasPutBack() {
        let list = desktop.list("ABC")
        list.editor.remove(atOffsets: [1])
        list.editor.items = letters("ACB")
        undo()
        #expect(list.text == "ABC")
    }

    @Test func anotherArrayAltogetherForgetsTheUndo() {
        let list = desktop.list("ABCD")
        list.editor.remove(atOffsets: [0])
        list.editor.items = letters("XBY")
        #expect(list.undoManager?.canUndo == false)
    }

    @Test func undoTakesOutTheDroppedOneOfEqualValues() async throws {
        let list = desktop.list("ABA")
        try await desktop.foreign("A").move(to: list, at: before(1)).drop()
        try await desktop.settle()
        list.editor.items = letters("AABAx")
        undo()
        #expect(list.text == "ABAx")
    }

    @Test func valuesThatCannotBeComparedAreStillRecognised() {
        let list = show(letters("AB").map { Note(text: $0) }, by: \.text)
        let drag = desktop.drag(list, at: inRow(0)).move(to: list, at: before(8))
        list.editor.items = letters("xAB").map { Note(text: $0) }
        drag.drop()
        #expect(list.editor.items.map(\.text) == ["x", "B", "A"])
    }

    @Test func anElementThatIsEditedInMidDragLandsAsItIsNow() {
        let list = show([Chore(id: 1, title: "Shop"), Chore(id: 2, title: "Cook")], by: \.title)
        let drag = desktop.drag(list, at: inRow(0)).move(to: list, at: before(8))
        list.editor.items[0].title = "Shop for two"
        drag.drop()
        #expect(list.editor.items.map(\.id) == [2, 1] && list.shownNames == ["Cook", "Shop for two"])
    }
}
