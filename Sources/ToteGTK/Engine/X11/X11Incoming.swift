import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Reads another program's drag on X11. GDK's reader hangs on Qt's drags, and buffers without limit.
@MainActor final class X11Incoming: IncomingTransport {
    /// Qt finds the drag by this, once it is dropped.
    var dropTime: Time?
    private let display: X11Display
    private let source: XWindow
    private let target: XWindow
    private let owner: XWindow

    init(source: XWindow, target: XWindow, display: X11Display) {
        (self.source, self.target, self.display, owner) = (source, target, display, display.dragOwner)
    }

    var proposedName: String? {
        display.readProperty(display.atom(WireFormat.directSave), of: source, deleting: false).map {
            TextDecoding.decode($0.data.prefix(4096))
        }
    }

    /// Chromium still speaks of its actions after the drop, which GDK takes for a programming error.
    func isStale(_ event: XEvent) -> Bool {
        guard dropTime != nil else { return false }
        if event.type == PropertyNotify {
            return event.xproperty.window == source && event.xproperty.atom == display.atom("XdndActionList")
        }
        return event.type == ClientMessage && event.xclient.message_type == display.atom("XdndPosition")
    }

    /// GDK refuses a drag that offers only move.
    func acceptAsCopy() {
        guard dropTime == nil else { return }
        let words = (Int(target), 3, 0, 0, Int(display.atom("XdndActionCopy")))
        display.sendMessage("XdndStatus", words, about: source, to: source)
    }

    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        try await read(format, answerWithin: TransferLimits.readStall, chunk: chunk)
    }

    func saveDirectly(to path: FilePath) async throws {
        display.writeProperty(
            display.atom(WireFormat.directSave), of: source, type: display.atom("text/plain"), data: Data(path.uri.utf8)
        )
        try await read(WireFormat.directSave, answerWithin: TransferLimits.directSave) { reply in
            guard reply.first == UInt8(ascii: "S") else {
                throw ItemProviderError(.itemUnavailable, "The source could not save the file.")
            }
        }
    }

    private func read(
        _ format: String, answerWithin limit: TimeInterval, chunk: @escaping @Sendable (Data) throws -> Void
    ) async throws {
        guard display.incoming === self, display.dragOwner == owner else {
            throw display.eventMask(of: owner) == nil ? TransferLimits.peerGone : TransferLimits.superseded
        }
        let (window, property) = (makeRequestor(), display.atom("TOTE_TRANSFER"))
        let mailbox = X11Mailbox(display: display, peer: owner) { $0.xany.window == window && $0.type != GenericEvent }
        defer {
            mailbox.close()
            display.trapping { XDestroyWindow(display.connection, window) }
        }
        display.trapping {
            XConvertSelection(
                display.connection, display.atom("XdndSelection"), display.atom(format), property, window, dropTime ?? 0
            )
        }
        let answer = try await mailbox.next(within: limit) { $0.type == SelectionNotify }
        guard answer.xselection.property != 0, let first = display.readProperty(property, of: window, deleting: true)
        else {
            throw ItemProviderError(.itemUnavailable, "The source refused \(format).")
        }
        guard first.type == display.atom("INCR") else { return try await Self.deliver(first.data, to: chunk) }
        // One piece is delivered while the next is fetched.
        var piece = Data()
        repeat {
            let fetched = piece
            async let delivery: Void = fetched.isEmpty ? () : chunk(fetched)
            piece = try await nextPiece(in: property, of: window, from: mailbox)
            try await delivery
        } while !piece.isEmpty
    }

    private func nextPiece(in property: Atom, of window: XWindow, from mailbox: X11Mailbox) async throws -> Data {
        while true {
            _ = try await mailbox.next(within: TransferLimits.readStall) {
                $0.type == PropertyNotify && $0.xproperty.state == PropertyNewValue
            }
            if let piece = display.readProperty(property, of: window, deleting: true) { return piece.data }
        }
    }

    @concurrent private static func deliver(_ data: Data, to chunk: @Sendable (Data) throws -> Void) async throws {
        try chunk(data)
    }

    /// While it hovers, Qt answers only windows inside the one that it is over.
    private func makeRequestor() -> XWindow {
        var attributes = XSetWindowAttributes()
        (attributes.event_mask, attributes.override_redirect) = (PropertyChangeMask, 1)
        let parent = dropTime == nil ? target : display.root
        return display.trapping {
            XCreateWindow(
                display.connection, parent, -1, -1, 1, 1, 0, 0, UInt32(InputOnly), nil,
                UInt(CWEventMask | CWOverrideRedirect), &attributes)
        }
    }
}
