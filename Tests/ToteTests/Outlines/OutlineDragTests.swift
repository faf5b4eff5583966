import Testing
import ToteTesting

@Suite @MainActor struct OutlineDragTests {
    let desktop = TestDesktop()

    @Test(arguments: [false, true]) func theDistanceAlongTheRowChoosesAValidDepth(isRightToLeft: Bool) {
        let outline = desktop.outline("A", " B", "  c", "d", "e")
        outline.isRightToLeft = isRightToLeft
        let inward = isRightToLeft ? -1 : 1
        let drag = desktop.drag(outline, at: inRow(4))
        for (levels, shown) in [(-2, "e"), (0, "e"), (1, " e"), (2, "  e"), (5, "  e")] {
            drag.move(to: outline, at: above(3, levels: levels * inward))
            #expect(outline.shownOutline == ["A", " B", "  c", shown, "d"])
        }
        drag.move(to: outline, at: above(3, levels: inward)).drop()
        #expect(outline.lines == ["A", " B", "  c", " e", "d"])
    }

    @Test(arguments: [false, true]) func theGapForAForeignItemIsIndented(isRightToLeft: Bool) async throws {
        let outline = desktop.outline("A", " b", "c")
        outline.isRightToLeft = isRightToLeft
        outline.editor.dropBetweenElements(for: String.self) { Twig($0) }
        try await desktop.foreign("x").move(to: outline, at: above(2))
        outline.layoutIfNeeded()
        let gap = try #require(outline.shownViews.first { $0 is ListGapView })
        #expect(gap.frame == rect(isRightToLeft ? 0 : 20, 80, 280, 40))
    }

    @Test(arguments: [5, 150, 290] as [CGFloat]) func liftingAndDroppingInPlaceChangesNothing(x: CGFloat) {
        let outline = desktop.outline("A", " B", "  C", " D", "  e", "f")
        let before = outline.lines
        for row in before.indices {
            desktop.drag(outline, at: point(x, inRow(row).y)).drop()
            desktop.finishAnimations()
            #expect(outline.shownOutline == before)
        }
        #expect(outline.undoManager?.canUndo == false)
    }

    @Test func aParentStaysPutAlthoughFoldingScrollsTheListUnderThePointer() {
        let roots = (0..<20).map { Twig("r\($0)") }
        let outline = desktop.outline(roots + [Twig("A", children: (0..<5).map { Twig("c\($0)") })])
        let before = outline.lines
        outline.contentOffset.y = 10_000
        desktop.drag(outline, at: inRow(20)).drop()
        #expect(outline.lines == before)
    }

    @Test func aRowsMiddleTakesTheDropOnlyIfItCanHaveChildren() {
        let outline = desktop.outline("a", "B", " c", "d")
        let drag = desktop.drag(outline, at: inRow(3)).move(to: outline, at: inRow(0))
        #expect(outline.shownOutline == ["d", "a", "B", " c"])
        drag.move(to: outline, at: inRow(1))
        #expect(outline.cellForRow(at: row(1))?.isHighlighted == true)
        drag.drop()
        #expect(outline.lines == ["a", "B", " c", " d"])
    }

    @Test func aDraggedParentFoldsItsChildrenAwayAndGetsThemBack() {
        let outline = desktop.outline("A", " B", "  c", "d")
        outline.editor.select("c")
        let drag = desktop.drag(outline, at: inRow(0))
        #expect(outline.shownOutline == ["A", "d"])
        #expect(outline.editor.isExpanded("A"))
        drag.cancel()
        desktop.finishAnimations()
        #expect(outline.shownOutline == ["A", " B", "  c", "d"])
        #expect(outline.editor.selectedItems.map(\.id) == ["c"])

        desktop.drag(outline, at: inRow(0)).move(to: outline, at: above(2)).drop()
        #expect(outline.shownOutline == ["d", "A", " B", "  c"])
    }

    @Test func aSelectedChildGoesAlongWithItsParentInOneStepOfUndo() {
        let outline = desktop.outline("A", " b", "c", "D", "e")
        outline.selectLetters(at: [0, 1, 4])
        let drag = desktop.drag(outline, at: inRow(1))
        #expect(drag.session?.items.count == 2)
        drag.move(to: outline, at: inRow(2)).drop()
        desktop.finishAnimations()
        #expect(outline.shownOutline == ["c", "D", " A", "  b", " e"])
        outline.undoManager?.undo()
        #expect(outline.lines == ["A", " b", "c", "D", "e"])
        outline.undoManager?.redo()
        #expect(outline.lines == ["c", "D", " A", "  b", " e"])
    }

    @Test func aSyncThatPutsTheTargetInsideTheDraggedItemMakesNoCycle() {
        let outline = desktop.outline("A", "B", "c")
        let drag = desktop.drag(outline, at: inRow(0)).move(to: outline, at: inRow(1))
        outline.editor.items = [Twig](lines: ["A", " B", "c"])
        drag.drop()
        #expect(outline.shownOutline == ["c", "A", " B"])
    }

    @Test func aDragGoesOnAlthoughASyncHidesItsRow() {
        let outline = desktop.outline("A", " b", "c", "d")
        outline.editor.collapse("A")
        let drag = desktop.drag(outline, at: inRow(2))
        outline.editor.items = [Twig](lines: ["A", " b", " d", "c"])
        #expect(drag.move(to: outline, at: above(0)).drop() == .move)
        #expect(outline.lines == ["d", "A", " b", "c"])
    }

    @Test(arguments: [false, true]) func aParentThatSprangOpenStaysSoOnlyIfTheDropGoesInside(isSpringLoaded: Bool) {
        let outline = desktop.outline("A", " b", "C", " d", "e")
        outline.isSpringLoaded = isSpringLoaded
        outline.editor.collapse("A")
        outline.editor.collapse("C")
        let drag = desktop.drag(outline, at: inRow(2)).move(to: outline, at: inRow(1))
        desktop.advance(by: 0.5)
        #expect(outline.shownOutline == ["A", "C", "e"])
        desktop.advance(by: 0.6)
        drag.move(to: outline, at: inRow(0))
        desktop.advance(by: 1.1)
        #expect(outline.shownOutline == ["A", " b", "C", " d", "e"])
        #expect(outline.editor.selectedItems.isEmpty)
        drag.move(to: outline, at: above(1)).drop()
        desktop.finishAnimations()
        #expect(outline.shownOutline == ["A", " e", " b", "C"])
    }

    @Test(arguments: [false, true]) func theSideArrowsExpandCollapseAndGoToTheParent(isRightToLeft: Bool) {
        let outline = desktop.outline("A", " b", "c")
        outline.isRightToLeft = isRightToLeft
        let inward: TestKey = isRightToLeft ? .left : .right
        let outward: TestKey = isRightToLeft ? .right : .left
        var chosen: [String] = []
        outline.editor.onSelect = { chosen.append($0.id) }
        desktop.focus = outline
        desktop.type(inward, inward, outward, outward)
        #expect(chosen == ["b", "A"])
        #expect(outline.shownOutline == ["A", "c"])
        desktop.type(inward)
        #expect(outline.shownOutline == ["A", " b", "c"])
    }

    @Test func aKeyboardDragStopsAtGapsAndRowsAndSaysTheParent() {
        let outline = desktop.outline("A", " B", "  c", "d")
        outline.editor.select("d")
        desktop.focus = outline
        desktop.type(.space, .right, .right, .right, .left, .left, .up, .up, .up, .enter)
        let spoken = [
            "In A, position 2 of 2", "In B, position 2 of 2", "In B, position 2 of 2", "In A, position 2 of 2",
            "Outline, position 2 of 2", "In B, position 1 of 2", "Over B", "In A, position 1 of 2",
            "Moved d to position 1 of 2 in A",
        ]
        #expect(Array(desktop.announcements.dropFirst()) == spoken)
        #expect(outline.lines == ["A", " d", " B", "  c"])
    }

    @Test func aKeyboardDropIntoAClosedParentLeavesTheFocusOnIt() {
        let outline = desktop.outline("A", " b", "c", "d")
        outline.editor.collapse("A")
        outline.editor.select("c")
        desktop.focus = outline
        desktop.type(.space, .up, .enter)
        desktop.finishAnimations()
        #expect(outline.shownOutline == ["A", "d"])
        desktop.type(.right)
        #expect(outline.shownOutline == ["A", " b", " c", "d"])
    }
}
