internal import GTKSupport
import Tote

/// Draws a pile in the surface that the display server moves with the pointer.
final class DragIcon: WidgetBehavior {
    /// GTK 4.8 never resizes an icon, so this has room for all that may come. Its zero is the contact.
    let area: CGRect
    private let pile: Pile
    private let themeWidget: Ref
    /// The drag owns it, and it must not outlive the drag's surface.
    private let icon: WidgetPointer
    private let surface: OpaquePointer
    private let isOpaque: Bool
    private var canvas: WidgetPointer?
    private var nextFrame: Alarm?

    init(pile: Pile, drag: OpaquePointer, themedLike widget: WidgetPointer) {
        (self.pile, themeWidget, area) = (pile, Ref(widget), pile.iconArea)
        (icon, surface) = (gtk_drag_icon_get_for_drag(drag), gdk_drag_get_drag_surface(drag))
        isOpaque = gdk_display_is_composited(gtk_widget_get_display(widget)) == 0
        let canvas = makeWidget(CustomWidget.type, role: GTK_ACCESSIBLE_ROLE_PRESENTATION)
        self.canvas = canvas
        CustomWidget.behaviors[canvas] = self
        gdk_drag_set_hotspot(drag, Int32(-area.minX), Int32(-area.minY))
        update()
        gtk_drag_icon_set_child(cast(icon), canvas)
    }

    func update() {
        guard let canvas else { return }
        gtk_widget_queue_draw(canvas)
        for case let snapshot as WidgetSnapshot in pile.sprites.map(\.snapshot) {
            snapshot.onChange = { [weak self] in self?.update() }
        }
        if isOpaque {
            X11Display.shared?.shape(
                surface,
                as: Raster(
                    covering: area, scale: CGFloat(gdk_surface_get_scale_factor(surface)),
                    canvas: { paint(at: .zero, on: $0) }))
        }
        nextFrame.take()?.cancel()
        if pile.isMoving { nextFrame = Desktop.engine.clock.after(1 / 60) { [weak self] in self?.update() } }
    }

    func close() {
        guard let canvas = canvas.take() else { return }
        gtk_widget_set_visible(icon, 0)
        CustomWidget.behaviors[canvas] = nil
    }

    func measure(_ orientation: GtkOrientation, for other: Int32) -> (minimum: Int32, natural: Int32) {
        let side = Int32(orientation == GTK_ORIENTATION_HORIZONTAL ? area.width : area.height)
        return (side, side)
    }

    func allocate(_ size: CGSize) {}

    func draw(on canvas: Canvas) { paint(at: CGPoint(x: -area.minX, y: -area.minY), on: canvas) }

    private func paint(at anchor: CGPoint, on canvas: Canvas) {
        PreviewPainter(widget: cast(themeWidget.pointer), isOpaque: isOpaque).draw(pile, at: anchor, on: canvas)
    }
}
