internal import GTKSupport
import Tote

/// A sprite rendered once, so that moving it costs two textures a frame.
@MainActor final class SpriteImage {
    typealias Layer = (texture: Ref, rect: CGRect)

    static let shadowReach: CGFloat = 30
    private static let longestSide: CGFloat = 1600

    let version: Int
    let content: Layer
    let shadow: Layer
    /// A hairline that parts the preview from a window of the same colour.
    let edge: Layer?

    init(
        _ sprite: Sprite, snapshot: WidgetSnapshot?, scale deviceScale: CGFloat, paper: Color,
        replacing previous: SpriteImage?
    ) {
        version = snapshot?.version ?? 0
        let rect = sprite.visibleRect
        let scale = min(deviceScale, Self.longestSide / max(rect.width, rect.height, 1))
        let outline = sprite.outline ?? BezierPath(roundedRect: rect, cornerRadius: sprite.cornerRadius).elements
        let background = sprite.backgroundColor ?? paper
        let picture = Raster(covering: rect, scale: scale) { (cairo: OpaquePointer) in
            trace(outline, on: cairo)
            cairo_clip(cairo)
            cairo_push_group(cairo)
            setColor(cairo, background)
            cairo_paint(cairo)
            if let node = snapshot?.node { gsk_render_node_draw(node, cairo) }
            cairo_pop_group_to_source(cairo)
            cairo_paint(cairo)
        }
        let texture = picture.makeTexture()
        content = (texture, picture.rect)
        // Blurring is slow, and a solid preview casts the same shadow whatever it shows.
        if let previous, background.alpha == 1 {
            (shadow, edge) = (previous.shadow, previous.edge)
            return
        }
        let blurred = Raster(covering: rect.insetBy(dx: -Self.shadowReach, dy: -Self.shadowReach), scale: min(scale, 1))
        { (cairo: OpaquePointer) in
            let shadows = [(0.30, 7.0, 16.0), (0.16, 1.0, 3.0)].map {
                GskShadow(color: Color.black.withAlphaComponent($0).rgba, dx: 0, dy: Float($1), radius: Float($2))
            }
            let node = Canvas.record { canvas in
                gtk_snapshot_push_shadow(canvas.snapshot, shadows, gsize(shadows.count))
                canvas.draw(texture, in: picture.rect)
                gtk_snapshot_pop(canvas.snapshot)
            }
            node.map { gsk_render_node_draw($0, cairo) }
            node.map(gsk_render_node_unref)
            // The shadow must not show through a translucent preview.
            cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
            picture.paint(on: cairo)
        }
        shadow = (blurred.makeTexture(), blurred.rect)
        guard background.alpha > 0.5 else {
            edge = nil
            return
        }
        let line = Raster(covering: rect.insetBy(dx: -1, dy: -1), scale: scale) { (cairo: OpaquePointer) in
            trace(outline, on: cairo)
            setColor(cairo, Color(red: 0.5, green: 0.5, blue: 0.5, alpha: 0.35))
            cairo_set_line_width(cairo, 2)
            cairo_stroke_preserve(cairo)
            cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR)
            cairo_fill(cairo)
        }
        edge = (line.makeTexture(), line.rect)
    }
}
