import Tote
internal import ToteGTKSupport

/// Draws a cell's handle, check mark or arrow. Plain strokes need no icon theme.
final class GlyphBehavior: ContainerBehavior {
    private static let strokeWidth: CGFloat = 2
    private static let classNames: [GlyphView.Shape: String] = [.checkmark: "tote-check", .handle: "tote-handle"]

    private var className: String?

    override func viewDidChange(_ change: ViewChange) {
        if case .content = change { showShape() }
        super.viewDidChange(change)
    }

    func showShape() {
        guard let shape = (view as? GlyphView)?.glyph.shape else { return }
        if let className { gtk_widget_remove_css_class(widget, className) }
        className = Self.classNames[shape]
        if let className { gtk_widget_add_css_class(widget, className) }
        gtk_widget_set_cursor_from_name(widget, shape == .handle ? "grab" : nil)
    }

    override func drawContent(on canvas: Canvas, in bounds: CGRect) {
        guard let glyph = (view as? GlyphView)?.glyph else { return }
        let color = glyph.tint ?? themeColor
        let middle = CGPoint(x: bounds.midX.rounded(), y: bounds.midY.rounded())
        // Strokes overlap where they meet, so they are faded together.
        gtk_snapshot_push_opacity(canvas.snapshot, color.alpha)
        for line in Self.lines(of: glyph.shape) {
            let points = line.map { middle.adding(CGPoint(x: $0.x, y: $0.y)) }
            for (start, end) in zip(points, points.dropFirst()) {
                stroke(from: start, to: end, on: canvas, with: color.withAlphaComponent(1))
            }
        }
        gtk_snapshot_pop(canvas.snapshot)
    }

    /// Measured from the middle.
    private static func lines(of shape: GlyphView.Shape) -> [[(x: CGFloat, y: CGFloat)]] {
        switch shape {
        case .handle: [[(-7, -5), (7, -5)], [(-7, 0), (7, 0)], [(-7, 5), (7, 5)]]
        case .checkmark: [[(-6, 0.5), (-2, 4.5), (6, -4.5)]]
        case .arrowLeft: [[(2, -4), (-2, 0), (2, 4)]]
        case .arrowRight: [[(-2, -4), (2, 0), (-2, 4)]]
        case .arrowDown: [[(-4, -2), (0, 2), (4, -2)]]
        }
    }

    private func stroke(from start: CGPoint, to end: CGPoint, on canvas: Canvas, with color: Color) {
        let radius = Self.strokeWidth / 2
        let length = start.distance(to: end) + Self.strokeWidth
        let bar = CGRect(x: -radius, y: -radius, width: length, height: Self.strokeWidth)
        let turn = Transform(rotationAngle: atan2(end.y - start.y, end.x - start.x))
        canvas.transformed(to: start, by: turn) { canvas.fill(bar, radius: radius, with: color) }
    }

    private var themeColor: Color {
        var color = GdkRGBA()
        gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color)
        return Color(
            red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue), alpha: CGFloat(color.alpha)
        )
    }
}
