import Testing
import ToteTesting

private final class Minimal: DragInteractionDelegate {
    func dragInteraction(_ interaction: DragInteraction, itemsForBeginning session: any DragSession) -> [DragItem] {
        [.text("x")]
    }
}

@Suite @MainActor struct SourceTests {
    let scene = Scene()
    var desktop: TestDesktop { scene.desktop }
    var source: Source { scene.source }

    @Test func withNoItemsThePressActsAsUsual() {
        source.makeItems = { [] }
        #expect(desktop.drag(source).session == nil)
        #expect(source.log.take() == ["items"] && desktop.host.takenOver.isEmpty)
    }

    @Test func aDisabledInteractionIsNotAskedAndDelegatesAreWeak() {
        #expect(source.interaction.isEnabled)
        source.interaction.isEnabled = false
        #expect(desktop.drag(source).session == nil && source.log.take().isEmpty)
        #expect(DragInteraction(delegate: Minimal()).delegate == nil)
    }

    @Test(arguments: [false, true]) func aRivalGestureFailsOrAbortsTheLift(isAllowed: Bool) {
        source.interaction.allowsSimultaneousRecognitionDuringLift = isAllowed
        let finger = desktop.lift(source, with: .finger)
        #expect(desktop.host.takenOver.isEmpty == isAllowed)
        #expect(desktop.engine.yield(finger.contact) == isAllowed)
        #expect((finger.move(by: point(30, 0)).session == nil) == isAllowed)
    }

    @Test func aSwipeScrollsAndAClickStaysAClick() {
        desktop.press(source, with: .finger).move(by: point(0, 30))
        desktop.press(source).move(by: point(2, 0)).drop()
        desktop.advance(by: 1)
        #expect(source.log.take().isEmpty && desktop.host.takenOver.isEmpty)
    }

    @Test func theWholeViewLiftsUnlessThePreviewIsNil() {
        let (minimal, view) = (Minimal(), scene.add(View(frame: rect(0, 300, 80, 40))))
        view.addInteraction(DragInteraction(delegate: minimal))
        #expect(desktop.drag(view).drag?.pile.sprites.map(\.visibleRect) == [rect(0, 0, 80, 40)])
        source.lifting = { _ in nil }
        #expect(desktop.drag(source).drag?.pile.sprites.isEmpty == true)
        withExtendedLifetime(minimal) {}
    }

    @Test func aDragMayMoveByDefaultAndARestrictedOneStaysInTheApp() async throws {
        let (minimal, view) = (Minimal(), scene.add(View(frame: rect(0, 300, 80, 40))))
        view.addInteraction(DragInteraction(delegate: minimal))
        let session = try #require(desktop.drag(view).session)
        #expect(session.allowsMoveOperation && !session.isRestrictedToDraggingApplication)
        source.isRestricted = true
        #expect(try await desktop.drag(source).dropInAnotherApp().isEmpty)
        #expect(source.log.take().contains("willEnd cancel"))
        withExtendedLifetime(minimal) {}
    }

    @Test func aStartCallsTheDelegateInOrder() {
        source.makeItems = { [.text("a"), .text("b")] }
        let drag = desktop.lift(source)
        #expect(source.log.take() == ["items", "liftPreview", "liftPreview", "animateLift"])
        drag.move(by: point(9, 0)).move(by: point(9, 0))
        #expect(source.log.take() == ["willBegin", "allowsMove", "restricted", "fullSize", "didMove", "didMove"])
    }

    @Test func theTransferIsReportedOnceTheDataHasArrived() async throws {
        let held = desktop.heldItem()
        source.makeItems = { [DragItem(itemProvider: held.provider)] }
        scene.hover().drop()
        #expect(source.log.take() == ["willEnd copy"])
        try await desktop.settle()
        #expect(source.log.take() == ["didEnd copy"])
        held.finish(with: "late")
        try await desktop.settle()
        #expect(source.log.take() == ["didTransfer"] && scene.target.received == ["late"])
    }

    @Test(arguments: [DropOperation.cancel, .forbidden]) func aCancelCallsTheDelegateInOrder(operation: DropOperation)
        async throws
    {
        let items = [DragItem.text("seen"), .text("unseen")]
        (source.makeItems, scene.target.proposal) = ({ items }, DropProposal(operation: operation))
        source.lifting = { [source] in $0 === items[0] ? TargetedDragPreview(view: source) : nil }
        scene.hover().drop()
        try await desktop.settle()
        #expect(
            source.log.take() == [
                "willEnd \(operation)", "cancelPreview", "animateCancel", "animateCancel", "didEnd \(operation)",
            ])
    }

    @Test(arguments: [(0.1, ViewAnimatingPosition.start), (0.6, .end)]) func releasingALiftBeginsNoSession(
        wait: Double, position: ViewAnimatingPosition
    ) {
        var positions: [ViewAnimatingPosition] = []
        source.animate = { $0.addCompletion { positions.append($0) } }
        let finger = desktop.press(source, with: .finger)
        desktop.advance(by: 0.4 + wait)
        finger.drop()
        desktop.finishAnimations()
        #expect(positions.first == position)
        #expect(!source.log.take().contains { $0 == "willBegin" || $0.contains("End") })
    }

    @Test func aTapAddsLastAndEveryContributorHearsTheRest() async throws {
        let other = scene.add(Source(rect(0, 200, 100, 100), log: Log()))
        other.makeItems = { [.text("Added")] }
        let drag = scene.hover(with: .finger)
        #expect(!desktop.tap(other) && other.log.take() == ["itemsForAdding"])
        other.adds = true
        #expect(desktop.tap(other))
        #expect(
            source.log.take() == ["willAdd"]
                && other.log.take() == ["itemsForAdding", "willAdd", "liftPreview", "animateLift"])
        drag.drop()
        try await desktop.settle()
        #expect(
            scene.target.received == ["Hello", "Added"]
                && other.log.take() == ["willEnd copy", "didEnd copy", "didTransfer"])
    }

    @Test func withSeveralDragsTheDelegatePicksOne() {
        let drags = [desktop.drag(source, with: .finger), desktop.drag(source, with: .finger)]
        source.adds = true
        #expect(!desktop.tap(source))
        source.choose = { $0.last }
        #expect(desktop.tap(source) && drags.map { $0.session?.items.count } == [1, 2])
    }

    @Test func aCancelFliesHomeOrWhereItIsSentOrFades() throws {
        func landing() throws -> Sprite.Pose {
            scene.hover().cancel()
            defer { desktop.finishAnimations() }
            return try #require(desktop.window.sprites.last?.goal)
        }
        #expect(try landing().center == point(50, 50))
        source.cancelling = { [desktop] in
            $0.retargetedPreview(with: DragPreviewTarget(container: desktop.window, center: point(7, 8)))
        }
        #expect(try landing().center == point(7, 8))
        source.cancelling = { _ in nil }
        #expect(try landing().alpha == 0 && landing().center.x > 400)
    }

    @Test func animationsRunAlongsideAndAReversedLiftTakesThemBack() {
        source.animate = { [source] in $0.addAnimations { source.alpha = 0.2 } }
        let finger = desktop.press(source, with: .finger)
        desktop.advance(by: 0.45)
        #expect(source.alpha == 0.2 && (0.25..<1).contains(source.presentedAlpha))
        finger.drop()
        desktop.finishAnimations()
        #expect(source.presentedAlpha == 1)
    }

    @Test func anotherAppGetsTheContentButNoLocalObject() async throws {
        source.makeItems = {
            let item = DragItem.text("x")
            item.localObject = 7
            return [item]
        }
        let drag = scene.hover()
        drag.session?.localContext = "context"
        #expect(
            scene.target.session?.items[0].localObject as? Int == 7
                && scene.target.session?.localDragSession?.localContext as? String == "context")
        let foreign = try await desktop.dragFromAnotherApp(drag.dropInAnotherApp()).move(to: scene.target)
        #expect(foreign.session.localDragSession == nil && foreign.session.items[0].localObject == nil)
        foreign.drop()
        try await desktop.settle()
        #expect(scene.target.received == ["x"] && source.log.take() == ["willEnd copy", "didEnd copy", "didTransfer"])
    }

    @Test func withAnimationsOffEverythingArrivesAtOnce() {
        desktop.animates = false
        scene.hover().cancel()
        desktop.advance(by: 0)
        #expect(source.log.take().last == "didEnd cancel" && desktop.window.sprites.isEmpty)
    }
}
