internal import GTKSupport
import Tote

/// Draws a pile into a bare Wayland surface.
@MainActor final class TouchDragIcon {
    private(set) var surface: OpaquePointer?
    private let pile: Pile
    private let seat: WaylandSeat
    private let themeWidget: Ref
    private let area: CGRect
    private var buffer: OpaquePointer?
    private var nextFrame: Alarm?

    init(pile: Pile, seat: WaylandSeat, themedLike widget: WidgetPointer) {
        (self.pile, self.seat, themeWidget, area) = (pile, seat, Ref(widget), pile.iconArea)
        surface = wl_compositor_create_surface(seat.compositor)
    }

    func update() {
        guard let surface else { return }
        let scale = gtk_widget_get_scale_factor(cast(themeWidget.pointer))
        let picture = Raster(
            covering: area, scale: CGFloat(scale),
            canvas: { PreviewPainter(widget: cast(themeWidget.pointer)).draw(pile, at: .zero, on: $0) })
        guard let drawn = makeBuffer(of: picture) else { return }
        // Offsets add up, so only the first buffer has one.
        let (x, y) = buffer == nil ? (Int32(area.minX), Int32(area.minY)) : (0, 0)
        let offsetsApart = wl_surface_get_version(surface) >= 5
        if offsetsApart { wl_surface_offset(surface, x, y) }
        wl_surface_attach(surface, drawn, offsetsApart ? 0 : x, offsetsApart ? 0 : y)
        wl_surface_set_buffer_scale(surface, scale)
        wl_surface_damage(surface, 0, 0, Int32(area.width), Int32(area.height))
        wl_surface_commit(surface)
        exchange(&buffer, with: drawn).map(wl_buffer_destroy)
        nextFrame.take()?.cancel()
        if pile.isMoving { nextFrame = Desktop.engine.clock.after(1 / 60) { [weak self] in self?.update() } }
    }

    func close() {
        surface.take().map(wl_surface_destroy)
        buffer.take().map(wl_buffer_destroy)
    }

    private func makeBuffer(of picture: Raster) -> OpaquePointer? {
        var path = Array((String(cString: g_get_user_runtime_dir()) + "/tote-icon-XXXXXX").utf8CString)
        let descriptor = mkstemp(&path)
        guard descriptor >= 0 else { return nil }
        defer { Glibc.close(descriptor) }
        unlink(path)
        let size = picture.pixels.count * 4
        guard let memory = seat.memory, write(descriptor, picture.pixels.baseAddress, size) == size else { return nil }
        let pool = wl_shm_create_pool(memory, descriptor, Int32(size))
        defer { wl_shm_pool_destroy(pool) }
        return wl_shm_pool_create_buffer(
            pool, 0, Int32(picture.width), Int32(picture.height), Int32(picture.width * 4),
            WL_SHM_FORMAT_ARGB8888.rawValue)
    }
}
