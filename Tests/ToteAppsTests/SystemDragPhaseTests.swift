import Testing

@testable import ToteGTK

@Suite struct SystemDragPhaseTests {
    @Test func aDragThatWasDroppedOutsideIgnoresLateCrossingsUntilItEnds() {
        var phase = SystemDragPhase.inside
        let phases = [SystemDragPhase.Event.leave, .enter, .dropOutside, .enter, .end, .leave].map { event in
            phase = phase.after(event)
            return phase
        }
        #expect(phases == [.outside, .inside, .droppedOutside, .droppedOutside, .over, .over])
    }

    @Test func aVisitingDragIsLeftToGTKOnlyWhileItIsOverTheAppsOwnTarget() {
        let left = IncomingDragPhase.hovering.after(.move(isOverAppsTarget: true))
        #expect(left == .leftToGTK && left.after(.move(isOverAppsTarget: false)) == .hovering)
        #expect(left.after(.end).after(.move(isOverAppsTarget: false)) == .over)
    }
}
