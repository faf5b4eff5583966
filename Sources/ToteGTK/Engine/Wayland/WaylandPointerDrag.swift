import Tote
internal import ToteGTKSupport

/// Carries a drag by pointer on Wayland. A compositor refuses one in silence if the button is up by the time it hears
/// of it, so for one round trip the drag can still go back to its window.
@MainActor final class WaylandPointerDrag: DragCarrier {
    private enum Phase { case starting, carried, over }

    private let system: SystemDrag
    private let display: WaylandDisplay
    private let gdkDrag: GDKDrag
    private let icon: WaylandDragIcon
    private weak var pointer: WaylandPointer?
    private var phase = Phase.starting

    init?(_ system: SystemDrag, from native: NativeWindow, device: Ref, display: WaylandDisplay) {
        let pointer = display.seat.pointer(behind: device)
        if let pointer, !pointer.canStartDrag { return nil }
        pointer?.restoreDragSerial(of: device, for: display.compositor)
        guard let gdkDrag = GDKDrag(system, from: native, device: device, on: display) else { return nil }
        self.system = system
        self.display = display
        self.gdkDrag = gdkDrag
        self.pointer = pointer
        // Drawing the icon takes a while. GDK may have grown its pool of cursors, and weston 10's software renderer
        // crashes if it draws a frame between that and the requests that follow.
        wl_display_flush(display.connection)
        let surface: OpaquePointer = gdk_wayland_surface_get_wl_surface(gdk_drag_get_drag_surface(gdkDrag.handle))
        icon = WaylandDragIcon(of: system.drag.pile, in: surface, display: display, themedLike: native.widget)
        // GDK starts out with copy as the agreed action. Sway 1.7 and 1.10 then send that very action and no other
        // before it, so GDK would report no change, and a good drop would pass for a refused one.
        tote_forget_selected_action(gdkDrag.handle)
        gdkDrag.onServerCancel = { system.drag.showsFlightHome = !display.fliesCancelledDragsHome }
        gdkDrag.onDrop = { [weak self] in self?.stopCarrying() }
        gdkDrag.onEnd = { [weak self] in self?.stopCarrying() }
        pointer?.onPrimaryButton = { [weak self] in self?.primaryButtonChanged() }
        display.afterRoundTrip { [weak self] in self?.confirmStart() }
    }

    func redraw() { icon.update() }

    func abort() {
        icon.erase()
        gdkDrag.abort()
    }

    private func confirmStart() {
        guard phase == .starting else { return }
        phase = .carried
        system.serverDidTakeContact()
    }

    private func primaryButtonChanged() {
        switch phase {
        case .starting:
            phase = .over
            system.giveBack()
            abort()
        case .carried:
            // A compositor that has the drag ends it when the button goes up. One that says no more never took it.
            display.afterRoundTrip { [weak self] in
                if self?.phase == .carried { self?.system.drag.cancel() }
            }
        case .over:
            break
        }
    }

    private func stopCarrying() {
        if phase == .starting { system.serverDidTakeContact() }
        phase = .over
        icon.close()
    }
}
