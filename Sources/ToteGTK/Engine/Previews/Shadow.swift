import Tote
internal import ToteGTKSupport

/// The shadow of a lifted preview. It is made with cairo alone, since GSK's blur differs between versions of GTK.
@MainActor enum Shadow {
    private struct Layer {
        let opacity: CGFloat
        let drop: CGFloat
        /// The size of the pixels through which the shape is passed.
        let softness: CGFloat
    }

    private static let layers = [
        Layer(opacity: 0.3, drop: 7, softness: 13), Layer(opacity: 0.16, drop: 1, softness: 2),
    ]
    private static let reach: CGFloat = 34
    private static let passes = 5

    /// `caster` has the shape that casts it, and `picture` lies over it.
    static func cast(by caster: Raster, under picture: Raster) -> Raster {
        let area = caster.rect.insetBy(dx: -reach, dy: -reach).offsetBy(dx: 0, dy: layers[0].drop)
        return Raster(covering: area, scale: min(picture.scale, 1)) { (cairo: OpaquePointer) in
            for layer in layers {
                let shape = blur(caster, softness: layer.softness)
                setColor(cairo, Color.black.withAlphaComponent(layer.opacity))
                cairo_mask_surface(cairo, shape.surface, shape.rect.minX, shape.rect.minY + layer.drop)
            }
            // The shadow must not show through a translucent preview.
            cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
            picture.paint(on: cairo)
        }
    }

    /// Each copy onto coarse pixels that lie between the last ones averages neighbours, and a few make a smooth blur.
    private static func blur(_ picture: Raster, softness: CGFloat) -> Raster {
        var blurred = picture
        for _ in 1...passes {
            let area = blurred.rect.insetBy(dx: -softness / 2, dy: -softness / 2)
            blurred = Raster(covering: area, scale: 1 / softness, drawing: blurred.paint)
        }
        return blurred
    }
}
