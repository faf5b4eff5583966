internal import GTKSupport
import Tote

/// Draws a pile in the surface that the compositor moves with the pointer.
final class PointerDragIcon: WidgetBehavior {
    /// GTK 4.8 never resizes an icon, so this has room for all that may come. Its zero is the contact.
    let area: CGRect
    private let pile: Pile
    private let themeWidget: Ref
    /// The drag owns it, and it must not outlive the drag's surface.
    private let icon: WidgetPointer
    private var canvas: WidgetPointer?
    private var nextFrame: Alarm?

    init(pile: Pile, drag: OpaquePointer, themedLike widget: WidgetPointer) {
        (self.pile, themeWidget, area) = (pile, Ref(widget), pile.iconArea)
        icon = gtk_drag_icon_get_for_drag(drag)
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
        pile.whenSnapshotsChange { [weak self] in self?.update() }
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

    func draw(on canvas: Canvas) {
        let anchor = CGPoint(x: -area.minX, y: -area.minY)
        PreviewPainter(widget: cast(themeWidget.pointer)).draw(pile, at: anchor, on: canvas)
    }
}
