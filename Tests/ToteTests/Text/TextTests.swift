import Testing
import ToteTesting

private class Editor: TextDragDelegate, TextDropDelegate {
    let log = Log()
    var items: (TextDragRequest) -> [DragItem] = { $0.suggestedItems }
    var editability = TextDropEditability.no
    var adjust: (TextDropProposal) -> Void = { _ in }

    func textDraggableView(_: any View & TextDraggable, itemsForDrag request: TextDragRequest) -> [DragItem] {
        items(request)
    }
    func textDraggableView(
        _: any View & TextDraggable, willAnimateLiftWith animator: any DragAnimating, session: any DragSession
    ) { log.add("lift") }
    func textDraggableView(_: any View & TextDraggable, dragSessionWillBegin session: any DragSession) {
        log.add("begin")
    }
    func textDraggableView(
        _: any View & TextDraggable, dragSessionDidEnd session: any DragSession, with operation: DropOperation
    ) { log.add("ended \(operation)") }
    func textDroppableView(_: any View & TextDroppable, willBecomeEditableForDrop drop: TextDropRequest)
        -> TextDropEditability
    { editability }
    func textDroppableView(_: any View & TextDroppable, dropSessionDidEnter session: any DropSession) {
        log.add("enter")
    }
    func textDroppableView(_: any View & TextDroppable, dropSessionDidUpdate session: any DropSession) {
        log.add("update")
    }
    func textDroppableView(_: any View & TextDroppable, dropSessionDidExit session: any DropSession) { log.add("exit") }
    func textDroppableView(_: any View & TextDroppable, dropSessionDidEnd session: any DropSession) { log.add("end") }

    func textDroppableView(_ view: any View & TextDroppable, proposalForDrop drop: TextDropRequest) -> TextDropProposal
    {
        log.add("propose \(view.offset(from: view.beginningOfDocument, to: drop.dropPosition)) \(drop.isSameView)")
        adjust(drop.suggestedProposal)
        return drop.suggestedProposal
    }

    func textDroppableView(
        _: any View & TextDroppable, previewForDroppingAllItemsWithDefault preview: TargetedDragPreview
    ) -> TargetedDragPreview? {
        log.add("preview")
        return preview
    }
}

private final class Performer: TextDropDelegate {
    var count = 0

    func textDroppableView(_: any View & TextDroppable, willPerformDrop drop: TextDropRequest) { count += 1 }

    func textDroppableView(_: any View & TextDroppable, proposalForDrop drop: TextDropRequest) -> TextDropProposal {
        drop.suggestedProposal.dropPerformer = .delegate
        return drop.suggestedProposal
    }
}

/// Before a character of the first line.
private func column(_ index: CGFloat) -> CGPoint { point(index * 10 + 1, 10) }

@Suite @MainActor struct TextTests {
    private let editor = Editor()
    let desktop = TestDesktop(), view = TextView(frame: rect(0, 0, 400, 100)),
        field = TextField(frame: rect(0, 200, 400, 30))

    init() {
        desktop.window.addSubview(view)
        desktop.window.addSubview(field)
        view.text = "one two three"
    }

    func select(_ range: Range<Int>, in control: TextControl) {
        let ends = [range.lowerBound, range.upperBound].compactMap {
            control.position(from: control.beginningOfDocument, offset: $0)
        }
        control.selectedTextRange = control.textRange(from: ends[0], to: ends[1])
    }

    @discardableResult func dragOne() -> TestDrag {
        select(0..<4, in: view)
        return desktop.drag(view, at: column(1))
    }

    @Test func draggedTextIsVeiledUntilItIsHome() {
        let drag = dragOne().move(by: point(500, 0))
        #expect(desktop.window.marks.values.flatMap { $0.veiledRects() }.map(\.width) == [40])
        drag.cancel()
        desktop.finishAnimations()
        #expect(desktop.window.marks.isEmpty)
    }

    @Test func textMovesWithinAControlAtACaretAndUndoes() async throws {
        let drag = dragOne().move(to: view, at: column(8))
        #expect(
            desktop.window.marks.values.compactMap(\.rect?.minX) == [80] && view.isTextDragActive
                && view.isTextDropActive)
        #expect(
            drag.drop() == .move && view.text == "two one three" && view.selectedTextRange.flatMap(view.text) == "one "
                && desktop.window.marks.isEmpty)
        desktop.type(.letter("z"), control: true)
        #expect(view.text == "one two three")
        desktop.type(.letter("z"), control: true, shift: true)
        #expect(view.text == "two one three")
    }

    @Test func textIsCopiedElsewhereAndOnlyTheSelectionDrags() async throws {
        #expect(dragOne().move(to: field).drop() == .copy)
        try await desktop.settle()
        #expect(field.text == "one " && view.text == "one two three")
        #expect(
            desktop.drag(view, at: column(9)).session == nil
                && dragOne().move(to: view, at: column(2)).drop() == .cancel)
    }

    @Test func theDelegateSeesTheRequestAndCanBlock() async throws {
        view.textDragDelegate = editor
        editor.items = { [view] request in
            #expect(view.text(in: request.dragRange) == "one " && request.isSelected && request.existingItems.isEmpty)
            return request.suggestedItems
        }
        dragOne().move(to: field).drop()
        try await desktop.settle()
        #expect(editor.log.take() == ["lift", "begin", "ended copy"])
        editor.items = { _ in [] }
        #expect(dragOne().session == nil)
    }

    @Test(arguments: [(TextDropEditability.no, "", false), (.temporary, "x", false), (.yes, "x", true)])
    func aReadOnlyControlAsksWhetherToTakeADrop(answer: TextDropEditability, text: String, isEditable: Bool)
        async throws
    {
        (field.isEditable, field.textDropDelegate, editor.editability) = (false, editor, answer)
        try await desktop.foreign("x").move(to: field).drop()
        try await desktop.settle()
        #expect(field.text == text && field.isEditable == isEditable)
    }

    @Test func theProposalIsAskedWhenThePositionChanges() async throws {
        view.textDropDelegate = editor
        try await desktop.foreign("x").move(to: view, at: column(2)).move(to: view, at: point(23, 10)).move(
            to: view, at: column(3)
        ).cancel()
        #expect(
            editor.log.take() == [
                "enter", "propose 2 false", "update", "update", "propose 3 false", "update", "exit", "end",
            ])
        dragOne()
        #expect(editor.log.take().contains("propose 2 true"))
    }

    @Test(arguments: [
        (TextDropProposal.Action.insert, "xone two three"), (.replaceSelection, "one x three"), (.replaceAll, "x"),
    ])
    func theActionSaysWhatIsReplaced(action: TextDropProposal.Action, text: String) async throws {
        (view.textDropDelegate, editor.adjust) = (editor, { $0.dropAction = action })
        select(4..<7, in: view)
        try await desktop.foreign("x").move(to: view, at: column(0)).drop()
        try await desktop.settle()
        #expect(view.text == text && TextDropProposal(operation: .copy).isPrecise)
    }

    @Test(arguments: [TextDropProposal.ProgressMode.system, .custom]) func theSystemShowsProgressUnlessTheAppDoes(
        mode: TextDropProposal.ProgressMode
    ) async throws {
        (view.textDropDelegate, editor.adjust) = (editor, { $0.dropProgressMode = mode })
        try await desktop.dragFromAnotherApp([desktop.heldItem().provider]).move(to: view).drop()
        desktop.advance(by: 1)
        #expect((desktop.shownProgress != nil) == (mode == .system))
    }

    @Test(arguments: [(true, "two threeone "), (false, "two threeloaded")]) func fastOperationsLoadNothing(
        isFast: Bool, text: String
    ) async throws {
        (view.textDragDelegate, view.textDropDelegate) = (editor, editor)
        (editor.items, editor.adjust) = ({ _ in [.text("loaded")] }, { $0.useFastSameViewOperations = isFast })
        dragOne().move(to: view, at: column(13)).drop()
        try await desktop.settle()
        #expect(view.text == text)
    }

    @Test func theDelegatePerformsOnlyIfItHasTheMethod() async throws {
        let performer = Performer()
        (field.textDropDelegate, view.textDropDelegate, editor.adjust) = (
            performer, editor, { $0.dropPerformer = .delegate }
        )
        for control in [field, view] { try await desktop.foreign("x").move(to: control, at: column(0)).drop() }
        try await desktop.settle()
        #expect(performer.count == 1 && field.text == "" && view.text == "xone two three")
    }

    @Test func allItemsLandInOrderAsOneRangeWithOnePreview() async throws {
        view.textDropDelegate = editor
        for control in [view, field] { try await desktop.foreign("a", "b").move(to: control, at: column(0)).drop() }
        try await desktop.settle()
        #expect(
            view.selectedTextRange.flatMap(view.text) == "a\nb" && field.text == "a b"
                && editor.log.take().count { $0 == "preview" } == 1)
    }

    @Test func stylesSurviveWhereTheyCanBeShown() async throws {
        view.text = ""
        for control in [view, field] {
            try await desktop.dragFromAnotherApp(formats: [
                "text/html": Data("<b>a</b><i>b</i><a href='https://c.example'>c</a>".utf8),
                "UTF8_STRING": Data("abc".utf8),
            ]).move(to: control).drop()
        }
        try await desktop.settle()
        let runs = Array(view.attributedText.runs)
        #expect(
            runs.count == 3 && runs[0].isBold == true && runs[1].isItalic == true && runs[2].link?.host() == "c.example"
                && field.text == "abc")
    }

    @Test func offsetsAreRightWithEmojiAndCombiningMarks() {
        view.text = "👩‍🚀e\u{301}ab"
        select(5..<7, in: view)
        desktop.drag(view, at: column(1)).move(to: view, at: column(3)).drop()
        #expect(view.text == "👩‍🚀ae\u{301}b" && view.position(from: view.beginningOfDocument, offset: 1) == nil)
    }

    @Test func aPasswordGivesNothingAway() async throws {
        (field.text, field.isSecureTextEntry, desktop.focus) = ("secret", true, field)
        select(0..<6, in: field)
        #expect(desktop.drag(field, at: column(2)).session == nil && !field.copyItems())
        desktop.type(.letter("d"), control: true)
        #expect(desktop.announcements.isEmpty)
    }

    @Test(arguments: [("!two one three", "!one two three"), ("two oXe three", "two oXe three")])
    func undoingAMoveKeepsWhatWasTypedSince(typed: String, undone: String) {
        dragOne().move(to: view, at: column(8)).drop()
        view.text = typed
        desktop.type(.letter("z"), control: true)
        #expect(view.text == undone)
    }
}
