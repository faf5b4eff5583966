import Tote
internal import ToteGTKSupport

typealias XWindow = XID

/// GDK's connection to the X server, for what GDK gets wrong.
@MainActor final class X11Display {
    /// In units of four bytes.
    private static let longestProperty = 1 << 28

    let connection: OpaquePointer
    /// The drag that entered one of our windows last.
    private(set) var incoming: X11Incoming?
    private(set) lazy var previewWindow = X11Overlay(display: self)
    var mailboxes: [X11Mailbox] = []
    let display: OpaquePointer

    /// Nil for another kind of display.
    init?(_ display: OpaquePointer) {
        guard isInstance(display, of: gdk_x11_display_get_type()) else { return nil }
        self.display = display
        connection = gdk_x11_display_get_xdisplay(display)
        connect(display, "xevent") { [unowned self] signal in
            guard let event = signal.pointer(1) else { return signal.reply(false) }
            signal.reply(handle(cast(event)))
        }
    }

    func atom(_ name: String) -> Atom { gdk_x11_get_xatom_by_name_for_display(display, name) }

    /// Other programs' windows can vanish at any moment, which must not end this one.
    @discardableResult func trapping<Value>(_ calls: () -> Value) -> Value {
        gdk_x11_display_error_trap_push(display)
        defer {
            gdk_x11_display_error_trap_pop_ignored(display)
            XFlush(connection)
        }
        return calls()
    }

    func name(of atom: Atom) -> String? {
        let name = trapping { XGetAtomName(connection, atom) }
        guard let name else { return nil }
        defer { XFree(name) }
        return String(cString: name)
    }

    /// Nil if the window is gone.
    func eventMask(of window: XWindow) -> Int? {
        var attributes = XWindowAttributes()
        let exists = trapping { XGetWindowAttributes(connection, window, &attributes) != 0 }
        return exists ? attributes.your_event_mask : nil
    }

    func owns(_ window: XWindow) -> Bool { gdk_x11_surface_lookup_for_display(display, window) != nil }

    /// A property that holds one 32-bit number.
    func number(_ property: String, of window: XWindow) -> UInt32? {
        guard let data = readProperty(atom(property), of: window, deleting: false)?.data, data.count >= 4 else {
            return nil
        }
        return data.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) }
    }

    var dragOwner: XWindow { XGetSelectionOwner(connection, atom("XdndSelection")) }

    func readProperty(_ property: Atom, of window: XWindow, deleting: Bool) -> (type: Atom, data: Data)? {
        var type: Atom = 0
        var bits: Int32 = 0
        var count: UInt = 0
        var left: UInt = 0
        var bytes: UnsafeMutablePointer<UInt8>?
        let status = trapping {
            XGetWindowProperty(
                connection, window, property, 0, Self.longestProperty, flag(deleting), 0, &type, &bits, &count, &left,
                &bytes)
        }
        guard status == 0, type != 0, let bytes else { return nil }
        guard bits == 32 else {
            return (type, Data(bytesNoCopy: bytes, count: Int(count) * Int(bits) / 8, deallocator: .free))
        }
        defer { XFree(bytes) }
        // Xlib widens 32-bit items to longs.
        let longs = UnsafeBufferPointer<UInt>(start: cast(bytes) as UnsafeMutablePointer<UInt>, count: Int(count))
        let items = longs.map(UInt32.init(truncatingIfNeeded:))
        return (type, items.withUnsafeBytes { Data($0) })
    }

    func writeProperty(_ property: Atom, of window: XWindow, type: Atom, data: Data, bits: Int32 = 8) {
        // Xlib takes 32-bit items as longs.
        let itemSize = bits == 32 ? MemoryLayout<Int>.size : Int(bits) / 8
        let count = data.count / itemSize
        data.withUnsafeBytes { bytes in
            _ = trapping {
                XChangeProperty(
                    connection, window, property, type, bits, PropModeReplace,
                    bytes.bindMemory(to: UInt8.self).baseAddress, Int32(count))
            }
        }
    }

    func send(_ event: XEvent, to window: XWindow) {
        var event = event
        trapping { XSendEvent(connection, window, 0, 0, &event) }
    }

    func sendMessage(_ type: String, _ words: (Int, Int, Int, Int, Int), about window: XWindow, to recipient: XWindow) {
        var event = XEvent()
        event.xclient.type = ClientMessage
        event.xclient.window = window
        event.xclient.format = 32
        event.xclient.message_type = atom(type)
        event.xclient.data.l = words
        send(event, to: recipient)
    }

    /// Makes a motion event without moving the pointer. Receivers decide only on motion.
    func nudgePointer() {
        trapping { XWarpPointer(connection, 0, 0, 0, 0, 0, 0, 0, 0) }
    }

    /// Returns whether to keep the event from GDK.
    private func handle(_ original: UnsafeMutablePointer<XEvent>) -> Bool {
        let event = original.pointee
        if event.type == ClientMessage { followIncomingDrag(event.xclient) }
        if event.type == ConfigureNotify, event.xconfigure.event == root { outdateShape(of: event.xconfigure.window) }
        if let incoming, incoming.isStale(event) { return true }
        for mailbox in mailboxes where mailbox.wants(event) {
            mailbox.put(event)
            return true
        }
        guard let outgoing = SystemDrag.live.last?.carrier as? X11Outgoing else { return false }
        return outgoing.handle(original)
    }

    private func followIncomingDrag(_ message: XClientMessageEvent) {
        let words = message.data.l
        if message.message_type == atom("XdndEnter") {
            let source = XWindow(truncatingIfNeeded: words.0)
            incoming = X11Incoming(source: source, target: message.window, display: self)
        }
        if message.message_type == atom("XdndDrop") {
            incoming?.didDrop(at: Time(UInt32(truncatingIfNeeded: words.2)))
        }
    }
}
