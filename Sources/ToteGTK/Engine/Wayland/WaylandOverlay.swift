import Tote
internal import ToteGTKSupport

/// Shows previews in a subsurface of their window, which may reach beyond the window's edge.
@MainActor final class WaylandOverlay: PreviewOverlay {
    private let seat: WaylandSeat
    private var pane: Subsurface?
    private var picture: Raster?

    init(seat: WaylandSeat) { self.seat = seat }

    var blends: Bool { true }

    func show(_ picture: Raster, at point: CGPoint, over native: NativeWindow) {
        guard let parent = native.surface.flatMap(gdk_wayland_surface_get_wl_surface) else { return }
        if pane?.parent != parent {
            hide()
            pane = Subsurface(of: parent, seat: seat)
        }
        if picture !== self.picture { pane?.content.show(picture) }
        self.picture = picture
        let surfaceOrigin = native.windowPoint(x: 0, y: 0)
        pane?.present(at: point.adding(picture.rect.origin).subtracting(surfaceOrigin))
    }

    func hide() {
        pane = nil
        picture = nil
    }
}
