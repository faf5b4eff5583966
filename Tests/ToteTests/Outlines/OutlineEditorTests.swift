import Testing
import ToteTesting

private struct Card: Reorderable {
    let id: String
}

private struct Note: Reorderable {
    let id: String
    var children: [Note] = []
}

@Suite @MainActor struct OutlineEditorTests {
    let desktop = TestDesktop()

    @Test func newItemsKeepExpansionSelectionAndUndo() {
        let outline = desktop.outline("A", " b", "C", " d", "e")
        outline.editor.collapse("C")
        outline.editor.select("b")
        desktop.drag(outline, at: inRow(3)).move(to: outline, at: above(1)).drop()
        desktop.finishAnimations()
        outline.editor.items = [Twig](lines: ["C", " d", "f", "A", " e", " b"])
        #expect(outline.shownOutline == ["C", "f", "A", " e", " b"])
        #expect(outline.editor.selectedItems.map(\.id) == ["b"])
        outline.undoManager?.undo()
        #expect(outline.lines == ["C", " d", "f", "A", " b", "e"])
    }

    @Test func undoingARemovalBringsBackTheBranchWithoutWhatASyncHasPutBack() {
        let outline = desktop.outline("A", " B", "  c", " d", "e")
        outline.editor.remove("A")
        outline.editor.sync(to: [Twig](lines: ["e", "d"]))
        outline.undoManager?.undo()
        #expect(outline.shownOutline == ["A", " B", "  c", "e", "d"])
        #expect(outline.lines == outline.shownOutline)
    }

    @Test func aBranchThatATrashTakesIsRemovedUntilUndo() async throws {
        let twigs = ["A", "B"].map { Note(id: $0, children: [Note(id: $0.lowercased())]) }
        let outline = ReorderableOutline(twigs, children: \.children) { $0.textLabel?.text = $1.id }
        outline.frame = rect(0, 0, 300, 400)
        outline.dragConfiguration(DragConfiguration(allowDelete: true))
        let trash = View(frame: rect(400, 0, 100, 100))
        trash.dropDestination(for: Note.self) { _, _ in true }.dropConfiguration { _ in .delete }
        for view in [outline, trash] { desktop.window.addSubview(view) }
        desktop.drag(outline, at: inRow(0)).move(to: trash).drop()
        try await desktop.settle()
        #expect(outline.editor.items.map(\.id) == ["B"])
        outline.undoManager?.undo()
        #expect(outline.editor.items.map(\.children.first?.id) == ["a", "b"])
    }

    @Test func aKeyboardDragsPreviewMovesWithItsDepth() throws {
        let outline = desktop.outline("A", " b", "c")
        desktop.click(try #require(outline.cellForRow(at: row(1))))
        desktop.type(.space)
        let drag = try #require(desktop.window.engine.keyboard.drag)
        let start = drag.location(in: outline)
        desktop.type(.left)
        #expect(drag.location(in: outline) == point(start.x - 20, start.y))
    }

    @Test func whatFillsAListBeforeItShowsIsNoStepOfUndo() {
        let outline = ReorderableOutline([Twig](), children: \.children) { _, _ in }
        let list = ReorderableList([Card]()) { _, _ in }
        outline.editor.append(Twig("A"), to: nil)
        list.editor.append(Card(id: "a"))
        for view in [outline, list] { desktop.window.addSubview(view) }
        #expect(desktop.window.undoManager?.canUndo == false)
    }

    @Test func undoingAnEditLeavesNewChildrenAlone() {
        let outline = desktop.outline("A", " b")
        var reports: [[Twig]] = []
        outline.editor.onChange = { reports.append($0) }
        outline.editor.update("A") { $0.note = "!" }
        #expect(outline.shownOutline == ["A!", " b"])
        outline.editor.items[0].children?.append(Twig("c"))
        outline.undoManager?.undo()
        #expect(outline.shownOutline == ["A", " b", " c"])
        #expect(reports.map(\.lines) == [["A", " b"], ["A", " b", " c"]])
    }

    @Test func aParentsCellShowsItsPresentChildren() {
        let twigs = [Twig](lines: ["A", " b", "C"])
        let outline = ReorderableOutline(twigs, children: \.children) { cell, twig in
            cell.textLabel?.text = "\(twig.id)\(twig.children?.count ?? 0)"
        }
        outline.frame = rect(0, 0, 300, 400)
        desktop.window.addSubview(outline)
        #expect(outline.shownNames == ["A1", "C0"])
        outline.editor.append(Twig("d"), to: "C")
        outline.editor.insert(contentsOf: [Twig("e")], at: 0, in: "A")
        #expect(outline.shownNames == ["A2", "C1"])
        #expect(outline.editor.parent(of: "e")?.children?.map(\.id) == ["e", "b"])
    }

    @Test func placeholdersFollowTheirParentAndItemsKeepTheirOrder() async throws {
        let outline = desktop.outline("A", " b", "c")
        outline.editor.dropBetweenElements(for: String.self) { Twig($0) }
        let held = [desktop.heldItem(), desktop.heldItem(), desktop.heldItem()]
        try await desktop.dragFromAnotherApp(held.map(\.provider)).move(to: outline, at: above(1)).drop()
        desktop.finishAnimations()
        #expect(outline.shownOutline == ["A", " Receiving…", " Receiving…", " Receiving…", " b", "c"])
        held[1].finish(with: "y")
        try await desktop.wait { outline.editor["y"] != nil }
        outline.editor.items.reverse()
        #expect(outline.shownOutline == ["c", "A", " Receiving…", " y", " Receiving…", " b"])
        outline.editor.collapse("A")
        #expect(outline.shownOutline == ["c", "A"])
        held[2].finish(with: "z")
        try await desktop.wait { outline.editor["z"] != nil }
        outline.editor.expand("A")
        #expect(outline.shownOutline == ["c", "A", " Receiving…", " y", " z", " b"])

        outline.undoManager?.undo()
        try await desktop.wait { held[0].wasCancelled }
        try await desktop.settle()
        #expect(outline.shownOutline == ["c", "A", " b"])
        outline.undoManager?.redo()
        #expect(outline.shownOutline == ["c", "A", " y", " z", " b"])
    }

    @Test func aDroppedElementWhoseIDIsTakenIsReportedAndLeftOut() async throws {
        let outline = desktop.outline("A", " b")
        var errors: [String] = []
        outline.editor.onError = { errors.append($0.localizedDescription) }
        outline.editor.dropBetweenElements(for: String.self) { Twig($0) }
        try await desktop.foreign("b", "c").move(to: outline, at: inRow(0)).drop()
        try await desktop.finishLoads()
        #expect(outline.shownOutline == ["A", " b", " c"])
        #expect(errors == ["The ids in an outline must all differ, but b would occur twice."])
    }

    @Test func aCardFromAListIsDroppedOnARowThatCanHaveNoChildren() async throws {
        let outline = desktop.outline("A", " b")
        outline.editor.dropOnElement(for: Card.self) { [unowned outline] twig, cards in
            outline.editor.update(twig.id, \.note) { $0 += cards.map(\.id).joined() }
        }
        let cards = ReorderableList([Card(id: "+")]) { $0.textLabel?.text = $1.id }
        cards.frame = rect(400, 0, 300, 400)
        desktop.window.addSubview(cards)
        desktop.drag(cards, at: inRow(0)).move(to: outline, at: above(1)).drop()
        try await desktop.finishLoads()
        #expect(outline.shownOutline == ["A", " b+"])
        outline.undoManager?.undo()
        #expect(outline.shownOutline == ["A", " b"])
    }

    @Test func aMoveAmongManyNodesReadsOnlyTheElementsThatShow() {
        @MainActor final class Counted: Reorderable {
            nonisolated let id: Int
            var children: [Counted] = []

            init(_ id: Int) { self.id = id }
        }
        var filled = 0
        let roots = (0..<100).map(Counted.init)
        for root in roots { root.children = (1...200).map { Counted(root.id + 100 * $0) } }
        let outline = ReorderableOutline(roots, children: \.children) { _, _ in filled += 1 }
        outline.editor.expandAll()
        outline.frame = rect(0, 0, 300, 400)
        outline.rowHeight = 40
        desktop.window.addSubview(outline)
        outline.scrollToRow(at: row(201 * 50 - 3), at: .top, animated: false)
        desktop.drag(outline, at: inRow(201 * 50 - 1)).move(to: outline, at: above(201 * 50 + 2)).drop()
        desktop.finishAnimations()
        #expect(roots[50].children.prefix(3).map(\.id) == [150, 20_049, 250])
        #expect(roots[49].children.count == 199)
        #expect(filled < 40)
    }
}
