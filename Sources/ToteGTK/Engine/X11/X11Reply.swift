import Tote
internal import ToteGTKSupport
import ToteWire

/// The answer to one selection request: one property if it is short, or else a piece at a time as the receiver reads.
@MainActor final class X11Reply {
    private enum Phase {
        case unanswered
        /// The receiver asks for each piece by deleting the last.
        case inPieces(deletions: X11Mailbox)
        case finished

        enum Event {
            case beginPieces(deletions: X11Mailbox)
            case finish
        }

        func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.unanswered, .beginPieces(let deletions)): .inPieces(deletions: deletions)
            case (.inPieces, .beginPieces), (.finished, .beginPieces): self
            case (_, .finish): .finished
            }
        }
    }

    private static let noProperty: Atom = 0

    private let request: XSelectionRequestEvent
    private let display: X11Display
    private var phase = Phase.unanswered

    init(to request: XSelectionRequestEvent, display: X11Display) {
        self.request = request
        self.display = display
    }

    /// An old receiver names none, and expects the target's name.
    private var property: Atom { request.property == Self.noProperty ? request.target : request.property }

    func write(_ chunk: Data, isLast: Bool) async throws {
        if case .unanswered = phase {
            if isLast { return answerAtOnce(with: chunk) }
            try beginPieces()
        }
        // An empty piece ends the transfer.
        if !chunk.isEmpty { try await send(piece: chunk) }
        if isLast { try await send(piece: Data()) }
    }

    /// Refuses the request if nothing was written.
    func close() {
        switch phase {
        case .unanswered: notify(Self.noProperty)
        case .inPieces(let deletions): deletions.close()
        case .finished: break
        }
        phase = phase.after(.finish)
    }

    private func answerAtOnce(with data: Data) {
        put(data)
        phase = phase.after(.finish)
        notify(property)
    }

    private func beginPieces() throws {
        let window = request.requestor
        let property = property
        guard let mask = display.eventMask(of: window) else { throw TransferLimits.peerGone }
        display.trapping { XSelectInput(display.connection, window, mask | PropertyChangeMask) }
        let deletions = X11Mailbox(display: display, peer: window) {
            $0.type == PropertyNotify && $0.xproperty.window == window && $0.xproperty.atom == property
                && $0.xproperty.state == PropertyDelete
        }
        phase = phase.after(.beginPieces(deletions: deletions))
        // The size is not known yet, and the protocol asks only for a lower bound.
        let leastSize = withUnsafeBytes(of: 1) { Data($0) }
        display.writeProperty(property, of: window, type: display.atom("INCR"), data: leastSize, bits: 32)
        notify(property)
    }

    private func send(piece: Data) async throws {
        guard case .inPieces(let deletions) = phase else { return }
        _ = try await deletions.next(within: TransferLimits.writeStall)
        put(piece)
    }

    private func put(_ data: Data) {
        let isColor = request.target == display.atom(WireFormat.color)
        display.writeProperty(property, of: request.requestor, type: request.target, data: data, bits: isColor ? 16 : 8)
    }

    private func notify(_ property: Atom) {
        var event = XEvent()
        event.xselection = XSelectionEvent(
            type: SelectionNotify, serial: 0, send_event: 1, display: display.connection, requestor: request.requestor,
            selection: request.selection, target: request.target, property: property, time: request.time)
        display.send(event, to: request.requestor)
    }
}
