internal import ToteGTKSupport

/// Shows a decoded picture.
public final class PixelsView: Widget {
    /// With `fills` it is cropped to cover its space.
    public init(fills: Bool) {
        super.init(gtk_picture_new())
        gtk_picture_set_content_fit(cast(pointer), fills ? GTK_CONTENT_FIT_COVER : GTK_CONTENT_FIT_CONTAIN)
    }

    public func show(_ pixels: Pixels?) {
        guard let pixels else {
            gtk_picture_set_paintable(cast(pointer), nil)
            return
        }
        let shown = paintable(for: pixels.texture)
        withExtendedLifetime(shown) { gtk_picture_set_paintable(cast(pointer), cast(shown.pointer)) }
    }
}
