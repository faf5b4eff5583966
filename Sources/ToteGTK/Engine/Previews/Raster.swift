import Tote
internal import ToteGTKSupport

/// Pixels drawn with cairo, covering `rect` at `scale` pixels a point.
@MainActor final class Raster {
    let surface: OpaquePointer
    let rect: CGRect
    let scale: CGFloat

    init(covering rect: CGRect, scale: CGFloat, drawing: (_ cairo: OpaquePointer) -> Void) {
        let width = max((rect.width * scale).rounded(.up), 1)
        let height = max((rect.height * scale).rounded(.up), 1)
        self.rect = CGRect(origin: rect.origin, size: CGSize(width: width / scale, height: height / scale))
        self.scale = scale
        surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height))
        cairo_surface_set_device_scale(surface, scale, scale)
        let cairo: OpaquePointer = cairo_create(surface)
        cairo_translate(cairo, -rect.minX, -rect.minY)
        drawing(cairo)
        cairo_destroy(cairo)
        cairo_surface_flush(surface)
    }

    convenience init(covering rect: CGRect, scale: CGFloat, canvas drawing: (Canvas) -> Void) {
        self.init(covering: rect, scale: scale) { (cairo: OpaquePointer) in
            guard let node = Canvas.record(drawing) else { return }
            gsk_render_node_draw(node, cairo)
            gsk_render_node_unref(node)
        }
    }

    isolated deinit { cairo_surface_destroy(surface) }

    var width: Int { Int(cairo_image_surface_get_width(surface)) }
    var height: Int { Int(cairo_image_surface_get_height(surface)) }
    var bytesPerRow: Int { width * MemoryLayout<UInt32>.size }

    /// Premultiplied ARGB, row by row.
    var pixels: UnsafeBufferPointer<UInt32> {
        let start = UnsafeRawPointer(cairo_image_surface_get_data(surface))?.assumingMemoryBound(to: UInt32.self)
        return UnsafeBufferPointer(start: start, count: width * height)
    }

    private(set) lazy var texture = makeTexture()
    private(set) lazy var cairoPaintable = paintable(drawing: surface, width: rect.width, height: rect.height)

    private func makeTexture() -> Ref {
        let bytes = g_bytes_new(pixels.baseAddress, gsize(height * bytesPerRow))
        defer { g_bytes_unref(bytes) }
        return Ref(
            taking: gdk_memory_texture_new(
                Int32(width), Int32(height), GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes, gsize(bytesPerRow)))
    }

    func paint(on cairo: OpaquePointer) {
        cairo_set_source_surface(cairo, surface, rect.minX, rect.minY)
        cairo_paint(cairo)
    }
}
