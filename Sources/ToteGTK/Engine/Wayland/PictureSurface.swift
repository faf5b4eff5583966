import Tote
internal import ToteGTKSupport

/// Shows rasters on a bare Wayland surface, which stays its maker's.
@MainActor final class PictureSurface {
    let surface: OpaquePointer
    private let seat: WaylandSeat
    private var buffer: OpaquePointer?

    init(_ surface: OpaquePointer, seat: WaylandSeat) {
        self.surface = surface
        self.seat = seat
    }

    isolated deinit {
        if let buffer { wl_buffer_destroy(buffer) }
    }

    /// `offset` moves the surface from where its last picture was.
    func show(_ picture: Raster, offset: CGPoint = .zero) {
        guard let drawn = makeBuffer(of: picture) else { return }
        if wl_surface_get_version(surface) >= WL_SURFACE_OFFSET_SINCE_VERSION {
            wl_surface_offset(surface, Int32(offset.x), Int32(offset.y))
            wl_surface_attach(surface, drawn, 0, 0)
        } else {
            wl_surface_attach(surface, drawn, Int32(offset.x), Int32(offset.y))
        }
        wl_surface_set_buffer_scale(surface, Int32(picture.scale))
        wl_surface_damage(surface, 0, 0, Int32(picture.rect.width), Int32(picture.rect.height))
        wl_surface_commit(surface)
        if let buffer { wl_buffer_destroy(buffer) }
        buffer = drawn
    }

    func showNothing() { show(Raster(covering: .zero, scale: 1, canvas: { _ in })) }

    private func makeBuffer(of picture: Raster) -> OpaquePointer? {
        var path = Array((String(cString: g_get_user_runtime_dir()) + "/tote-icon-XXXXXX").utf8CString)
        let descriptor = mkstemp(&path)
        guard descriptor >= 0 else { return nil }
        defer { Glibc.close(descriptor) }
        unlink(path)
        guard let memory = seat.memory else { return nil }
        let size = picture.height * picture.bytesPerRow
        let written = write(descriptor, picture.pixels.baseAddress, size)
        guard written == size else { return nil }
        let pool = wl_shm_create_pool(memory, descriptor, Int32(size))
        defer { wl_shm_pool_destroy(pool) }
        return wl_shm_pool_create_buffer(
            pool, 0, Int32(picture.width), Int32(picture.height), Int32(picture.bytesPerRow),
            WL_SHM_FORMAT_ARGB8888.rawValue)
    }
}
