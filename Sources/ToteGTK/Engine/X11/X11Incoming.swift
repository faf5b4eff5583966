import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Reads another program's drag on X11. GDK's reader hangs on Qt's drags, and buffers without limit.
@MainActor final class X11Incoming: IncomingTransport {
    private enum Phase: Equatable {
        case hovering
        /// Qt finds the drag by this time, once it is dropped.
        case dropped(at: Time)
    }

    private static let longestName = 4096
    /// The flags of an `XdndStatus` that accepts, and wants to hear of every motion.
    private static let acceptingFlags = 0b11

    private let display: X11Display
    private let source: XWindow
    private let target: XWindow
    /// The window that held the selection when the drag entered.
    private let owner: XWindow
    private var phase = Phase.hovering
    var finishEarly: (() -> Void)?

    init(source: XWindow, target: XWindow, display: X11Display) {
        self.source = source
        self.target = target
        self.display = display
        owner = display.dragOwner
    }

    var proposedName: String? {
        let property = display.readProperty(display.atom(WireFormat.directSave), of: source, deleting: false)
        guard let property else { return nil }
        return try? TextDecoding.decode(property.data.prefix(Self.longestName), charset: TextDecoding.utf8)
    }

    func didDrop(at time: Time) { phase = .dropped(at: time) }

    /// Chromium still speaks of its actions after the drop, which GDK takes for a programming error.
    func isStale(_ event: XEvent) -> Bool {
        guard phase != .hovering else { return false }
        if event.type == PropertyNotify {
            return event.xproperty.window == source && event.xproperty.atom == display.atom("XdndActionList")
        }
        return event.type == ClientMessage && event.xclient.message_type == display.atom("XdndPosition")
    }

    /// GDK refuses a drag that offers only move.
    func acceptAsCopy() {
        guard phase == .hovering else { return }
        let words = (Int(target), Self.acceptingFlags, 0, 0, Int(display.atom("XdndActionCopy")))
        display.sendMessage("XdndStatus", words, about: source, to: source)
    }

    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        try await read(format, answerWithin: TransferLimits.readStall, chunk: chunk)
    }

    func saveDirectly(to path: FilePath) async throws {
        let property = display.atom(WireFormat.directSave)
        display.writeProperty(property, of: source, type: display.atom("text/plain"), data: Data(path.uri.utf8))
        try await read(WireFormat.directSave, answerWithin: TransferLimits.directSave) { reply in
            guard reply.first == UInt8(ascii: "S") else {
                throw ItemProviderError(.itemUnavailable, tr(error: "The source could not save the file."))
            }
        }
        guard let folder = FilePath(url: path.url.deletingLastPathComponent()), try folder.childNames().isEmpty else {
            return
        }
        // Engrampa reports success at once, and starts to extract only when it hears that the drop is over.
        let process = sourceProcess
        finishEarly?()
        try await Extraction.waitUntilDone(in: folder, by: process) { process.map(Self.isRunning) ?? true }
    }

    /// Nil if the source does not say, or can't be seen from here.
    private var sourceProcess: Int? {
        guard let property = display.readProperty(display.atom("_NET_WM_PID"), of: source, deleting: false) else {
            return nil
        }
        let process = Self.firstNumber(in: property.data)
        return process > 0 && Self.isRunning(process) ? process : nil
    }

    private static func isRunning(_ process: Int) -> Bool { access("/proc/\(process)", F_OK) == 0 }

    private func read(
        _ format: String, answerWithin limit: TimeInterval, chunk: @escaping @Sendable (Data) throws -> Void
    ) async throws {
        guard display.incoming === self, display.dragOwner == owner else {
            let isGone = display.eventMask(of: owner) == nil
            throw isGone ? TransferLimits.peerGone : TransferLimits.superseded
        }
        let window = makeRequestor()
        let property = display.atom("TOTE_TRANSFER")
        let mailbox = X11Mailbox(display: display, peer: owner) { $0.xany.window == window && $0.type != GenericEvent }
        defer {
            mailbox.close()
            display.trapping { XDestroyWindow(display.connection, window) }
        }
        request(format, into: property, of: window)
        let answer = try await mailbox.next(within: limit) { $0.type == SelectionNotify }
        let isRefused = answer.xselection.property == 0
        let first = isRefused ? nil : display.readProperty(property, of: window, deleting: true)
        guard let first else { throw ItemProviderError(.itemUnavailable, tr(error: "The source refused {1}.", format)) }
        if first.type == display.atom("INCR") {
            let length = try await readPieces(in: property, of: window, from: mailbox, chunk: chunk)
            // A source that sends in pieces first gives a lower bound of their length, if it knows one.
            guard length >= Self.firstNumber(in: first.data) else { throw TransferLimits.cutShort }
        } else {
            try await Self.deliver(first.data, to: chunk)
        }
    }

    private func request(_ format: String, into property: Atom, of window: XWindow) {
        let time =
            switch phase {
            case .hovering: Time(CurrentTime)
            case .dropped(let time): time
            }
        display.trapping {
            XConvertSelection(
                display.connection, display.atom("XdndSelection"), display.atom(format), property, window, time)
        }
    }

    /// One piece is delivered while the next is fetched. An empty one is the last. Returns their length.
    private func readPieces(
        in property: Atom, of window: XWindow, from mailbox: X11Mailbox,
        chunk: @escaping @Sendable (Data) throws -> Void
    ) async throws -> Int {
        var length = 0
        var piece = try await nextPiece(in: property, of: window, from: mailbox)
        while !piece.isEmpty {
            let fetched = piece
            length += piece.count
            async let delivery: Void = chunk(fetched)
            piece = try await nextPiece(in: property, of: window, from: mailbox)
            try await delivery
        }
        return length
    }

    /// Zero if the property is empty.
    private static func firstNumber(in property: Data) -> Int {
        guard property.count >= MemoryLayout<Int32>.size else { return 0 }
        return Int(property.withUnsafeBytes { $0.loadUnaligned(as: Int32.self) })
    }

    /// Deleting the property asks the source for the piece after it.
    private func nextPiece(in property: Atom, of window: XWindow, from mailbox: X11Mailbox) async throws -> Data {
        while true {
            _ = try await mailbox.next(within: TransferLimits.readStall) {
                $0.type == PropertyNotify && $0.xproperty.state == PropertyNewValue
            }
            let piece = display.readProperty(property, of: window, deleting: true)
            if let piece { return piece.data }
        }
    }

    @concurrent private static func deliver(_ data: Data, to chunk: @Sendable (Data) throws -> Void) async throws {
        try chunk(data)
    }

    /// While it hovers, Qt answers only windows inside the one that it is over.
    private func makeRequestor() -> XWindow {
        var attributes = XSetWindowAttributes()
        attributes.event_mask = PropertyChangeMask
        attributes.override_redirect = 1
        let parent = phase == .hovering ? target : display.root
        return display.trapping {
            XCreateWindow(
                display.connection, parent, -1, -1, 1, 1, 0, 0, UInt32(InputOnly), nil,
                UInt(CWEventMask | CWOverrideRedirect), &attributes)
        }
    }
}
