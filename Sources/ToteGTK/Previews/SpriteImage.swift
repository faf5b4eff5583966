internal import GTKSupport
import Tote

/// A sprite rendered once, so that moving it costs two textures a frame.
@MainActor final class SpriteImage {
    typealias Layer = (paintable: Ref, rect: CGRect)

    /// How far beyond a lifted sprite its shadow may fall.
    static let shadowRoom: CGFloat = 44
    private static let shadowReach: CGFloat = 34
    private static let shadowDrop: CGFloat = 7
    private static let longestSide: CGFloat = 1600

    let version: Int
    let content: Layer
    /// Blurring is slow, so it is made when the preview first rises.
    var shadow: Layer {
        let layer = knownShadow ?? makeShadow()
        knownShadow = layer
        return layer
    }
    /// A hairline that parts the preview from a window of the same colour.
    private(set) lazy var edge: Layer? = background.alpha > 0.5 ? makeEdge() : nil

    private let picture: Raster
    private let outline: [BezierPath.Element]
    private let background: Color
    private let scale: CGFloat
    private var knownShadow: Layer?

    init(
        _ sprite: Sprite, snapshot: WidgetSnapshot?, scale deviceScale: CGFloat, paper: Color,
        replacing previous: SpriteImage?
    ) {
        version = snapshot?.version ?? 0
        let rect = sprite.visibleRect
        scale = min(deviceScale, Self.longestSide / max(rect.width, rect.height, 1))
        outline = sprite.outline ?? BezierPath(roundedRect: rect, cornerRadius: sprite.cornerRadius).elements
        background = sprite.backgroundColor ?? paper
        picture = Raster(covering: rect, scale: scale) { [outline, background] (cairo: OpaquePointer) in
            trace(outline, on: cairo)
            cairo_clip(cairo)
            cairo_push_group(cairo)
            setColor(cairo, background)
            cairo_paint(cairo)
            if let node = snapshot?.node { gsk_render_node_draw(node, cairo) }
            cairo_pop_group_to_source(cairo)
            cairo_paint(cairo)
        }
        content = picture.layer
        // A solid preview casts the same shadow whatever it shows.
        if background.alpha == 1 { knownShadow = previous?.knownShadow }
    }

    private func makeShadow() -> Layer {
        let area = picture.rect.insetBy(dx: -Self.shadowReach, dy: -Self.shadowReach).offsetBy(
            dx: 0, dy: Self.shadowDrop)
        return Raster(covering: area, scale: min(scale, 1)) {
            (cairo: OpaquePointer) in
            let shadows = [(0.30, Self.shadowDrop, 16.0), (0.16, 1.0, 3.0)].map {
                GskShadow(color: Color.black.withAlphaComponent($0).rgba, dx: 0, dy: Float($1), radius: Float($2))
            }
            let node = Canvas.record { canvas in
                gtk_snapshot_push_shadow(canvas.snapshot, shadows, gsize(shadows.count))
                canvas.draw(content.paintable, in: content.rect)
                gtk_snapshot_pop(canvas.snapshot)
            }
            node.map { gsk_render_node_draw($0, cairo) }
            node.map(gsk_render_node_unref)
            // The shadow must not show through a translucent preview.
            cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
            picture.paint(on: cairo)
        }.layer
    }

    private func makeEdge() -> Layer {
        Raster(covering: picture.rect.insetBy(dx: -1, dy: -1), scale: scale) { (cairo: OpaquePointer) in
            trace(outline, on: cairo)
            setColor(cairo, Color(red: 0.6, green: 0.6, blue: 0.6, alpha: 0.55))
            cairo_set_line_width(cairo, 2)
            cairo_stroke_preserve(cairo)
            cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR)
            cairo_fill(cairo)
        }.layer
    }
}

extension Raster {
    fileprivate var layer: SpriteImage.Layer {
        (isDrawingWithCairo ? paintable(drawing: surface, width: rect.width, height: rect.height) : makeTexture(), rect)
    }
}
