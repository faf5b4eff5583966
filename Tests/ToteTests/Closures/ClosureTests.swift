import Testing
import ToteTesting

@Suite @MainActor struct ClosureTests {
    let desktop = TestDesktop()
    let card = View(frame: rect(0, 0, 50, 50)), tray = View(frame: rect(400, 0, 100, 100)), log = Log()

    init() {
        desktop.window.addSubview(card)
        desktop.window.addSubview(tray)
    }

    func take(_ isTaken: Bool = true) {
        tray.dropDestination(for: String.self) { [log] texts, point in
            log.add("\(texts.joined()) at \(point.x)")
            return isTaken
        }
    }

    @Test func aPayloadIsLazyAndADestinationGetsValuesAPointAndItsState() async throws {
        var text = "early"
        let preview = View(frame: rect(0, 0, 9, 9))
        card.draggable(text) { preview }
        tray.dropDestination(for: String.self) { [log] texts, point in
            log.add("\(texts) at \(point.x)")
            return true
        } isTargeted: { [log] in
            log.add("\($0)")
        }
        text = "late"
        let drag = desktop.drag(card).move(to: tray)
        #expect(drag.drag?.pile.sprites.contains { $0.view === preview } == true)
        drag.drop()
        try await desktop.settle()
        #expect(log.take() == ["true", "false", "[\"late\"] at 50.0"])
        #expect(
            try await desktop.dragFromAnotherApp([ItemProvider(object: Color.black)]).move(to: tray).drop() == .cancel)
    }

    @Test func onMoveGivesAnOffsetFromBeforeTheRemoval() {
        let list = desktop.list("ABCD")
        list.editor.onMove = { [log] in log.add("\(Array($0)) to \($1)") }
        desktop.drag(list, at: inRow(0)).move(to: list, at: inRow(2)).drop()
        #expect(log.take() == ["[0] to 3"] && list.text == "BCAD")
    }

    @Test func aContainerTurnsTheSelectedIDsIntoPayloads() async throws {
        take()
        desktop.window.dragContainer { (ids: [Int]) in ids.map { "item\($0)" } }.dragContainerSelection([3, 1])
        for (id, expected) in [(1, "item3item1 at 50.0"), (2, "item2 at 50.0")] {
            desktop.drag(card.draggable(containerItemID: id)).move(to: tray).drop()
            try await desktop.settle()
            #expect(log.take() == [expected])
        }
    }

    @Test(arguments: [
        (DragConfiguration(), TransferOperation.move, TransferOperation.copy),
        (DragConfiguration(allowMove: true), .move, .move), (DragConfiguration(allowMove: true), .delete, .forbidden),
        (DragConfiguration(allowDelete: true), .delete, .delete),
    ])
    func theConfigurationsAgreeOnTheOperation(
        allowed: DragConfiguration, asked: TransferOperation, expected: TransferOperation
    ) async throws {
        var phases: [DragPhase] = []
        take()
        card.draggable("x").dragConfiguration(allowed).onDragSessionUpdated { phases.append($0) }
        desktop.drag(card).move(to: tray.dropConfiguration { _ in asked }).drop()
        try await desktop.settle()
        #expect(phases.contains(.ended(expected)))
    }

    @Test(arguments: [true, false]) func phasesComeInOrderAndAMoveThatIsNotTakenIsACancel(isTaken: Bool) async throws {
        var (dragPhases, dropPhases): ([DragPhase], [DropPhase]) = ([], [])
        take(isTaken)
        card.draggable("x").dragConfiguration(DragConfiguration(allowMove: true)).onDragSessionUpdated {
            if dragPhases.last != $0 { dragPhases.append($0) }
        }
        tray.dropConfiguration { _ in .move }.onDropSessionUpdated { dropPhases.append($0) }
        desktop.drag(card).move(to: tray).move(to: card).move(to: tray).drop()
        try await desktop.settle()
        #expect(
            dragPhases == [.initial, .active, .ending(.move)]
                + (isTaken ? [.ended(.move), .dataTransferCompleted] : [.ended(.cancel)]))
        #expect(
            dropPhases == [.entering, .active, .exiting, .entering, .active, .ended(.move)]
                + (isTaken ? [.dataTransferCompleted] : []))
    }

    @Test func aSecondDestinationForATypeReplacesTheFirst() async throws {
        take()
        tray.dropDestination(for: String.self) { [log] _, _ in
            log.add("second")
            return true
        }
        desktop.drag(card.draggable("x")).move(to: tray).drop()
        try await desktop.settle()
        #expect(log.take() == ["second"])
    }

    @Test func aMoveThatIsOnlyPartlyTakenIsACopy() async throws {
        var phases: [DragPhase] = []
        let (swatch, allowed) = (View(frame: rect(0, 100, 50, 50)), DragConfiguration(allowMove: true))
        desktop.window.addSubview(swatch.draggable(Image(data: Data(), contentType: .png)).dragConfiguration(allowed))
        card.draggable("x").dragConfiguration(allowed).onDragSessionUpdated { phases.append($0) }
        tray.dropDestination(for: Image.self) { _, _ in false }.dropConfiguration { _ in .move }
        take()
        let drag = desktop.drag(card, with: .finger)
        desktop.tap(swatch)
        #expect(drag.move(to: tray).drop() == .move)
        try await desktop.settle()
        #expect(phases.contains(.ended(.copy)) && !phases.contains(.ended(.move)))
    }

    @Test func aContainerHearsOfAMoveAlthoughTheCardIsGone() async throws {
        var phases: [DragPhase] = []
        take()
        desktop.window.dragContainer { (ids: [Int]) in ids.map(String.init) }
            .dragConfiguration(DragConfiguration(allowMove: true)).onDragSessionUpdated { phases.append($0) }
        desktop.window.addSubview(View(frame: rect(0, 100, 50, 50)).draggable(containerItemID: 1))
        let drag = desktop.drag(desktop.window, at: point(25, 125))
        desktop.window.subviews.last?.removeFromSuperview()
        drag.move(to: tray.dropConfiguration { _ in .move }).drop()
        try await desktop.settle()
        #expect(phases.contains(.ended(.move)))
    }

    @Test func everySourceMustAllowADeletion() {
        let kept = View(frame: rect(0, 100, 50, 50)).draggable("kept")
        desktop.window.addSubview(kept)
        take()
        card.draggable("x").dragConfiguration(DragConfiguration(allowDelete: true))
        let drag = desktop.drag(card, with: .finger).move(to: tray.dropConfiguration { _ in .delete })
        #expect(drag.operation == .move)
        desktop.tap(kept)
        #expect(drag.operation == .forbidden)
    }

    @Test func aListGivesUpItsRowsOnlyIfItAllowsThat() async throws {
        let list = desktop.list("AB")
        take()
        tray.dropConfiguration { _ in .delete }
        for (isAllowed, expected) in [(false, "AB"), (true, "B")] {
            if isAllowed { list.dragConfiguration(DragConfiguration(allowDelete: true)) }
            #expect(desktop.drag(list, at: inRow(0)).move(to: tray).drop() == (isAllowed ? .move : .forbidden))
            try await desktop.settle()
            #expect(list.text == expected)
        }
        desktop.type(.letter("z"), control: true)
        #expect(list.text == "AB")
    }
}
