internal import CToteAdwaita
import ToteGTK
internal import ToteGTKSupport

/// Docks a window on X11 or Xwayland, where each drag begins with a new owner of `XdndSelection`.
@MainActor final class X11Dock: Dock {
    /// Nothing marks the end of a drag, so the buttons are asked for while one is under way.
    private static let pollInterval = Duration.milliseconds(100)
    /// Xwayland does not see the button of a drag between Wayland apps, which is taken to last this long.
    private static let unseenDragLength = Duration.seconds(6)
    /// Chromium lists the windows as its drag begins, and misses one that comes just then.
    private static let arrivalDelay = Duration.milliseconds(200)

    var edge: ScreenEdge { didSet { if window.isVisible { moveToEdge() } } }
    var onDragBegin: () -> Void = {}
    var onDragEnd: () -> Void = {}
    private let window: AppWindow
    private let display: OpaquePointer
    private let connection: OpaquePointer
    private var following: Task<Void, Never>?

    init(_ window: AppWindow, edge: ScreenEdge) {
        self.window = window
        self.edge = edge
        display = gdk_display_get_default()
        connection = gdk_x11_display_get_xdisplay(display)
        gtk_widget_realize(window.pointer)
        gdk_x11_surface_set_skip_taskbar_hint(window.surface, flag(true))
        gdk_x11_surface_set_skip_pager_hint(window.surface, flag(true))
        connect(window.pointer, "map", after: true) { [unowned self] _ in
            moveToEdge()
            let everyWorkspace = UInt32.max
            gdk_x11_surface_move_to_desktop(window.surface, everyWorkspace)
        }
        watchEvents()
    }

    /// Nil where there is no X server. It needs no GTK, since it decides how that is started.
    static func windowManagerName() -> String? {
        guard let connection = XOpenDisplay(nil) else { return nil }
        defer { XCloseDisplay(connection) }

        func read<Value>(_ name: String, of window: XID, as convert: (UnsafeMutablePointer<UInt8>) -> Value) -> Value? {
            var type: Atom = 0
            var format: Int32 = 0
            var count: UInt = 0
            var rest: UInt = 0
            var bytes: UnsafeMutablePointer<UInt8>?
            let longest = 64
            XGetWindowProperty(
                connection, window, XInternAtom(connection, name, 0), 0, longest, 0, Atom(AnyPropertyType), &type,
                &format, &count, &rest, &bytes)
            guard let bytes else { return nil }
            defer { XFree(bytes) }
            return count > 0 ? convert(bytes) : nil
        }

        let manager = read("_NET_SUPPORTING_WM_CHECK", of: XDefaultRootWindow(connection)) {
            raw($0).load(as: XID.self)
        }
        guard let manager else { return nil }
        return read("_NET_WM_NAME", of: manager) { String(cString: $0) }
    }

    func showQuietly() {
        guard !window.isVisible else { return }
        // To a window manager, the time zero says that the window does not want the focus.
        gdk_x11_surface_set_user_time(window.surface, 0)
        // Chromium takes a window's old place on the screen for its place in its new frame.
        XMoveWindow(connection, xWindow, 0, 0)
        window.isVisible = true
    }

    func present() { window.raise() }

    // MARK: Drags

    private func watchEvents() {
        var firstEvent: Int32 = 0
        var firstError: Int32 = 0
        XFixesQueryExtension(connection, &firstEvent, &firstError)
        let selection = gdk_x11_get_xatom_by_name_for_display(display, "XdndSelection")
        XFixesSelectSelectionInput(connection, root, selection, UInt(XFixesSetSelectionOwnerNotifyMask))
        connect(display, "xevent") { [unowned self] signal in
            signal.reply(false)
            guard let event = signal.pointer(1) else { return }
            let type = event.load(as: Int32.self)
            if type == MapNotify, event.load(as: XMapEvent.self).window == xWindow { announceShapes() }
            guard type == firstEvent + XFixesSelectionNotify else { return }
            let change = event.load(as: XFixesSelectionNotifyEvent.self)
            if change.selection == selection, change.owner != 0 { schedule { self.followDrag() } }
        }
    }

    private func followDrag() {
        following?.cancel()
        let seesButton = pointer.isPressed
        following = Task {
            try? await Task.sleep(for: Self.arrivalDelay)
            if Task.isCancelled { return }
            let isOverAlready = seesButton && !pointer.isPressed
            if !isOverAlready { onDragBegin() }
            if seesButton {
                while pointer.isPressed, !Task.isCancelled { try? await Task.sleep(for: Self.pollInterval) }
            } else {
                try? await Task.sleep(for: Self.unseenDragLength)
            }
            if !Task.isCancelled { onDragEnd() }
        }
    }

    private var xWindow: XID { gdk_x11_surface_get_xid(window.surface) }
    private var root: XID { XDefaultRootWindow(connection) }

    /// In the server's pixels.
    private var pointer: (x: Int32, y: Int32, isPressed: Bool) {
        var unusedRoot: XID = 0
        var unusedChild: XID = 0
        var x: Int32 = 0
        var y: Int32 = 0
        var unusedX: Int32 = 0
        var unusedY: Int32 = 0
        var state: UInt32 = 0
        XQueryPointer(connection, root, &unusedRoot, &unusedChild, &x, &y, &unusedX, &unusedY, &state)
        return (x, y, isPressed: state & UInt32(Button1Mask | Button2Mask | Button3Mask) != 0)
    }

    // MARK: Placing

    /// A window manager makes each frame with one pixel. Chromium keeps that shape until it is told of a change, and
    /// would find no window to drop on.
    private func announceShapes() {
        gdk_x11_display_error_trap_push(display)
        defer { gdk_x11_display_error_trap_pop_ignored(display) }
        for frame in sequence(first: xWindow, next: frame(around:)) {
            for kind in [ShapeBounding, ShapeInput] { XShapeOffsetShape(connection, frame, kind, 0, 0) }
        }
    }

    private func frame(around inner: XID) -> XID? {
        var root: XID = 0
        var parent: XID = 0
        var children: UnsafeMutablePointer<XID>?
        var count: UInt32 = 0
        XQueryTree(connection, inner, &root, &parent, &children, &count)
        XFree(children)
        return parent == root ? nil : parent
    }

    private func moveToEdge() {
        guard let area = workAreaUnderPointer else { return }
        let size = window.restingSize
        let margin = CGFloat(DockKind.margin)
        let left = edge == .left ? area.minX + margin : area.maxX - margin - CGFloat(size.width)
        let top = max(area.midY - CGFloat(size.height) / 2, area.minY)

        // The window's shadow is part of what is moved.
        var shadowLeft = 0.0
        var shadowTop = 0.0
        gtk_native_get_surface_transform(cast(window.pointer), &shadowLeft, &shadowTop)
        let x = (left - shadowLeft) * window.scale
        let y = (top - shadowTop) * window.scale
        XMoveWindow(connection, xWindow, Int32(x), Int32(y))
    }

    /// The part of the pointer's monitor that panels leave free, in points.
    private var workAreaUnderPointer: CGRect? {
        let pointer = pointer
        let point = CGPoint(x: CGFloat(pointer.x) / window.scale, y: CGFloat(pointer.y) / window.scale)
        let monitors = Monitor.all
        guard let monitor = monitors.first(where: { $0.frame.contains(point) }) ?? monitors.first else { return nil }
        var area = GdkRectangle()
        gdk_x11_monitor_get_workarea(monitor.pointer, &area)
        return CGRect(area)
    }
}
