import Tote
internal import ToteGTKSupport
import ToteWire

/// The answer to one selection request: one property if it is short, or else a piece at a time as the receiver reads.
@MainActor final class X11Reply {
    private let request: XSelectionRequestEvent
    private let display: X11Display
    private var hasAnswered = false
    private var deletions: X11Mailbox?

    init(to request: XSelectionRequestEvent, display: X11Display) { (self.request, self.display) = (request, display) }

    private var property: Atom { request.property == 0 ? request.target : request.property }

    func write(_ chunk: Data, isLast: Bool) async throws {
        if !hasAnswered, isLast {
            put(chunk)
            return notify(property)
        }
        if !hasAnswered { try beginPieces() }
        for piece in (chunk.isEmpty ? [] : [chunk]) + (isLast ? [Data()] : []) {
            _ = try await deletions?.next(within: TransferLimits.writeStall)
            put(piece)
        }
    }

    /// Refuses the request if nothing was written.
    func close() {
        if !hasAnswered { notify(0) }
        deletions.take()?.close()
    }

    private func beginPieces() throws {
        let (window, property) = (request.requestor, property)
        guard let mask = display.eventMask(of: window) else { throw TransferLimits.peerGone }
        display.trapping { XSelectInput(display.connection, window, mask | PropertyChangeMask) }
        deletions = X11Mailbox(display: display, peer: window) {
            $0.type == PropertyNotify && $0.xproperty.window == window && $0.xproperty.atom == property
                && $0.xproperty.state == PropertyDelete
        }
        display.writeProperty(
            property, of: window, type: display.atom("INCR"), data: withUnsafeBytes(of: 1) { Data($0) }, bits: 32)
        notify(property)
    }

    private func put(_ data: Data) {
        display.writeProperty(
            property, of: request.requestor, type: request.target, data: data,
            bits: request.target == display.atom(WireFormat.color) ? 16 : 8)
    }

    private func notify(_ property: Atom) {
        hasAnswered = true
        var event = XEvent()
        event.xselection = XSelectionEvent(
            type: SelectionNotify, serial: 0, send_event: 1, display: display.connection, requestor: request.requestor,
            selection: request.selection, target: request.target, property: property, time: request.time)
        display.send(event, to: request.requestor)
    }
}
