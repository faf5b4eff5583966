import Tote
internal import ToteGTKSupport

typealias XWindow = XID

/// GDK's connection to the X server, for what GDK gets wrong.
@MainActor final class X11Display {
    let connection: OpaquePointer
    /// The drag that entered one of our windows last.
    private(set) var incoming: X11Incoming?
    private(set) lazy var previewWindow = X11Overlay(display: self)
    var mailboxes: [X11Mailbox] = []
    let display: OpaquePointer

    /// Nil for another kind of display.
    init?(_ display: OpaquePointer) {
        guard isInstance(display, of: gdk_x11_display_get_type()) else { return nil }
        (self.display, connection) = (display, gdk_x11_display_get_xdisplay(display))
        connect(display, "xevent") { [unowned self] signal in
            signal.reply(signal.pointer(1).map { handle(cast($0)) } ?? false)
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
        trapping { XGetAtomName(connection, atom) }.map { name in
            defer { XFree(name) }
            return String(cString: name)
        }
    }

    /// Nil if the window is gone.
    func eventMask(of window: XWindow) -> Int? {
        var attributes = XWindowAttributes()
        return trapping { XGetWindowAttributes(connection, window, &attributes) } == 0
            ? nil : attributes.your_event_mask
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
        var (type, format, count, left): (Atom, Int32, UInt, UInt) = (0, 0, 0, 0)
        var bytes: UnsafeMutablePointer<UInt8>?
        let status = trapping {
            XGetWindowProperty(
                connection, window, property, 0, 1 << 28, flag(deleting), 0, &type, &format, &count, &left, &bytes)
        }
        guard status == 0, type != 0, let bytes else { return nil }
        guard format == 32 else {
            return (type, Data(bytesNoCopy: bytes, count: Int(count) * Int(format) / 8, deallocator: .free))
        }
        defer { XFree(bytes) }
        // Xlib widens 32-bit items to longs.
        let items = UnsafeBufferPointer<UInt>(start: cast(bytes) as UnsafeMutablePointer<UInt>, count: Int(count)).map(
            UInt32.init(truncatingIfNeeded:))
        return (type, items.withUnsafeBytes { Data($0) })
    }

    func writeProperty(_ property: Atom, of window: XWindow, type: Atom, data: Data, bits: Int32 = 8) {
        let count = data.count / (bits == 32 ? MemoryLayout<Int>.size : Int(bits) / 8)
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
        if event.type == ClientMessage {
            let (type, data) = (event.xclient.message_type, event.xclient.data.l)
            if type == atom("XdndEnter") {
                incoming = X11Incoming(
                    source: XWindow(truncatingIfNeeded: data.0), target: event.xclient.window, display: self)
            }
            if type == atom("XdndDrop") { incoming?.dropTime = Time(UInt32(truncatingIfNeeded: data.2)) }
        }
        if incoming?.isStale(event) == true || mailboxes.contains(where: { $0.take(event) }) { return true }
        let outgoing = SystemDrag.live.last?.carrier as? X11Outgoing
        return outgoing?.handle(original) ?? false
    }
}
