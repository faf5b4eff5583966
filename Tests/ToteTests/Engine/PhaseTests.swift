import Testing
import ToteTesting

/// The pure transitions of Tote's state machines.
@Suite @MainActor struct PhaseTests {
    let scene = Scene()

    @Test func aDragMovesInAndOutOfTheAppAndEndsOnce() {
        let outside = Drag.Phase.lifting.after(.begin).after(.moveOutside(.copy))
        #expect(outside == .outside(.copy))
        #expect(outside.after(.moveInside) == .inside)
        let ended = outside.after(.end(.copy))
        for late: Drag.Phase.Event in [.begin, .moveInside, .moveOutside(.cancel), .lower, .end(.cancel)] {
            #expect(ended.after(late) == .ended(.copy))
        }
    }

    @Test func onlyALiftThatHasNotMovedIsLoweredAndItNeverBegins() {
        #expect(Drag.Phase.lifting.after(.moveInside) == .lifting)
        #expect(Drag.Phase.lifting.after(.lower).after(.begin) == .lowered)
        #expect(Drag.Phase.inside.after(.lower) == .inside)
    }

    private var accepting: Drop.Phase {
        let entered = Drop.Phase.resting(nil).after(.beginAsking).after(.enter(scene.target.interaction))
        return entered.after(.answer(Drop.Answer(operation: .copy))).after(.endAsking)
    }

    @Test func aDropKeepsItsLastAnswerButNotItsDestinationOnceItIsOver() {
        let closing = accepting.after(.close)
        #expect(closing.isOver && closing.destination === scene.target.interaction)
        let over = closing.after(.finishClosing)
        #expect(over.destination == nil && over.answer.operation == .copy)
        #expect(!over.after(.beginAsking).isAsking)
    }

    @Test func anExitTakesBackTheAnswer() {
        #expect(accepting.after(.exit).answer == .refusal)
        #expect(accepting.after(.close).after(.exit).answer == .refusal)
    }

    @Test func anAnswerThatComesAfterAnExitOrTheEndIsIgnored() {
        let asking = accepting.after(.beginAsking)
        let move = Drop.Phase.Event.answer(Drop.Answer(operation: .move))
        #expect(asking.after(.exit).after(move).answer == .refusal)
        let over = asking.after(.close).after(.finishClosing).after(move).after(.endAsking)
        #expect(over.isOver && over.answer.operation == .copy)
    }

    @Test func aPressStopsWaitingWhenItAsksAndKeepsTheDragThatItLifts() throws {
        let drag = try #require(scene.hover().drag)
        let asked = Press.Phase.waiting(hold: Alarm {}).after(.ask)
        #expect(asked.hold == nil && asked.drag == nil)
        #expect(asked.after(.lift(drag)).after(.ask).drag === drag)
    }

    @Test func aSpringOpensAfterASecondAndThenStaysOpenUntilItIsLeft() {
        var state = SpringLoadedInteractionEffectState.inactive.after(.arrive)
        var waited = 0.0
        while let duration = state.duration {
            waited += duration
            state = state.after(.timeIsUp)
        }
        #expect(state == .activated && waited == 1)
        #expect(state.after(.timeIsUp) == .activated)
        #expect(state.after(.leave) == .inactive)
    }

    @Test func anUndoManagerReplaysOneStepAtATime() {
        let undoing = UndoManager.Phase.recording.after(.undo)
        #expect(undoing.after(.redo) == .undoing)
        #expect(undoing.after(.finishReplay).after(.redo) == .redoing)
    }

    @Test func anAnimatorStaysReversedWhenItStartsAndFinishesOnce() {
        let running = Animator.Phase.waiting(isReversed: false).after(.reverse).after(.start)
        #expect(running == .running(isReversed: true))
        #expect(running.after(.finish(at: .start)).after(.finish(at: .end)) == .finished(at: .start))
    }
}
