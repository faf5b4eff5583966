import Tote
internal import ToteGTKSupport

/// A picture that can lie anywhere around another surface, and takes no input. It goes when it is let go.
@MainActor final class Subsurface {
    let parent: OpaquePointer
    let content: PictureSurface
    private let role: OpaquePointer

    init?(of parent: OpaquePointer, seat: WaylandSeat) {
        guard let subcompositor = seat.subcompositor else { return nil }
        self.parent = parent
        content = PictureSurface(wl_compositor_create_surface(seat.compositor), seat: seat)
        role = wl_subcompositor_get_subsurface(subcompositor, content.surface, parent)
        let nothing = wl_compositor_create_region(seat.compositor)
        wl_surface_set_input_region(content.surface, nothing)
        wl_region_destroy(nothing)
    }

    isolated deinit {
        wl_subsurface_destroy(role)
        wl_surface_destroy(content.surface)
    }

    /// Puts its corner at a point of the parent, and shows its latest picture with that.
    func present(at corner: CGPoint) {
        wl_subsurface_set_position(role, Int32(corner.x.rounded()), Int32(corner.y.rounded()))
        wl_surface_commit(parent)
    }
}
