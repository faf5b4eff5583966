import Testing
import ToteTesting

@Suite @MainActor struct PreviewTests {
    let scene = Scene()
    var desktop: TestDesktop { scene.desktop }
    var source: Source { scene.source }

    @Test func aPreviewIsLiveForTheLiftAndStillInFlightAndLeavesItsViewAlone() throws {
        let drag = desktop.lift(source)
        let sprite = try #require(desktop.window.piles.first?.sprites.first)
        #expect(!TestHost.isFrozen(sprite))
        drag.move(by: point(50, 0))
        #expect(TestHost.isFrozen(sprite) && source.frame == rect(0, 0, 100, 100) && source.alpha == 1)
    }

    @Test func aTargetComesFromTheViewAndRetargetingChangesOnlyThat() {
        let preview = TargetedDragPreview(view: scene.target)
        #expect(
            preview.target.container === desktop.window && preview.target.center == point(500, 100)
                && preview.target.transform == .identity)
        let moved = preview.retargetedPreview(with: DragPreviewTarget(container: source, center: .zero))
        #expect(
            moved.view === preview.view && moved.parameters === preview.parameters && moved.target.container === source)
    }

    @Test func theVisiblePathsMiddleLandsOnTheTarget() {
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(ovalIn: rect(0, 0, 20, 40))
        let preview = TargetedDragPreview(view: scene.target, parameters: parameters)
        #expect(preview.target.center == point(410, 20) && preview.size == CGSize(width: 20, height: 40))
        #expect(
            DragPreviewParameters(textLineRects: [rect(10, 10, 50, 20), rect(0, 30, 30, 20)]).visiblePath?.bounds
                .contains(rect(0, 10, 60, 40)) == true)
    }

    @Test func aProviderReplacesOrHidesThePreviewInMidDrag() throws {
        let (drag, other) = (scene.hover(), View(frame: rect(0, 0, 30, 30)))
        let item = try #require(drag.session?.items.first)
        func shown() -> [View]? {
            desktop.finishAnimations()
            return drag.drag?.pile.sprites.map(\.view)
        }
        item.previewProvider = { DragPreview(view: other) }
        #expect(shown() == [other])
        item.previewProvider = nil
        #expect(shown() == [source])
        item.previewProvider = { nil }
        #expect(shown() == [])
    }

    @Test func fullSizeHoldsOnlyForOneItemInTheAppThatHasNotShrunk() {
        func scale(_ drag: TestDrag) -> CGFloat { drag.drag?.pile.sprites.last?.goal.transform.a ?? 0 }
        source.frame = rect(0, 0, 300, 300)
        #expect(scale(scene.hover()) == 0.5)
        source.prefersFullSize = true
        let drag = scene.hover()
        #expect(scale(drag) == 1)
        drag.drag?.moveOutside()
        #expect(scale(drag) == 0.5 && scale(drag.move(by: point(1, 0))) == 0.5)
        source.makeItems = { [.text("a"), .text("b")] }
        #expect(scale(scene.hover()) == 0.5)
    }

    @Test(arguments: [(DropOperation.copy, true), (.forbidden, true), (.move, false), (.cancel, false)])
    func theBadgeShowsCopyForbiddenAndCounts(operation: DropOperation, isShown: Bool) throws {
        scene.target.proposal = DropProposal(operation: operation)
        let pile = try #require(scene.hover().drag?.pile)
        #expect(pile.badge.isShown == isShown && pile.badge.operation == operation && pile.sprites[0].goal.alpha < 1)
        source.makeItems = { [.text("a"), .text("b")] }
        #expect(scene.hover().drag?.pile.badge.count == 2)
    }

    @Test func oneDestinationAtATimeAndAPreviewWithNoHomeSwellsAndFades() throws {
        let drag = scene.hover()
        desktop.finishAnimations()
        source.removeFromSuperview()
        drag.move(by: point(0, 300))
        #expect(scene.target.log.take() == ["exit"])
        drag.drop()
        let goal = try #require(desktop.window.sprites.first?.goal)
        #expect(goal.alpha == 0 && goal.transform.a > 1)
    }

    @Test func amongManyViewsTheFrontOneIsHitEvenAfterItMoves() {
        let tiles = (0..<100).map {
            scene.add(View(frame: rect(CGFloat($0 % 10) * 20, 300 + CGFloat($0 / 10) * 20, 30, 30)))
        }
        #expect(desktop.window.views(containing: point(45, 345)).first === tiles[22])
        tiles[99].frame = rect(0, 0, 800, 600)
        #expect(desktop.window.views(containing: point(45, 345)).first === tiles[99])
    }

    @Test func anInterruptedSpringDoesNotJump() throws {
        let drag = scene.hover()
        desktop.advance(by: 0.05)
        let pile = try #require(drag.drag?.pile)
        let (sprite, before) = (pile.sprites[0], pile.sprites[0].pose)
        drag.cancel()
        #expect(
            sprite.pose.center.distance(to: before.center.adding(pile.anchor)) < 0.001
                && abs(sprite.pose.transform.a - before.transform.a) < 0.001)
    }

    @Test func theIconIsMeasuredInPointsFromTheGrab() throws {
        let drag = desktop.drag(source, at: point(30, 20))
        desktop.finishAnimations()
        let pile = try #require(drag.drag?.pile)
        #expect(pile.sprites[0].frame(in: pile.sprites[0].goal).origin.distance(to: point(-30, -20)) < 0.001)
        #expect(pile.iconArea.contains(rect(-30, -20, 100, 100)) && pile.iconArea == pile.iconArea.integral)
    }
}
