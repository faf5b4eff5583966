import Testing
import ToteTesting

@Suite @MainActor struct DropPreviewUpdateTests {
    let desktop = TestDesktop()
    let log = Log()
    let source = Source(CGRect(x: 0, y: 0, width: 100, height: 100), log: Log())
    let target: Target
    let item = DragItem.text("Hello")

    init() {
        target = Target(CGRect(x: 300, y: 0, width: 300, height: 300), log: log)
        source.makeItems = { [item] in [item] }
        desktop.window.addSubview(source)
        desktop.window.addSubview(target)
    }

    @Test func aLandingPreviewHeadsForItsNewPlaceAndTheDropWaitsForIt() {
        var center = CGPoint(x: 10, y: 10)
        target.dropping = { [target] in $0.retargetedPreview(with: DragPreviewTarget(container: target, center: center))
        }
        desktop.drag(source).move(to: target).drop()
        desktop.advance(by: Motion.duration * 0.75)
        center = CGPoint(x: 200, y: 200)
        item.setNeedsDropPreviewUpdate()
        desktop.advance(by: Motion.duration * 0.75)
        #expect(desktop.window.sprites.map(\.goal.center) == [CGPoint(x: 500, y: 200)])
        #expect(!log.take().contains("end"))
        desktop.finishAnimations()
        #expect(desktop.window.sprites.isEmpty && log.take().contains("end"))
        item.setNeedsDropPreviewUpdate()
        desktop.finishAnimations()
        #expect(log.take() == [])
    }

    @Test func onlyTheLatestLandingPlaceIsHidden() {
        let places = [View(frame: source.frame), View(frame: source.frame)]
        places.forEach(target.addSubview)
        var place = places[0]
        target.dropping = { _ in TargetedDragPreview(view: place) }
        desktop.drag(source).move(to: target).drop()
        place = places[1]
        for _ in 1...2 {
            item.setNeedsDropPreviewUpdate()
            desktop.advance(by: 0.01)
            #expect(places[0].presentedAlpha == 1 && places[1].presentedAlpha < 0.01)
        }
        desktop.finishAnimations()
        #expect(places.map(\.presentedAlpha) == [1, 1] && desktop.window.sprites.isEmpty)
    }

    @Test func aDelegateThatAlwaysAsksForAnUpdateDoesNotHoldTheDropUp() {
        target.dropping = { [item] preview in
            item.setNeedsDropPreviewUpdate()
            return preview
        }
        desktop.drag(source).move(to: target).drop()
        desktop.finishAnimations()
        #expect(log.take().contains("end"))
    }
}
