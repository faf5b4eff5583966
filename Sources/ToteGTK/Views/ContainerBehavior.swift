import Tote
internal import ToteGTKSupport

/// The widget of a view that Tote made: it draws the background and content, and puts subviews at their frames.
class ContainerBehavior: WidgetBehavior {
    let widget: WidgetPointer
    private(set) weak var view: View?
    var size = CGSize.zero

    init(view: View, widget: WidgetPointer) {
        self.view = view
        self.widget = widget
        CustomWidget.behaviors[widget] = self
    }

    static func of(_ widget: WidgetPointer) -> ContainerBehavior? {
        CustomWidget.behaviors[widget] as? ContainerBehavior
    }

    /// The widget that holds the subviews' widgets.
    var holder: WidgetPointer { widget }

    /// A holder inside the widget is clipped, and could cast no shadow.
    var drawsLayer: Bool { holder == widget }

    /// Otherwise a view around this one sets its frame.
    var isPlacedByGTK: Bool { view?.parent == nil }

    func setHidden(_ isHidden: Bool) { gtk_widget_set_visible(widget, flag(!isHidden)) }

    func viewDidChange(_ change: ViewChange) {
        switch change {
        case .added(let subview):
            let child = subview.widget
            if child.parent != nil { gtk_widget_unparent(child) }
            gtk_widget_set_size_request(child, -1, -1)
            gtk_widget_set_parent(child, holder)
        case .removed(let subview):
            gtk_widget_unparent(subview.widget)
        case .restacked(let subview):
            restack(subview)
        default:
            gtk_widget_queue_draw(holder)
        }
    }

    private func restack(_ subview: View) {
        let inFront = view?.subviews.drop { $0 !== subview }.dropFirst().first
        gtk_widget_insert_before(subview.widget, holder, inFront?.widget)
        gtk_widget_queue_draw(holder)
    }

    /// For a subclass that draws something of its own.
    func contentSize(within width: CGFloat) -> CGSize? { nil }

    /// It asks for the room that the subviews which fill it need.
    func measure(_ orientation: GtkOrientation, for other: Int32) -> SizeRequest {
        guard let view else { return (0, 0) }
        let requests = view.subviews.filter(\.fillsSuperview).map { measure($0.widget, orientation, for: other) }
        let minimum = requests.map(\.minimum).max() ?? 0
        let natural = requests.map(\.natural).max() ?? 0
        return (isPlacedByGTK ? minimum : 0, natural)
    }

    /// GTK warns of a widget that is measured for less than it can be.
    private func measure(_ child: WidgetPointer, _ orientation: GtkOrientation, for other: Int32) -> SizeRequest {
        guard other >= 0 else { return child.measure(orientation) }
        let across = orientation == GTK_ORIENTATION_VERTICAL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL
        return child.measure(orientation, for: max(other, child.measure(across).minimum))
    }

    func allocate(_ size: CGSize) {
        guard let view else { return }
        let isResized = size != self.size
        self.size = size
        if isResized, isPlacedByGTK { view.didResize(to: size) }
        placeSubviews(in: size)
    }

    func placeSubviews(in size: CGSize) {
        guard let view else { return }
        for subview in view.subviews where !subview.isHidden {
            let frame = subview.fillsSuperview ? CGRect(origin: view.scrollOffset, size: size) : subview.presentedFrame
            subview.widget.allocate(frame.offsetBy(dx: -view.scrollOffset.x, dy: -view.scrollOffset.y))
        }
    }

    func draw(on canvas: Canvas) {
        guard let view else { return }
        let bounds = CGRect(origin: .zero, size: holder.size)
        let transform = view.presentedTransform
        guard transform != .identity else { return draw(view, on: canvas, in: bounds) }
        // The transform is about the middle.
        let middle = bounds.midpoint.adding(CGPoint(x: transform.tx, y: transform.ty))
        canvas.transformed(to: middle, by: transform) {
            canvas.transformed(to: CGPoint(x: -bounds.midX, y: -bounds.midY)) { draw(view, on: canvas, in: bounds) }
        }
    }

    private func draw(_ view: View, on canvas: Canvas, in bounds: CGRect) {
        guard drawsLayer, let layer = view.existingLayer else { return drawBody(of: view, on: canvas, in: bounds) }
        LayerPainter(layer: layer, bounds: bounds, canvas: canvas).draw(isOpaque: view.presentedColor?.alpha == 1) {
            drawBody(of: view, on: canvas, in: bounds)
        }
    }

    private func drawBody(of view: View, on canvas: Canvas, in bounds: CGRect) {
        let clips = view.clipsContent
        canvas.clipped(to: bounds, radius: view.cornerRadius, if: clips) {
            if let color = view.presentedColor {
                canvas.fill(bounds, radius: clips ? 0 : view.cornerRadius, with: color)
            }
            drawContent(on: canvas, in: bounds)
            for child in holder.children { gtk_widget_snapshot_child(holder, child, canvas.snapshot) }
        }
    }

    /// For a subclass to draw between the background and the subviews.
    func drawContent(on canvas: Canvas, in bounds: CGRect) {}
}
