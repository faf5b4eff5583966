import Testing

@testable import ToteApps

@Suite struct ShelfPresenceTests {
    private func shown(after events: ShelfPresence.Event...) -> [Bool] {
        var presence = ShelfPresence.away(isDismissed: false)
        return events.map { event in
            presence = presence.after(event)
            return presence.isShown
        }
    }

    @Test func itComesForADragAndGoesIfItIsStillEmpty() {
        #expect(shown(after: .dragBegan, .fellQuiet(isEmpty: true), .dragBegan) == [true, false, true])
    }

    @Test func itStaysForItsItemsUntilTheyHaveGone() {
        let states = shown(after: .dragBegan, .received, .fellQuiet(isEmpty: false), .fellQuiet(isEmpty: true))
        #expect(states == [true, true, true, false])
    }

    @Test func onceSentAwayItStaysOnlyForANewDrop() {
        let quiet = ShelfPresence.Event.fellQuiet(isEmpty: false)
        let states = shown(after: .dismiss, .dragBegan, quiet, .dragBegan, .received, quiet)
        #expect(states == [false, true, false, true, true, true])
    }

    @Test func calledByTheUserItStaysThoughEmpty() {
        let states = shown(after: .toggle, .dragBegan, .fellQuiet(isEmpty: true), .toggle, .call, .call)
        #expect(states == [true, true, true, false, true, true])
    }
}
