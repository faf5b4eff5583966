import Testing
import ToteTesting

@MainActor @Suite struct DimmingTests {
    let scene = Scene()

    @Test func aSourceIsDimFromTheFirstMoveUntilItsPreviewIsHome() {
        let gesture = scene.desktop.lift(scene.source)
        #expect(scene.source.presentedAlpha == 1)
        gesture.move(by: point(200, 0))
        #expect(scene.source.presentedAlpha == 0.3 && scene.source.alpha == 1)
        gesture.cancel()
        while !scene.desktop.window.sprites.isEmpty {
            #expect(scene.source.presentedAlpha == 0.3)
            scene.desktop.advance(by: 0.05)
        }
        #expect(scene.source.presentedAlpha == 1)
    }

    @Test func aSourceComesBackAfterADropHereOrInAnotherApp() async throws {
        scene.hover().drop()
        try await scene.desktop.settle()
        scene.desktop.finishAnimations()
        #expect(scene.source.presentedAlpha == 1)
        _ = try await scene.desktop.drag(scene.source).dropInAnotherApp()
        scene.desktop.finishAnimations()
        #expect(scene.source.presentedAlpha == 1)
    }

    @Test func anAppsOwnFadeIsNotDoubled() {
        scene.source.animate = { [source = scene.source] in $0.addAnimations { source.alpha = 0.25 } }
        _ = scene.hover()
        scene.desktop.finishAnimations()
        #expect(scene.source.presentedAlpha == 0.25)
    }

    @Test func aSmallCutOutLeavesItsCanvasAlone() {
        let parameters = DragPreviewParameters()
        parameters.visiblePath = BezierPath(rect: rect(40, 40, 20, 20))
        scene.source.lifting = { [source = scene.source] _ in TargetedDragPreview(view: source, parameters: parameters)
        }
        _ = scene.hover()
        #expect(scene.source.presentedAlpha == 1)
    }

    @Test func aViewIsHiddenUntilItsPreviewHasLandedOnIt() {
        let landing = scene.add(View(frame: rect(400, 300, 50, 50)))
        scene.target.dropping = { _ in TargetedDragPreview(view: landing) }
        scene.hover().drop()
        #expect(landing.presentedAlpha < 0.01)
        scene.desktop.finishAnimations()
        #expect(landing.presentedAlpha == 1)
    }

    @Test func aCellThatIsReusedInMidDragIsNotDim() {
        let rows = Rows("abcdefghijklmnopqrstuvwxyz", on: scene.desktop, x: 450)
        let chip = Source(rect(0, 0, 30, 30), log: Log())
        rows[2].contentView.addSubview(chip)
        _ = scene.desktop.drag(chip)
        #expect(chip.presentedAlpha == 0.3)
        rows.contentOffset.y = 600
        rows.layoutIfNeeded()
        #expect(chip.presentedAlpha == 1)
    }
}

@MainActor @Suite struct GatheringTests {
    @Test func aTapOnAViewWhoseItemIsAwayIsNoTap() {
        let scene = Scene()
        let other = scene.add(Source(rect(0, 200, 100, 100), log: Log()))
        let gesture = scene.hover(with: .finger)
        #expect(!scene.desktop.tap(other))
        #expect(!scene.desktop.tap(scene.source))
        #expect(scene.desktop.engine.release(scene.desktop.press(scene.source, with: .finger).contact))
        #expect(!scene.desktop.engine.release(scene.desktop.press(other, with: .finger).contact))
        #expect(gesture.session?.items.count == 1)
    }

    @Test func aSecondTapOnARowNeitherAddsNorSelectsIt() {
        let desktop = TestDesktop()
        let rows = Rows("abcd", on: desktop)
        let gesture = desktop.drag(rows[0], with: .finger).move(by: point(400, 0))
        #expect(desktop.tap(rows[2]))
        #expect(desktop.engine.release(desktop.press(rows[2], with: .finger).contact))
        #expect(gesture.session?.items.count == 2)
    }

    @Test func spaceOverTheGapAddsTheRowThatMadeWay() {
        let desktop = TestDesktop()
        let rows = Rows("abcd", on: desktop)
        let gesture = desktop.drag(rows[0]).move(to: rows, at: point(100, 100))
        desktop.finishAnimations()
        #expect(desktop.engine.steer(by: Key(.space), in: desktop.window))
        gesture.move(to: rows, at: point(100, 300)).drop()
        #expect(rows.text == "bdac")
    }
}
