/// A paintable for a texture that is drawn again and again. Without GL, GTK 4.8 would convert each pixel of it to
/// floating point and back on every frame.
@MainActor public func paintable(for texture: Ref) -> Ref {
    guard isDrawingWithCairo else { return texture }
    let source: OpaquePointer = cast(texture.pointer)
    let width = gdk_texture_get_width(source)
    let height = gdk_texture_get_height(source)
    let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height)
    defer { cairo_surface_destroy(surface) }
    guard let pixels = cairo_image_surface_get_data(surface) else { return texture }
    gdk_texture_download(source, pixels, gsize(cairo_image_surface_get_stride(surface)))
    cairo_surface_mark_dirty(surface)
    return paintable(drawing: surface, width: Double(width), height: Double(height))
}

/// A paintable for a cairo surface, whose size is given in that surface's points.
@MainActor public func paintable(drawing surface: OpaquePointer?, width: Double, height: Double) -> Ref {
    var bounds = graphene_rect_t(
        origin: graphene_point_t(), size: graphene_size_t(width: Float(width), height: Float(height)))
    let snapshot = gtk_snapshot_new()
    let cairo = gtk_snapshot_append_cairo(snapshot, &bounds)
    cairo_set_source_surface(cairo, surface, 0, 0)
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD)
    cairo_paint(cairo)
    cairo_destroy(cairo)
    return Ref(taking: gtk_snapshot_free_to_paintable(snapshot, &bounds.size))
}

/// Whether GTK draws without GL. All windows have the same kind of renderer, so the first is asked.
@MainActor public var isDrawingWithCairo: Bool {
    guard let first = g_list_model_get_item(gtk_window_get_toplevels(), 0) else { return false }
    let window = Ref(taking: first)
    guard let renderer = gtk_native_get_renderer(cast(window.pointer)) else { return false }
    return isInstance(renderer, of: gsk_cairo_renderer_get_type())
}
