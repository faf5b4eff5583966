import Tote
internal import ToteGTKSupport

/// Drawing on a `GtkSnapshot`.
@MainActor struct Canvas {
    /// Anything fainter rounds to nothing in eight bits.
    static let faintestAlpha: CGFloat = 0.003

    let snapshot: OpaquePointer

    /// The render node of a drawing, which the caller owns; nil if nothing was drawn.
    static func record(_ drawing: (Canvas) -> Void) -> OpaquePointer? {
        let canvas = Canvas(snapshot: gtk_snapshot_new())
        drawing(canvas)
        return gtk_snapshot_free_to_node(canvas.snapshot)
    }

    func fill(_ rect: CGRect, radius: CGFloat = 0, with color: Color) {
        var bounds = rect.graphene
        var rgba = color.rgba
        clipped(to: rect, radius: radius, if: radius > 0) { gtk_snapshot_append_color(snapshot, &rgba, &bounds) }
    }

    func stroke(_ rect: CGRect, radius: CGFloat, width: CGFloat, with color: Color) {
        var outline = Self.rounded(rect, radius)
        let widthOfSides = Array(repeating: Float(width), count: 4)
        let colorOfSides = Array(repeating: color.rgba, count: 4)
        gtk_snapshot_append_border(snapshot, &outline, widthOfSides, colorOfSides)
    }

    func draw(_ paintable: Ref, in rect: CGRect, alpha: CGFloat = 1) {
        guard alpha > Self.faintestAlpha, !rect.isEmpty else { return }
        if alpha < 1 { gtk_snapshot_push_opacity(snapshot, alpha) }
        transformed(to: rect.origin) {
            gdk_paintable_snapshot(cast(paintable.pointer), snapshot, rect.width, rect.height)
        }
        if alpha < 1 { gtk_snapshot_pop(snapshot) }
    }

    func clipped(to rect: CGRect, radius: CGFloat, if isWanted: Bool = true, _ drawing: () -> Void) {
        guard isWanted else { return drawing() }
        var outline = Self.rounded(rect, radius)
        gtk_snapshot_push_rounded_clip(snapshot, &outline)
        drawing()
        gtk_snapshot_pop(snapshot)
    }

    func transformed(to center: CGPoint, by transform: Transform = .identity, _ drawing: () -> Void) {
        gtk_snapshot_save(snapshot)
        var origin = graphene_point_t(x: Float(center.x), y: Float(center.y))
        gtk_snapshot_translate(snapshot, &origin)
        // Renderers are fast only with transforms that they know to be flat, so the matrix is taken apart.
        let angle = atan2(transform.b, transform.a)
        let determinant = transform.a * transform.d - transform.b * transform.c
        let scaleX = hypot(transform.a, transform.b)
        let scaleY = determinant / max(scaleX, 1e-6)
        let isTurned = abs(angle) > 1e-4
        let hasArea = scaleX > 1e-3 && abs(scaleY) > 1e-3
        if isTurned { gtk_snapshot_rotate(snapshot, Float(angle * 180 / .pi)) }
        if hasArea {
            gtk_snapshot_scale(snapshot, Float(scaleX), Float(scaleY))
            drawing()
        }
        gtk_snapshot_restore(snapshot)
    }

    static func rounded(_ rect: CGRect, _ radius: CGFloat) -> GskRoundedRect {
        var outline = GskRoundedRect()
        var bounds = rect.graphene
        gsk_rounded_rect_init_from_rect(&outline, &bounds, Float(min(radius, rect.width / 2, rect.height / 2)))
        return outline
    }
}

func setColor(_ cairo: OpaquePointer, _ color: Color) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
}

func trace(_ outline: [BezierPath.Element], on cairo: OpaquePointer) {
    for element in outline {
        switch element {
        case .move(let point): cairo_move_to(cairo, point.x, point.y)
        case .line(let point): cairo_line_to(cairo, point.x, point.y)
        case .curve(let first, let second, let end):
            cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
        case .close: cairo_close_path(cairo)
        }
    }
}
