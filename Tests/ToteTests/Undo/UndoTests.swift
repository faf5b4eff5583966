import Testing
import ToteTesting

@MainActor private final class Counter {
    let manager = UndoManager()
    private(set) var value = 0

    func set(_ new: Int) {
        manager.registerUndo(withTarget: self) { [value] in $0.set(value) }
        value = new
    }
}

@Suite @MainActor struct UndoTests {
    let desktop = TestDesktop()
    private let counter = Counter()

    func nextTurn() async { await withCheckedContinuation { turn in DispatchQueue.main.async { turn.resume() } } }

    @Test func aGroupSpansOneTurnAndUndoMakesARedoThatANewActionClears() async {
        counter.set(1)
        counter.set(2)
        counter.manager.setActionName("Count")
        await nextTurn()
        counter.set(3)
        counter.manager.undo()
        #expect(counter.value == 2 && counter.manager.undoActionName == "Count")
        counter.manager.undo()
        #expect(counter.value == 0 && counter.manager.redoActionName == "Count" && !counter.manager.canUndo)
        counter.manager.redo()
        #expect(counter.value == 2 && counter.manager.canRedo)
        counter.set(9)
        #expect(!counter.manager.canRedo)
    }

    @Test func groupsNestAndOnlySoManyLevelsAreKept() {
        (counter.manager.groupsByEvent, counter.manager.levelsOfUndo) = (false, 2)
        counter.set(1)
        counter.set(2)
        for value in 3...4 {
            counter.manager.beginUndoGrouping()
            counter.set(value)
        }
        for _ in 3...4 { counter.manager.endUndoGrouping() }
        #expect(
            (0..<3).map { _ in
                counter.manager.undo()
                return counter.value
            } == [2, 1, 1])
    }

    @Test func targetsAreNotRetained() {
        weak var gone: Counter?
        do {
            let target = Counter()
            counter.manager.registerUndo(withTarget: target) { _ in Issue.record("A dead target was called") }
            gone = target
        }
        counter.manager.undo()
        #expect(gone == nil)
    }

    @Test func oneDropIsOneStepEvenWhenItsItemsArriveLateAndAroundOtherChanges() async throws {
        let (list, held) = (desktop.list("AB"), [desktop.heldItem(), desktop.heldItem()])
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: list, at: inRow(1)).drop()
        held[1].finish(with: "y")
        try await desktop.settle()
        list.editor.remove(atOffsets: [0])
        held[0].finish(with: "x")
        try await desktop.settle()
        #expect(list.text == "xyB")
        desktop.type(.letter("z"), .letter("z"), control: true)
        #expect(list.text == "AB" && list.undoManager?.canUndo == false)
        desktop.type(.letter("z"), control: true, shift: true)
        #expect(list.text == "AxyB")
    }

    @Test func undoingADropWhileItLoadsCancelsIt() async throws {
        let (list, held) = (desktop.list("AB"), [desktop.heldItem(), desktop.heldItem()])
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: list, at: inRow(1)).drop()
        held[0].finish(with: "x")
        try await desktop.settle()
        desktop.type(.letter("z"), control: true)
        #expect(list.shownNames == ["A", "B"])
        try await desktop.wait { held[1].wasCancelled }
        #expect(list.undoManager?.canUndo == false)
    }

    @Test func aMoveBetweenListsIsOneStep() async throws {
        let (left, right) = (desktop.list("AB"), desktop.list("X", x: 400))
        #expect(desktop.drag(left, at: inRow(0)).move(to: right).drop() == .copy)
        try await desktop.settle()
        right.editor.movesFromOtherLists = true
        desktop.drag(left, at: inRow(1)).move(to: right, at: inRow(0)).drop()
        #expect(left.text == "A" && right.text == "BXA")
        desktop.type(.letter("z"), control: true)
        #expect(left.text == "AB" && right.text == "XA")
    }

    @Test func aMoveToAListWithAnotherManagerIsUndoneThere() async throws {
        let (left, right) = (desktop.list("AB"), desktop.list("X", x: 400))
        (right.undoManager, right.editor.movesFromOtherLists) = (UndoManager(), true)
        desktop.drag(left, at: inRow(0)).move(to: right).drop()
        try await desktop.settle()
        #expect(left.undoManager?.canUndo == false)
        right.undoManager?.undo()
        #expect(left.text == "AB" && right.text == "X")
        right.undoManager?.redo()
        #expect(left.text == "B" && right.text == "XA")
        left.editor.items = ["Z"]
        #expect(right.undoManager?.canUndo == false)
    }

    @Test func aReorderIsUndoneRightlyAfterAnEarlierDropHasArrived() async throws {
        let (list, held) = (desktop.list("ABCD"), desktop.heldItem())
        try await desktop.dragFromAnotherApp([held.provider]).move(to: list, at: inRow(0)).drop()
        try await desktop.settle()
        desktop.drag(list, at: inRow(3)).move(to: list, at: inRow(4)).drop()
        held.finish(with: "p")
        try await desktop.settle()
        #expect(list.text == "pABDC")
        desktop.type(.letter("z"), control: true)
        #expect(list.text == "pABCD")
    }

    @Test func whatHasLoadedDoesNotLandAfterTheUndo() async throws {
        let (table, held) = (Rows("A", on: desktop), desktop.heldItem())
        var landed: [String]?
        table.perform = { $0.session.loadObjects(ofClass: String.self) { landed = $0 } }
        try await desktop.dragFromAnotherApp([ItemProvider(object: "fast"), held.provider]).move(to: table).drop()
        try await desktop.settle()
        desktop.type(.letter("z"), control: true)
        try await desktop.wait { landed != nil }
        #expect(landed == [])
    }

    @Test func aMoveIsNotHalfUndoneWhenItsSourceStartsAfreshOrIsGone() async throws {
        let right = desktop.list("X", x: 400)
        right.editor.movesFromOtherLists = true
        for startsAfresh in [true, false] {
            weak let left = desktop.list("BA")
            if startsAfresh { left?.editor.onChange = { _ in left?.editor.items = ["Z"] } }
            desktop.drag(desktop.window, at: inRow(0)).move(to: right).drop()
            try await desktop.settle()
            #expect(right.undoManager?.canUndo == !startsAfresh)
            left?.removeFromSuperview()
            try await desktop.wait { right.undoManager?.canUndo == false }
        }
        #expect(right.text == "XBB")
    }
}
