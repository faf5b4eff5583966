import Testing
import ToteTesting

@Suite struct HandOverTests {
    static let spots: [HandOver.Spot] = [.useful, .idle, .stockTarget, .outside]

    private func held(over spot: HandOver.Spot) -> HandOver {
        var facts = HandOver(contact: .pointer, spot: spot)
        facts.seesOtherWindows = false
        facts.wasHeld = true
        return facts
    }

    @Test(arguments: spots) func restrictedAndKeyboardDragsNeverLeave(spot: HandOver.Spot) {
        var facts = HandOver(contact: .keyboard, spot: spot)
        facts.seesOtherWindows = false
        facts.hasLostFocus = true
        #expect(!facts.isDue)
        facts.contact = .pointer
        #expect(facts.isDue)
        facts.isRestricted = true
        #expect(!facts.isDue)
    }

    @Test(arguments: spots) func aTouchDragLeavesOnlyAtTheEdgeAndAlone(spot: HandOver.Spot) {
        var facts = HandOver(contact: .touch(1), spot: spot)
        facts.seesOtherWindows = false
        facts.restingTime = 9
        #expect(facts.isDue == (spot == .outside))
        facts.isOnlyContact = false
        #expect(!facts.isDue)
    }

    @Test(arguments: spots) func aWindowThatSeesOthersKeepsItsDragWhileItCanServeIt(spot: HandOver.Spot) {
        var facts = HandOver(contact: .pointer, spot: spot)
        facts.restingTime = 9
        facts.isAltDown = true
        #expect(facts.isDue == (spot == .outside || spot == .stockTarget))
        facts.hasLostFocus = true
        #expect(facts.isDue)
    }

    @Test(arguments: spots) func aBlindWindowKeepsOnlyADragThatWasHeld(spot: HandOver.Spot) {
        var facts = held(over: spot)
        #expect(facts.isDue == (spot == .outside || spot == .stockTarget))
        facts.wasHeld = false
        #expect(facts.isDue)
    }

    @Test func aHeldDragLeavesOnAltOrALostFocus() {
        var withAlt = held(over: .useful)
        withAlt.isAltDown = true
        var unfocused = held(over: .useful)
        unfocused.hasLostFocus = true
        #expect(withAlt.isDue && unfocused.isDue)
    }

    @Test func aHeldDragLeavesAfterHalfASecondOverNothing() {
        var facts = held(over: .idle)
        facts.restingTime = 0.49
        #expect(!facts.isDue)
        facts.restingTime = 0.5
        #expect(facts.isDue)
        facts.spot = .useful
        #expect(!facts.isDue)
    }
}

@MainActor @Suite struct HandOverFactsTests {
    let scene = Scene()
    var drag: Drag? { scene.desktop.engine.drag(for: .pointer) }

    @Test func aDragKnowsWhetherItsPressWasHeld() {
        let quick = scene.desktop.drag(scene.source)
        scene.desktop.advance(by: 1)
        #expect(drag?.wasHeld == false)
        quick.cancel()
        scene.desktop.lift(scene.source).move(by: point(9, 0))
        #expect(drag?.wasHeld == true)
    }

    @Test func sourcesAndWillingDestinationsAreUseful() {
        let gesture = scene.desktop.drag(scene.source)
        #expect(drag?.isOverSomethingUseful == true)
        gesture.move(by: point(200, 0))
        #expect(drag?.isOverSomethingUseful == false)
        gesture.move(to: scene.target)
        #expect(drag?.isOverSomethingUseful == true)
        scene.target.proposal = DropProposal(operation: .forbidden)
        gesture.move(by: point(1, 0))
        #expect(drag?.isOverSomethingUseful == false)
    }

    @Test func aSpringIsUsefulBeforeAndAfterItOpens() {
        let tab = scene.add(View(frame: rect(200, 300, 100, 40)))
        tab.addInteraction(SpringLoadedInteraction { spring, _ in tab.removeInteraction(spring) })
        let gesture = scene.desktop.drag(scene.source).move(to: tab)
        #expect(drag?.isOverSomethingUseful == true)
        scene.desktop.advance(by: 2)
        #expect(tab.interactions.isEmpty && drag?.isOverSomethingUseful == true)
        gesture.move(by: point(0, 100))
        #expect(drag?.isOverSomethingUseful == false)
    }

    @Test func theThresholdsDecideWhenAPressLiftsAndMoves() {
        scene.desktop.engine.thresholds.holdDelay = 2
        scene.desktop.engine.thresholds.pointerSlop = 30
        let gesture = scene.desktop.press(scene.source).move(by: point(29, 0))
        scene.desktop.advance(by: 1.9)
        #expect(scene.source.log.take() == [])
        scene.desktop.advance(by: 0.2)
        #expect(scene.source.log.take().first == "items" && drag == nil)
        gesture.move(by: point(1, 0))
        #expect(drag != nil)
    }

    @Test func aDragThatIsCancelledOutsideFliesHomeFromWhereItIs() {
        let gesture = scene.desktop.drag(scene.source)
        scene.desktop.finishAnimations()
        drag?.moveOutside()
        drag?.locate(at: point(1500, 50), from: scene.desktop.window)
        gesture.cancel()
        #expect(scene.desktop.window.sprites.map { ($0.pose.center.x / 100).rounded() } == [15])
        #expect(scene.desktop.window.sprites.map(\.goal.center) == [point(50, 50)])
    }

    @Test func whereTheServerShowsTheFlightThereIsNoSecondOne() {
        let gesture = scene.desktop.drag(scene.source)
        drag?.showsFlightHome = false
        gesture.cancel()
        #expect(scene.desktop.window.sprites.isEmpty)
        scene.desktop.finishAnimations()
        #expect(scene.source.log.take().last == "didEnd cancel" && scene.source.presentedAlpha == 1)
    }
}
