internal import GTKSupport
import Tote

/// Draws a pile into the surface that the compositor moves with the contact. Unlike a `GtkDragIcon`, it has its picture
/// from the start, and needs no renderer of its own.
@MainActor final class WaylandDragIcon {
    private let pile: Pile
    private let seat: WaylandSeat
    private let themeWidget: Ref
    /// Room for all that may come, so that the icon is placed only once. Its zero is the contact.
    private let area: CGRect
    /// Nil once the icon is closed.
    private var surface: OpaquePointer?
    private var child: (surface: OpaquePointer, role: OpaquePointer)?
    private var buffers: [OpaquePointer: OpaquePointer] = [:]
    private var nextFrame: Alarm?

    /// `surface` is the icon of a drag that has started, and stays the caller's.
    init(of pile: Pile, in surface: OpaquePointer, display: WaylandDisplay, themedLike widget: WidgetPointer) {
        self.pile = pile
        self.surface = surface
        seat = display.seat
        themeWidget = Ref(widget)
        area = pile.iconArea
        if display.ignoresOffsetOfIcon { placeChild(in: surface) }
        update()
    }

    func update() {
        nextFrame.take()?.cancel()
        guard let surface else { return }
        let widget: WidgetPointer = cast(themeWidget.pointer)
        let picture = PreviewPainter(widget: widget).raster(covering: area, of: pile)
        // Offsets add up, so only the first buffer has one.
        let offset = buffers.isEmpty ? area.origin : .zero
        show(picture, on: child?.surface ?? surface, offset: offset)
        pile.whenSnapshotsChange { [weak self] in self?.update() }
        if pile.isMoving { nextFrame = Desktop.engine.clock.after(1 / 60) { [weak self] in self?.update() } }
    }

    /// A compositor may keep the last picture of an icon that is merely closed.
    func erase() {
        guard let surface else { return }
        wl_surface_attach(surface, nil, 0, 0)
        wl_surface_commit(surface)
    }

    func close() {
        surface = nil
        if let child = child.take() {
            wl_subsurface_destroy(child.role)
            wl_surface_destroy(child.surface)
        }
        for buffer in exchange(&buffers, with: [:]).values { wl_buffer_destroy(buffer) }
    }

    /// A subsurface can lie anywhere around its parent, which only has to show something.
    private func placeChild(in parent: OpaquePointer) {
        guard let subcompositor = seat.subcompositor else { return }
        let surface: OpaquePointer = wl_compositor_create_surface(seat.compositor)
        let role: OpaquePointer = wl_subcompositor_get_subsurface(subcompositor, surface, parent)
        wl_subsurface_set_position(role, Int32(area.minX), Int32(area.minY))
        wl_subsurface_set_desync(role)
        child = (surface, role)
        show(Raster(covering: .zero, scale: 1, canvas: { _ in }), on: parent, offset: .zero)
    }

    private func show(_ picture: Raster, on surface: OpaquePointer, offset: CGPoint) {
        guard let buffer = makeBuffer(of: picture) else { return }
        if wl_surface_get_version(surface) >= WL_SURFACE_OFFSET_SINCE_VERSION {
            wl_surface_offset(surface, Int32(offset.x), Int32(offset.y))
            wl_surface_attach(surface, buffer, 0, 0)
        } else {
            wl_surface_attach(surface, buffer, Int32(offset.x), Int32(offset.y))
        }
        wl_surface_set_buffer_scale(surface, Int32(picture.scale))
        wl_surface_damage(surface, 0, 0, Int32(picture.rect.width), Int32(picture.rect.height))
        wl_surface_commit(surface)
        buffers.updateValue(buffer, forKey: surface).map(wl_buffer_destroy)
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
