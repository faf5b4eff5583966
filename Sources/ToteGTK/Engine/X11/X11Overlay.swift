import Tote
internal import ToteGTKSupport

/// A bare X window for previews. The server draws it from a pixmap, so it shows its picture from the moment it is
/// mapped; a GTK window would be empty until its first frame.
@MainActor final class X11Overlay: PreviewOverlay {
    private struct Pane {
        let window: XWindow
        let visual: XVisualInfo
        let colormap: Colormap
    }

    /// Without blending, a pixel shows if it is at least this opaque, of 255.
    private static let solidAlpha: UInt32 = 128

    private unowned let display: X11Display
    private var pane: Pane?
    private var picture: Raster?

    init(display: X11Display) { self.display = display }

    var blends: Bool { gdk_display_is_composited(gdk_display_get_default()) != 0 }

    func show(_ picture: Raster, at point: CGPoint, over native: NativeWindow) {
        guard let onRoot = display.convert(point, from: native) else { return }
        show(picture, atRoot: onRoot)
    }

    func show(_ picture: Raster, atRoot point: CGPoint) {
        guard let pane = pane ?? makePane() else { return }
        self.pane = pane
        let x = Int32((point.x + picture.rect.minX * picture.scale).rounded())
        let y = Int32((point.y + picture.rect.minY * picture.scale).rounded())
        display.trapping {
            guard picture !== self.picture else {
                XMoveWindow(display.connection, pane.window, x, y)
                return
            }
            setBackground(of: pane, to: picture)
            XMoveResizeWindow(display.connection, pane.window, x, y, UInt32(picture.width), UInt32(picture.height))
            if !blends { cut(pane.window, toSolidPartOf: picture) }
            XClearWindow(display.connection, pane.window)
            XMapRaised(display.connection, pane.window)
        }
        self.picture = picture
    }

    func hide() {
        picture = nil
        guard let pane else { return }
        self.pane = nil
        display.trapping {
            XDestroyWindow(display.connection, pane.window)
            XFreeColormap(display.connection, pane.colormap)
        }
    }

    private func makePane() -> Pane? {
        let connection = display.connection
        let screen = XDefaultScreen(connection)
        let depth = blends ? 32 : XDefaultDepth(connection, screen)
        var visual = XVisualInfo()
        guard XMatchVisualInfo(connection, screen, depth, TrueColor, &visual) != 0 else { return nil }
        var attributes = XSetWindowAttributes()
        attributes.override_redirect = 1
        attributes.colormap = XCreateColormap(connection, display.root, visual.visual, AllocNone)
        let window = XCreateWindow(
            connection, display.root, 0, 0, 1, 1, 0, depth, UInt32(InputOutput), visual.visual,
            UInt(CWOverrideRedirect | CWColormap | CWBorderPixel), &attributes)
        // With no input shape, the pointer and every search for a drop target pass through it.
        XShapeCombineRectangles(connection, window, ShapeInput, 0, 0, nil, 0, ShapeSet, YXBanded)
        // Compositors add no shadow and no fade to this type.
        let type = withUnsafeBytes(of: display.atom("_NET_WM_WINDOW_TYPE_DND")) { Data($0) }
        display.writeProperty(
            display.atom("_NET_WM_WINDOW_TYPE"), of: window, type: display.atom("ATOM"), data: type, bits: 32)
        return Pane(window: window, visual: visual, colormap: attributes.colormap)
    }

    private func setBackground(of pane: Pane, to picture: Raster) {
        let connection = display.connection
        let pixmap = XCreatePixmap(
            connection, pane.window, UInt32(picture.width), UInt32(picture.height), UInt32(pane.visual.depth))
        let surface = cairo_xlib_surface_create(
            connection, pixmap, pane.visual.visual, Int32(picture.width), Int32(picture.height))
        cairo_surface_set_device_scale(surface, picture.scale, picture.scale)
        let cairo: OpaquePointer = cairo_create(surface)
        cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
        if !blends {
            // What is half opaque needs something behind it.
            setColor(cairo, Color(rgb: 0xC0C0C0))
            cairo_paint(cairo)
            cairo_set_operator(cairo, CAIRO_OPERATOR_OVER)
        }
        cairo_translate(cairo, -picture.rect.minX, -picture.rect.minY)
        picture.paint(on: cairo)
        cairo_destroy(cairo)
        cairo_surface_destroy(surface)
        XSetWindowBackgroundPixmap(connection, pane.window, pixmap)
        XFreePixmap(connection, pixmap)
    }

    private func cut(_ window: XWindow, toSolidPartOf picture: Raster) {
        let pixels = picture.pixels
        let width = picture.width
        var runs: [XRectangle] = []
        for y in 0..<picture.height {
            var start: Int?
            // The step beyond the row ends its last run.
            for x in 0...width {
                let isSolid = x < width && pixels[y * width + x] >> 24 >= Self.solidAlpha
                if isSolid {
                    if start == nil { start = x }
                } else if let left = start {
                    runs.append(XRectangle(x: Int16(left), y: Int16(y), width: UInt16(x - left), height: 1))
                    start = nil
                }
            }
        }
        XShapeCombineRectangles(
            display.connection, window, ShapeBounding, 0, 0, &runs, Int32(runs.count), ShapeSet, YXBanded)
    }
}
