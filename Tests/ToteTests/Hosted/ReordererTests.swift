import Testing
import ToteTestSupport
import ToteTesting

@Suite @MainActor struct ReordererTests {
    let desktop = TestDesktop()

    private func runFrames(of lists: ToolkitList..., count: Int = 70) {
        for _ in 0..<count {
            desktop.advance(by: 1 / 60)
            for list in lists { list.layOut() }
        }
    }

    private func carry(_ letter: Character, of list: ToolkitList, to other: Character, of target: ToolkitList? = nil)
        -> TestDrag
    {
        let target = target ?? list
        let drag = desktop.drag(list.view, at: list.middle(of: letter))
        drag.move(to: target.view, at: target.middle(of: other))
        runFrames(of: list, target)
        return drag
    }

    private func undo() { desktop.type(.letter("z"), control: true) }

    @Test func rowsSlideAsideStayPutThroughTheDropAndAreThenLeftAlone() {
        let list = ToolkitList("ABCD", on: desktop)
        let drag = desktop.drag(list.view, at: list.middle(of: "A")).move(to: list.view, at: list.middle(of: "C"))
        runFrames(of: list, count: 4)
        #expect((-39 ... -1).contains(list.poses[1].offset.y))
        runFrames(of: list)
        #expect(list.poses.dropFirst().map(\.offset.y) == [-40, -40, 0])
        #expect(list.poses[0].alpha < 0.01)

        drag.drop()
        runFrames(of: list, count: 1)
        #expect(list.text == "BCAD")
        #expect([0, 1, 3].allSatisfy { list.poses[$0].offset == .zero && list.poses[$0].alpha == 1 })
        #expect(list.poses[2].alpha < 0.01)
        #expect(desktop.window.sprites.map(\.goal.center) == [list.middle(of: "A")])
        runFrames(of: list)
        #expect(list.afterLayout == nil)
        #expect(list.focused == "A")
    }

    @Test func anUndoneRowSlidesBackFromWhereItStood() {
        let list = ToolkitList("ABCD", on: desktop)
        carry("A", of: list, to: "C").drop()
        runFrames(of: list)
        undo()
        list.layOut()
        #expect(list.text == "ABCD")
        #expect(list.poses.map(\.offset.y) == [80, -40, -40, 0])
    }

    @Test func aSelectionLeavesOneGapAndItsOtherRowsDimmed() {
        let list = ToolkitList("ABCDE", on: desktop)
        list.selected = ["A", "C"]
        desktop.isControlHeld = true
        let drag = carry("C", of: list, to: "D")
        #expect(list.poses[0].alpha == View.dimmedAlpha)
        #expect(list.poses[3].offset.y == -40)
        #expect(drag.drop() == .move)
        #expect(list.text == "BDACE")
        #expect(list.selected == ["A", "C"])
    }

    @Test func aDropInARowsOwnPlaceIsNoStepEvenUnderAFilter() {
        let list = ToolkitList("AxByC", on: desktop)
        list.isShown = \.isUppercase
        carry("B", of: list, to: "B").drop()
        runFrames(of: list)
        #expect(list.text == "AxByC")
        #expect(desktop.window.undoManager?.canUndo == false)
    }

    @Test func undoFindsItsItemsAfterTheAppHasChangedTheListAndTheFilter() {
        let list = ToolkitList("ABCDE", on: desktop)
        list.selected = ["B", "D"]
        carry("D", of: list, to: "E").drop()
        runFrames(of: list)
        #expect(list.text == "ACEBD")
        list.letters = Array("XAYEBD")
        list.isShown = { $0 != "B" }
        undo()
        // B goes back after A. D's neighbour is gone, so it goes after two others, as it stood.
        #expect(list.text == "XABDYE")
    }

    @Test func aCarriedRowThatIsRemovedAndPutBackIsStillCarried() {
        let list = ToolkitList("ABCD", on: desktop)
        let drag = carry("A", of: list, to: "C")
        list.letters = Array("BCD")
        runFrames(of: list)
        #expect(drag.operation == .cancel)
        list.letters = Array("BCDA")
        runFrames(of: list)
        #expect(drag.drop() == .move)
        #expect(list.text == "BCAD")
    }

    @Test func aChangeThatTheUserHasNotSeenYetDoesNotMoveTheDrop() {
        let list = ToolkitList("ABCD", on: desktop)
        let drag = carry("A", of: list, to: "C")
        list.letters.insert(contentsOf: "XY", at: 0)
        drag.drop()
        #expect(list.text == "XYBCAD")
    }

    @Test func onlyAListOfTheSameGroupGrowsAndTakesARow() {
        let (home, partner) = (
            ToolkitList("AB", on: desktop, group: "g"), ToolkitList("XY", on: desktop, x: 250, group: "g")
        )
        let stranger = ToolkitList("Z", on: desktop, x: 500, group: "other")
        let drag = carry("A", of: home, to: "Z", of: stranger)
        #expect(drag.operation == .cancel)
        drag.move(to: partner.view, at: partner.middle(of: "Y"))
        runFrames(of: home, partner)
        #expect(partner.growth == 40)
        #expect(home.poses.map(\.alpha) == [View.dimmedAlpha, 1])
        drag.drop()
        #expect([home.text, partner.text] == ["B", "XAY"])
        #expect(partner.growth == 0)
        runFrames(of: home, partner)
        home.reorderer.detach()
        undo()
        #expect(partner.text == "XAY")
    }

    @Test func anEmptyListMarksItsGapUntilItIsDetached() {
        let home = ToolkitList("AB", on: desktop, group: "g")
        let empty = ToolkitList("", on: desktop, x: 250, group: "g")
        _ = carry("A", of: home, to: " ", of: empty)
        #expect(desktop.window.marks.values.map(\.rect) == [CGRect(x: 0, y: 0, width: 200, height: 40)])
        empty.reorderer.detach()
        #expect(desktop.window.marks.isEmpty)
    }

    @Test func undoTellsEqualItemsApart() {
        let list = ToolkitList("xAAy", on: desktop)
        carry("y", of: list, to: "x").drop()
        runFrames(of: list)
        undo()
        #expect(list.text == "xAAy")
    }

    @Test func theRightRowMovesAlthoughTheAppRemovesOneOnHearingOfTheSelection() {
        let list = ToolkitList("xABC", on: desktop)
        list.selected = ["C"]
        list.onSelection = { [unowned list] in list.letters.removeAll { $0 == "x" } }
        carry("C", of: list, to: "A").drop()
        #expect(list.text == "CAB")
    }

    @Test func undoingAMoveThatTheAppNeverMadeMovesNothingElse() {
        let home = ToolkitList("AB", on: desktop, group: "g")
        let partner = ToolkitList("XY", on: desktop, x: 250, group: "g")
        var changes = 0
        partner.reorderer.onChange = { changes += 1 }
        partner.ignoresMoves = true
        carry("A", of: home, to: "X", of: partner).drop()
        runFrames(of: home, partner)
        undo()
        #expect([home.text, partner.text] == ["AB", "XY"])
        #expect(changes == 0)
    }

    @Test func inASortedListTheArrowsSayOnceWhyTheyDoNothing() {
        let list = ToolkitList("ABC", on: desktop)
        (list.isSorted, list.focused, desktop.focus) = (true, "B", list.view)
        desktop.type(.letter("d"), control: true)
        desktop.type(.down, .down, .enter)
        #expect(desktop.shownErrors.count == 1)
    }

    @Test func aSortedListForbidsTheDropAndSaysWhy() {
        let list = ToolkitList("ABC", on: desktop)
        list.isSorted = true
        let drag = carry("A", of: list, to: "C")
        #expect(list.poses.allSatisfy { $0.offset == .zero })
        #expect(drag.drop() == .forbidden)
        #expect(desktop.shownErrors == ["This list is sorted, so its order can’t be changed by dragging."])
    }

    @Test func theKeysSayEachPlaceAndCopyNothing() {
        let (list, other) = (
            ToolkitList("ABC", on: desktop, group: "g"), ToolkitList("X", on: desktop, x: 250, group: "g")
        )
        (list.focused, desktop.focus) = ("B", list.view)
        #expect(!list.view.copyItems())
        desktop.type(.letter("d"), control: true)
        desktop.type(.down, .down, .home, .tab, .down, .enter)
        #expect(
            desktop.announcements.dropFirst() == [
                "List, position 3 of 3", "List, position 3 of 3", "List, position 1 of 3",
                "List with X, position 1 of 2", "List with X, position 2 of 2", "Moved B to position 2 of 2",
            ])
        #expect([list.text, other.text] == ["AC", "XB"])
    }

    @Test func anAppsOwnHistoryMayUndoStepsInAnyOrderButEachOnlyOnce() {
        let list = ToolkitList("ABCDE", on: desktop)
        var steps: [ReorderStep] = []
        list.reorderer.onStep = { steps.append($0) }
        for (letter, target) in [("A", "B"), ("E", "D")] as [(Character, Character)] {
            carry(letter, of: list, to: target).drop()
            runFrames(of: list)
        }
        #expect(desktop.window.undoManager?.canUndo == false)
        #expect([steps[0].redo(), steps[0].undo(), steps[0].undo()] == [false, true, false])
        #expect(list.text == "ABCED")
        #expect(steps[0].redo())
        #expect(list.text == "BACED")
    }

    @Test func anyRunOfDropsBetweenTwoListsUndoesAndRedoesExactly() {
        var random = SeededRandom(7)
        let lists = [
            ToolkitList("ABCDEF", on: desktop, group: "g"), ToolkitList("UVWXYZ", on: desktop, x: 250, group: "g"),
        ]
        var history = [lists.map(\.text)]
        for _ in 1...25 {
            let (source, target) = (
                lists[Int.random(in: 0...1, using: &random)], lists[Int.random(in: 0...1, using: &random)]
            )
            guard let letter = source.letters.randomElement(using: &random) else { continue }
            source.selected = Set(source.letters.filter { _ in Bool.random(using: &random) })
            carry(letter, of: source, to: target.letters.randomElement(using: &random) ?? " ", of: target).drop()
            runFrames(of: lists[0], lists[1])
            if lists.map(\.text) != history.last { history.append(lists.map(\.text)) }
        }
        #expect(history.count > 12)
        for earlier in history.dropLast().reversed() {
            undo()
            #expect(lists.map(\.text) == earlier)
        }
        for later in history.dropFirst() {
            desktop.type(.letter("z"), control: true, shift: true)
            #expect(lists.map(\.text) == later)
        }
    }
}
