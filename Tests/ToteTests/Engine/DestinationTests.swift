import Testing
import ToteTestSupport
import ToteTesting

private final class Silent: DropInteractionDelegate {}

private final class Patient: DropInteractionDelegate {
    var received: String?

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        DropProposal(operation: .copy)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        let provider = session.items[0].itemProvider
        if (try? await provider.loadObject(ofClass: URL.self)) == nil {
            received = try? await provider.loadObject(ofClass: String.self)
        }
    }
}

@Suite @MainActor struct DestinationTests {
    let scene = Scene()
    var desktop: TestDesktop { scene.desktop }
    var target: Target { scene.target }

    @Test func anInteractionThatCannotHandleIsHiddenUntilTheItemsChange() {
        (target.canHandle, scene.source.adds) = (false, true)
        desktop.drag(scene.source).move(to: target).move(by: point(1, 0))
        #expect(target.log.take() == ["canHandle"])
        target.canHandle = true
        desktop.tap(scene.source)
        #expect(target.log.take() == ["canHandle", "enter", "update"])
    }

    @Test func theDeepestViewIsHitAndACancelDoesNotBubble() {
        let inner = Target(rect(0, 0, 50, 50), log: target.log, prefix: "inner ")
        target.addSubview(inner)
        inner.proposal = DropProposal(operation: .cancel)
        let drag = scene.hover().move(to: inner)
        #expect(
            target.log.take() == ["inner canHandle", "exit", "inner enter", "inner update"] && drag.operation == .cancel
        )
        for change in [
            { inner.canHandle = false }, { (inner.canHandle, inner.isHidden) = (true, true) },
            { (inner.isHidden, inner.isUserInteractionEnabled) = (false, false) },
        ] {
            change()
            #expect(desktop.drag(scene.source).move(to: inner).operation == .copy)
        }
        #expect(!Label().isUserInteractionEnabled && !ImageView().isUserInteractionEnabled)
    }

    @Test func aHoverCallsTheDelegateInOrder() {
        desktop.drag(scene.source).move(to: target).move(by: point(1, 0)).move(to: scene.source).move(to: target)
        #expect(target.log.take() == ["canHandle", "enter", "update", "update", "exit", "enter", "update"])
    }

    @Test func withoutAnUpdateNothingIsAcceptedAndTheLastProposalDecides() {
        let (silent, view) = (Silent(), scene.add(View(frame: rect(0, 300, 50, 50))))
        view.addInteraction(DropInteraction(delegate: silent))
        #expect(desktop.drag(scene.source).move(to: view).drop() == .cancel)
        let drag = scene.hover()
        target.proposal = DropProposal(operation: .move)
        #expect(drag.move(by: point(1, 0)).drop() == .move)
        #expect([DropOperation.cancel, .forbidden, .copy, .move].map(\.rawValue) == [0, 1, 2, 3])
        withExtendedLifetime(silent) {}
    }

    @Test func aDropWithinOneAppCallsBothDelegatesInOrder() async throws {
        let scene = Scene(sharesLog: true)
        scene.source.makeItems = { [.text("a"), .text("b")] }
        scene.target.onEvent = { _ in #expect(isOnMainQueue) }
        scene.hover().drop()
        #expect(
            scene.source.log.take() == [
                "willEnd copy", "perform", "dropPreview", "dropPreview", "animateDrop", "animateDrop",
            ])
        try await scene.desktop.settle()
        #expect(scene.source.log.take() == ["conclude", "end", "didEnd copy", "didTransfer"])
    }

    @Test func aRefusedDropGetsOnlyTheEnd() async throws {
        target.proposal = DropProposal(operation: .forbidden)
        scene.hover().drop()
        try await desktop.settle()
        #expect(target.log.take() == ["end"])
    }

    @Test func everyInteractionThatWasEnteredGetsTheEnd() async throws {
        let other = scene.add(Target(rect(0, 300, 50, 50), log: Log()))
        scene.hover().move(to: other).drop()
        try await desktop.settle()
        #expect(target.log.take() == ["exit", "end"] && other.log.take().last == "end")
    }

    @Test func loadsFailOutsidePerformDrop() async throws {
        let drag = scene.hover()
        let provider = try #require(target.session?.items[0].itemProvider)
        await #expect(throws: ItemProviderError.self) { try await provider.loadObject(ofClass: String.self) }
        drag.drop()
        await #expect(throws: ItemProviderError.self) { try await provider.loadObject(ofClass: String.self) }
        try await desktop.settle()
        #expect(target.received == ["Hello"])
    }

    @Test func theAsyncFormHoldsTheDropOpenForAFallback() async throws {
        let (patient, view) = (Patient(), scene.add(View(frame: rect(0, 300, 50, 50))))
        view.addInteraction(DropInteraction(delegate: patient))
        desktop.drag(scene.source).move(to: view).drop()
        try await desktop.settle()
        #expect(patient.received == "Hello")
    }

    @Test func aMoveThatIsNotAllowedIsACancel() async throws {
        (target.proposal, scene.source.allowsMove) = (DropProposal(operation: .move), false)
        #expect(scene.hover().drop() == .cancel)
        #expect(try await desktop.dragFromAnotherApp([ItemProvider(object: "x")]).move(to: target).drop() == .cancel)
    }

    @Test func controlForcesACopy() {
        target.proposal = DropProposal(operation: .move)
        let drag = scene.hover()
        desktop.isControlHeld = true
        #expect(drag.operation == .copy && target.session?.allowsMoveOperation == false)
        desktop.isControlHeld = false
        #expect(drag.drop() == .move)
    }

    @Test func aSecondDragIsIgnoredUntilItEntersAfresh() {
        let (first, second) = (scene.hover(with: .finger), scene.hover(with: .finger))
        #expect(first.operation == .copy && second.operation == .cancel)
        first.cancel()
        #expect(second.move(by: point(1, 0)).operation == .cancel)
        #expect(second.move(to: scene.source).move(to: target).operation == .copy)
    }

    @Test func severalDragsMayHoverAtOnceEachWithItsOwnPlace() {
        target.interaction.allowsSimultaneousDropSessions = true
        let drags = [scene.hover(with: .finger), scene.hover(with: .finger).move(by: point(10, 20))]
        #expect(
            drags.map(\.operation) == [.copy, .copy]
                && drags.map { $0.session?.location(in: target) } == [point(100, 100), point(110, 120)])
    }

    @Test(arguments: [DropSessionProgressIndicatorStyle.default, .none]) func aSlowDropShowsProgressThatCancels(
        style: DropSessionProgressIndicatorStyle
    ) async throws {
        let held = desktop.heldItem()
        scene.source.makeItems = { [DragItem(itemProvider: held.provider)] }
        let drag = scene.hover()
        let session = try #require(target.session)
        session.progressIndicatorStyle = style
        drag.drop()
        try await desktop.settle()
        #expect(desktop.shownProgress == nil)
        desktop.advance(by: 0.1)
        #expect((desktop.shownProgress === session.progress) == (style == .default))
        session.progress.cancel()
        try await desktop.wait { held.wasCancelled && desktop.shownProgress == nil }
        #expect(target.received.isEmpty)
    }

    @Test(arguments: [(TestDrag.Input.finger, 76.0), (.pointer, 100)]) func aPreciseProposalAimsAboveAFinger(
        input: TestDrag.Input, y: Double
    ) {
        target.proposal.isPrecise = true
        let drag = scene.hover(with: input)
        #expect(target.session?.location(in: target) == point(100, y) && drag.operation == .copy)
    }

    @Test func aDropStaysOrGoesWhereItIsSentOrShrinks() throws {
        func landing() throws -> Sprite.Pose {
            let drag = scene.hover()
            desktop.finishAnimations()
            drag.drop()
            defer { desktop.finishAnimations() }
            return try #require(desktop.window.sprites.last?.goal)
        }
        #expect(try landing().center == point(500, 100) && landing().transform == .identity)
        target.dropping = { [target] in
            $0.retargetedPreview(with: DragPreviewTarget(container: target, center: point(5, 5)))
        }
        #expect(try landing().center == point(405, 5))
        target.dropping = { _ in nil }
        #expect(try landing().alpha == 0 && landing().transform.a < 0.2)
    }

    @Test func anyItemCountsAndObjectsArriveOnceInOrderWithoutTheFailures() async throws {
        let held = (0..<3).map { _ in desktop.heldItem() }
        scene.source.makeItems = { (held.map(\.provider) + [ItemProvider(object: Color.black)]).map(DragItem.init) }
        let drag = scene.hover()
        let session = try #require(target.session)
        #expect(
            session.canLoadObjects(ofClass: Color.self)
                && session.hasItemsConforming(toTypeIdentifiers: ["public.text"])
                && !session.canLoadObjects(ofClass: URL.self))
        drag.drop()
        held[2].finish(with: "c")
        held[1].fail()
        try await desktop.settle()
        #expect(target.received.isEmpty)
        held[0].finish(with: "a")
        try await desktop.settle()
        #expect(target.received == ["a", "c"] && session.progress.isFinished)
    }

    @Test func aDestinationThatVanishesUnderTheDragTakesNothing() {
        let drag = scene.hover()
        target.removeFromSuperview()
        #expect(drag.drop() == .cancel && target.log.take() == ["exit", "end"])
    }
}
