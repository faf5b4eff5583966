import Testing

@testable import ToteTransfer

@Suite struct PhaseTests {
    private func gate(after events: GatePhase.Event...) -> GatePhase {
        events.reduce(.drained) { $0.after($1) }
    }

    @Test func aClosedGateAdmitsNoLoadAndCannotBeExtended() {
        #expect(gate(after: .beginLoad, .extend) == .drained)
    }

    @Test func aGateStaysOpenUntilItsLastHolderClosesIt() {
        #expect(gate(after: .open, .extend, .close).isOpen)
        #expect(gate(after: .open, .extend, .close, .close) == .drained)
    }

    @Test func aClosedGateDrainsOnceItsLoadsAndItsWorkHaveEnded() {
        let busy = gate(after: .open, .beginLoad, .close, .beginWork)
        #expect(busy == .closed(GatePhase.Pending(loads: 1, work: 1)))
        #expect(busy.after(.endLoad) != .drained)
        #expect(busy.after(.endLoad).after(.endWork) == .drained)
    }

    @Test func aProgressKeepsTheEndThatCameFirst() {
        #expect(ProgressPhase.running.after(.cancel).after(.finish) == .cancelled)
        #expect(ProgressPhase.running.after(.finish).after(.cancel) == .finished)
    }
}
