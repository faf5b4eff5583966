import Testing
import ToteTesting

private struct Card: Reorderable {
    let id: String
    var isDone = false
    var notes: [String] = []
}

private final class CardCell: TableViewCell {
    static let height: CGFloat = 70

    override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: Self.height) }
}

@MainActor private final class Column: Reorderable {
    let id: String
    let list: ReorderableList<Card>
    let view = View()
    var title = ""

    init(_ id: String, _ names: String) {
        self.id = id
        list = ReorderableList(cards(names), cell: CardCell.self) { cell, card in
            cell.textLabel?.text = card.isDone ? card.id.uppercased() : card.id
        }
        list.rowHeight = 40
        list.frame = rect(0, 40, 300, 360)
        list.editor.movesFromOtherLists = true
        view.addSubview(list)
    }

    var editor: ArrayEditor<Card> { list.editor }
    var shown: String { list.shownNames.map { $0 == "Receiving…" ? "_" : $0 }.joined() }
}

private func cards(_ names: String) -> [Card] { names.map { Card(id: String($0)) } }

@Suite @MainActor struct ReorderableBoardTests {
    private let desktop = TestDesktop()
    private let first = Column("1", "abc")
    private let second = Column("2", "xy")
    private let board: ReorderableStrip<Column>

    init() {
        let others = (3...30).map { Column("\($0)", "") }
        board = ReorderableStrip([first, second] + others, itemWidth: 300) { $0.view }
        board.frame = rect(0, 0, 800, 400)
        desktop.window.addSubview(board)
        board.layoutIfNeeded()
    }

    private var order: String { board.editor.items.prefix(3).map(\.id).joined() }

    private func undo() { desktop.window.undoManager?.undo() }

    private func scroll(to index: Int) {
        board.scrollToItem(at: row(index), at: [], animated: false)
        board.layoutIfNeeded()
    }

    @Test func aPlainCardMovesToAnotherColumnAndUndoBringsItBack() async throws {
        desktop.drag(first.list, at: inRow(0)).move(to: second.list, at: before(1)).drop()
        try await desktop.settle()
        #expect(first.shown == "bc" && second.shown == "xay")
        #expect(second.list.cellForRow(at: row(0)) is CardCell)
        undo()
        #expect(first.shown == "abc" && second.shown == "xy")
    }

    @Test func aPlainCardOffersNoFormats() {
        let drag = desktop.drag(first.list, at: inRow(0))
        #expect(drag.session?.items.first?.itemProvider.registeredTypeIdentifiers == [])
    }

    @Test func aCardIsNotCopiedWhereItWouldShareItsID() {
        desktop.isControlHeld = true
        let drag = desktop.drag(first.list, at: inRow(0))
        #expect(drag.move(to: first.list, at: before(2)).operation == .cancel)
        #expect(drag.move(to: second.list, at: before(1)).operation == .cancel)
        second.editor.movesFromOtherLists = false
        #expect(drag.move(to: second.list, at: before(0)).operation == .copy)
    }

    @Test func theBoardRefusesACard() {
        let drag = desktop.drag(first.list, at: inRow(0)).move(to: board, at: point(400, 20))
        #expect(drag.operation == .cancel)
    }

    @Test func aColumnPassesOverAnothersListAndIsReordered() async throws {
        desktop.drag(board, at: point(150, 20)).move(to: second.list, at: point(280, 100)).drop()
        try await desktop.settle()
        #expect(order == "213" && second.shown == "xy")
        undo()
        #expect(order == "123")
    }

    @Test func listsInsideEachOtherDoNotConvertEachOthersElements() {
        let inner = ReorderableList([URL(filePath: "/a")]) { $0.textLabel?.text = $1.path }
        inner.frame = rect(0, 40, 300, 200)
        let holder = View()
        holder.addSubview(inner)
        let outer = ReorderableStrip(["holder"], itemWidth: 300) { _ in holder }
        outer.editor.dropBetweenElements(for: URL.self) { $0.path }
        outer.frame = rect(0, 0, 800, 400)
        board.removeFromSuperview()
        desktop.window.addSubview(outer)
        outer.layoutIfNeeded()
        #expect(desktop.drag(inner, at: inRow(0)).move(to: outer, at: point(600, 20)).operation == .cancel)
    }

    @Test func aColumnKeepsItsSelectionAndRecordsUndoWhileItsCellShowsAnother() async throws {
        second.list.selectRow(at: row(1), animated: false, scrollPosition: .none)
        second.list.layoutIfNeeded()
        for index in 1..<30 { scroll(to: index) }
        #expect(second.list.window == nil)
        second.editor.append(Card(id: "d"))
        try await desktop.settle()
        second.editor.remove("x")
        undo()
        #expect(second.editor.items.map(\.id) == letters("xyd"))
        undo()
        scroll(to: 0)
        #expect(second.list.window != nil && second.shown == "xy")
        #expect(second.list.indexPathsForSelectedRows == [row(1)])
    }

    @Test func undoingAnEditKeepsWhatASyncDidToOtherCards() {
        first.editor.update("a") { $0.isDone = true }
        first.editor.sync(to: [Card(id: "n"), first.editor.items[0], Card(id: "b", isDone: true)])
        #expect(first.shown == "nAB")
        undo()
        #expect(first.shown == "naB")
        desktop.window.undoManager?.redo()
        #expect(first.shown == "nAB")
    }

    @Test func undoingAnEditFindsTheCardThatASyncHasMovedAndKeepsItsOtherProperties() {
        second.list.layoutIfNeeded()
        first.editor.update("a", \.isDone) { $0.toggle() }
        first.editor.sync(to: [])
        second.editor.sync(to: [Card(id: "a", isDone: true, notes: ["synced"])])
        undo()
        #expect(second.shown == "a" && second.editor.items[0].notes == ["synced"])
    }

    @Test func anObjectsPropertyIsEditedAndUndone() {
        board.editor.update("1", \.title) { $0 = "Soon" }
        #expect(first.title == "Soon")
        undo()
        #expect(first.title == "")
    }

    @Test func textDroppedOnACardReachesItAfterItHasMovedAndIsOneStep() async throws {
        takeNotes()
        let held = [desktop.heldItem(), desktop.heldItem()]
        let drag = try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: first.list, at: inRow(1))
        #expect(first.list.cellForRow(at: row(1))?.isHighlighted == true)
        drag.drop()
        first.editor.sync(to: cards("ac"))
        second.editor.sync(to: cards("bxy"))
        held[1].finish(with: "two")
        held[0].finish(with: "one")
        try await desktop.settle()
        #expect(second.editor.items[0].notes == ["one", "two"] && second.shown == "Bxy")
        undo()
        #expect(second.editor.items[0].notes == [] && second.shown == "bxy")
    }

    @Test func textDroppedBetweenCardsBecomesCardsUnlessTheAppLeavesItOut() async throws {
        takeNotes()
        first.editor.dropBetweenElements(for: String.self) { $0 == "skip" ? nil : Card(id: $0) }
        try await desktop.foreign("p", "skip", "q").move(to: first.list, at: before(1)).drop()
        try await desktop.settle()
        #expect(first.shown == "apqbc")
        undo()
        #expect(first.shown == "abc")
    }

    @Test func theKeyboardStopsOnACardAndBesideIt() async throws {
        takeNotes()
        first.editor.dropBetweenElements(for: String.self) { Card(id: $0) }
        board.removeFromSuperview()
        first.list.frame = rect(400, 0, 300, 400)
        desktop.window.addSubview(first.list)
        let source = desktop.list("n")
        desktop.click(try #require(source.cellForRow(at: row(0))))
        desktop.focus = source
        desktop.type(.space)
        desktop.type(.tab, .down, .down, .down, .enter)
        try await desktop.settle()
        #expect(first.editor.items.map(\.notes) == [[], ["n"], []])
    }

    @Test func aStripTakesTextOnAnItemsMiddleAndBesideItNearItsEdge() async throws {
        board.editor.dropOnElement(for: String.self) { column, texts in column.title = texts.joined() }
        board.editor.dropBetweenElements(for: String.self) { Column($0, "") }
        try await desktop.foreign("Soon").move(to: board, at: point(150, 20)).drop()
        try await desktop.settle()
        try await desktop.foreign("n").move(to: board, at: point(295, 20)).drop()
        try await desktop.settle()
        #expect(first.title == "Soon" && order == "1n2")
    }

    @Test func undoingADropOnACardWhileItLoadsCancelsIt() async throws {
        takeNotes()
        first.editor.onError = { Issue.record($0) }
        let held = desktop.heldItem()
        try await desktop.dragFromAnotherApp([held.provider]).move(to: first.list, at: inRow(1)).drop()
        undo()
        held.finish(with: "late")
        try await desktop.settle()
        #expect(first.shown == "abc")
    }

    @Test func theGapForAnotherColumnsCardHasTheHeightOfItsRow() {
        second.list.rowHeight = TableView.automaticDimension
        second.list.estimatedRowHeight = 20
        desktop.drag(first.list, at: inRow(0)).move(to: second.list, at: before(0))
        desktop.finishAnimations()
        #expect(second.list.cellForRow(at: row(0))?.frame.minY == CardCell.height)
    }

    @Test func aPinnedCardStaysFirst() async throws {
        first.editor.isPinned = { $0.id == "a" }
        let attempt = desktop.drag(first.list, at: inRow(0))
        #expect(!first.list.hasActiveDrag)
        attempt.cancel()
        let drag = desktop.drag(first.list, at: inRow(2)).move(to: first.list, at: before(0))
        #expect(drag.operation == .cancel)
        drag.move(to: first.list, at: before(1)).drop()
        try await desktop.settle()
        #expect(first.shown == "acb")
    }

    private func takeNotes() {
        first.editor.dropOnElement(for: String.self) { [unowned first] card, notes in
            first.editor.update(card.id) { $0.notes += notes }
            first.editor.update(card.id) { $0.isDone = true }
        }
    }
}
