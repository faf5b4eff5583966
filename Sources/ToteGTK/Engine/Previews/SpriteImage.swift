import Tote
internal import ToteGTKSupport

/// A sprite rendered once, so that moving it costs three textures a frame.
@MainActor final class SpriteImage {
    /// The picture at one size.
    struct Face {
        let content: Raster
        /// A hairline that parts the preview from a window of the same colour.
        let edge: Raster?
    }

    /// How far beyond a lifted sprite its shadow may fall.
    static let shadowRoom: CGFloat = 44
    private static let longestSide: CGFloat = 1600
    private static let edgeColor = Color(red: 0.6, green: 0.6, blue: 0.6, alpha: 0.55)

    let version: Int
    /// Blurring is slow, so it is made when the preview first rises.
    var shadow: Raster {
        let shadow = knownShadow ?? Shadow.cast(by: makeShadowCaster(), under: picture)
        knownShadow = shadow
        return shadow
    }

    private let picture: Raster
    private let outline: [BezierPath.Element]
    private let shadowOutline: [BezierPath.Element]?
    private let background: Color
    private var knownShadow: Raster?
    private lazy var fullFace = Face(content: picture, edge: makeEdge(zoom: 1))
    private var shrunken: (zoom: CGFloat, face: Face)?

    init(
        _ sprite: Sprite, showing source: WidgetPicture?, scale deviceScale: CGFloat, paper: Color,
        replacing previous: SpriteImage?
    ) {
        version = source?.version ?? 0
        let rect = sprite.visibleRect
        let scale = min(deviceScale, Self.longestSide / max(rect.width, rect.height, 1))
        outline = sprite.outline ?? BezierPath(roundedRect: rect, cornerRadius: sprite.cornerRadius).elements
        shadowOutline = sprite.shadowOutline
        background = sprite.backgroundColor ?? paper
        picture = Self.makeRaster(around: rect, scale: scale) { [outline, background] cairo in
            trace(outline, on: cairo)
            cairo_clip(cairo)
            cairo_push_group(cairo)
            setColor(cairo, background)
            cairo_paint(cairo)
            if let node = source?.node { gsk_render_node_draw(node, cairo) }
            cairo_pop_group_to_source(cairo)
            cairo_paint(cairo)
        }
        // A solid preview casts the same shadow whatever it shows.
        if background.alpha == 1 { knownShadow = previous?.knownShadow }
    }

    /// GL shrinks a texture by skipping pixels, so a card that has come near its size in flight is drawn at that size.
    func face(shownAt transform: Transform, goal: Transform) -> Face {
        let zoom = hypot(goal.a, goal.b)
        let isNearGoal = hypot(transform.a, transform.b) < zoom * 1.2
        let isWorthShrinking = zoom < 0.9 && zoom > 0.1
        guard isWorthShrinking, isNearGoal else { return fullFace }
        if let shrunken, abs(shrunken.zoom - zoom) < 0.01 { return shrunken.face }
        let content = Self.makeRaster(around: picture.rect, scale: picture.scale * zoom, drawing: picture.paint)
        let face = Face(content: content, edge: makeEdge(zoom: zoom))
        shrunken = (zoom, face)
        return face
    }

    /// A shadow path counts only within the picture, since no more room is kept for the shadow.
    private func makeShadowCaster() -> Raster {
        guard let shadowOutline else { return picture }
        return Raster(covering: picture.rect, scale: picture.scale) { (cairo: OpaquePointer) in
            trace(shadowOutline, on: cairo)
            cairo_fill(cairo)
        }
    }

    private func makeEdge(zoom: CGFloat) -> Raster? {
        guard background.alpha > 0.5 else { return nil }
        let width = 1 / zoom
        let area = picture.rect.insetBy(dx: -width, dy: -width)
        return Self.makeRaster(around: area, scale: picture.scale * zoom) { [outline] cairo in
            trace(outline, on: cairo)
            setColor(cairo, Self.edgeColor)
            // The inner half of the line is cleared again.
            cairo_set_line_width(cairo, 2 * width)
            cairo_stroke_preserve(cairo)
            cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR)
            cairo_fill(cairo)
        }
    }

    /// GL does not smooth the sides of a tilted texture, so they must be transparent.
    private static func makeRaster(around rect: CGRect, scale: CGFloat, drawing: (OpaquePointer) -> Void) -> Raster {
        let onePixel = 1 / scale
        return Raster(covering: rect.insetBy(dx: -onePixel, dy: -onePixel), scale: scale, drawing: drawing)
    }
}
