import Tote
internal import ToteGTKSupport

/// Places on the screen. Points on the root window are in pixels, whatever a window's scale.
extension X11Display {
    var root: XWindow { XDefaultRootWindow(connection) }

    /// What the window manager calls itself.
    var managerName: String? {
        gdk_x11_screen_get_window_manager_name(gdk_x11_display_get_screen(display)).map { String(cString: $0) }
    }

    var pointerLocation: CGPoint {
        var window: XWindow = 0
        var child: XWindow = 0
        var onRoot: (x: Int32, y: Int32) = (0, 0)
        var inWindow: (x: Int32, y: Int32) = (0, 0)
        var buttons: UInt32 = 0
        XQueryPointer(connection, root, &window, &child, &onRoot.x, &onRoot.y, &inWindow.x, &inWindow.y, &buttons)
        return CGPoint(x: Int(onRoot.x), y: Int(onRoot.y))
    }

    /// The windows under a point, from the root inward.
    func windows(at point: CGPoint) -> [XWindow] {
        Array(sequence(first: root) { self.translate(point, into: $0)?.child })
    }

    /// From the root window's coordinates to those of one of our windows. Nil once that is closed.
    func convert(_ point: CGPoint, to native: NativeWindow) -> CGPoint? {
        guard let surface = native.surface,
            let inSurface = translate(point, into: gdk_x11_surface_get_xid(surface))?.point
        else { return nil }
        let scale = native.scale
        return native.windowPoint(x: inSurface.x / scale, y: inSurface.y / scale)
    }

    /// The other way.
    func convert(_ point: CGPoint, from native: NativeWindow) -> CGPoint? {
        guard let rootOrigin = convert(.zero, to: native) else { return nil }
        let offset = point.subtracting(rootOrigin)
        return CGPoint(x: offset.x * native.scale, y: offset.y * native.scale)
    }

    /// GDK remembers the shape of each window that a drag has crossed, and keeps it when that window is resized. A later
    /// drag would find no receiver in the part that is new, so GDK is told that the shape has changed.
    func outdateShape(of window: XWindow) {
        var firstEvent: Int32 = 0
        var firstError: Int32 = 0
        guard XShapeQueryExtension(connection, &firstEvent, &firstError) != 0 else { return }
        var notice = XEvent()
        notice.xany.type = firstEvent + ShapeNotify
        notice.xany.display = connection
        notice.xany.window = window
        XPutBackEvent(connection, &notice)
    }

    private func translate(_ point: CGPoint, into window: XWindow) -> (point: CGPoint, child: XWindow?)? {
        var x: Int32 = 0
        var y: Int32 = 0
        var child: XWindow = 0
        let isThere = trapping {
            XTranslateCoordinates(connection, root, window, Int32(point.x), Int32(point.y), &x, &y, &child) != 0
        }
        guard isThere else { return nil }
        return (CGPoint(x: Int(x), y: Int(y)), child == 0 ? nil : child)
    }
}
