import Tote
internal import ToteGTKSupport

/// Carries a drag by touch on Wayland, which GTK 4.8 can't start. Mutter 43 refuses one in silence, so until it is
/// clear that the finger's events have stopped, the drag can still go back to its window.
@MainActor final class WaylandTouchDrag: DragCarrier {
    private enum Phase { case starting, carried, dropped, over }

    private let system: SystemDrag
    private let display: WaylandDisplay
    private let touch: WaylandTouch
    private let source: OpaquePointer
    private let iconSurface: OpaquePointer
    private let icon: WaylandDragIcon
    private let device: BorrowedDataDevice
    private var listener: WaylandListener?
    private var phase = Phase.starting

    init?(_ system: SystemDrag, from native: NativeWindow, display: WaylandDisplay) {
        let seat = display.seat
        guard let touch = seat.touch, let serial = touch.dragSerial, let devices = seat.dataDevices else { return nil }
        self.system = system
        self.display = display
        self.touch = touch
        source = wl_data_device_manager_create_data_source(devices)
        for format in system.formats { wl_data_source_offer(source, format) }
        wl_data_source_set_actions(source, WL_DATA_DEVICE_MANAGER_DND_ACTION_COPY.rawValue)
        iconSurface = wl_compositor_create_surface(seat.compositor)
        device = BorrowedDataDevice(from: devices, display: display)
        let origin = gdk_wayland_surface_get_wl_surface(native.surface)
        device.startDrag(of: source, from: origin, icon: iconSurface, serial: serial)
        icon = WaylandDragIcon(of: system.drag.pile, in: iconSurface, display: display, themedLike: native.widget)
        listener = WaylandListener(to: source) { [unowned self] in hear($0) }
        touch.onChange = { [weak self] in self?.fingerChanged($0) }
        display.afterRoundTrip { [weak self] in
            if self?.phase == .starting { self?.phase = .carried }
        }
    }

    func redraw() { icon.update() }

    func abort() { end(system.cancelled) }

    private func fingerChanged(_ change: WaylandTouch.Change) {
        // Weston 10 does not report a drop by touch. Until the receiver finishes, the next touch is the only sign.
        if change == .landedAgain, phase == .carried { return dropped() }
        // Motion may have been on its way before the compositor heard of the drag.
        let isRefused = phase == .carried || (phase == .starting && change == .lifted)
        guard isRefused else { return }
        system.giveBack()
        close()
    }

    private func hear(_ event: WaylandListener.Event) {
        switch event.name {
        case "send":
            serve(event.text(0), to: event.descriptor(1))
        case "action":
            system.acceptanceChanged(event.number(0) != 0)
        case "dnd_drop_performed":
            dropped()
        case "dnd_finished":
            end { system.finished(isSuccess: true) }
        case "cancelled":
            system.drag.showsFlightHome = !display.fliesCancelledDragsHome
            end(system.cancelled)
        default:
            break
        }
    }

    private func serve(_ format: String, to descriptor: Int32) {
        let pipe = PipeEnd(taking: descriptor)
        Task { [system] in try? await system.serve(format) { chunk, _ in try await pipe.write(chunk) } }
    }

    private func dropped() {
        releaseFinger()
        system.dropPerformed()
    }

    /// By the time a slow receiver has finished, other fingers may be down.
    private func releaseFinger() {
        guard phase == .starting || phase == .carried else { return }
        phase = .dropped
        icon.close()
        touch.forgetFingers()
        system.serverDidTakeContact()
    }

    private func end(_ report: () -> Void) {
        guard phase != .over else { return }
        releaseFinger()
        close()
        report()
    }

    private func close() {
        phase = .over
        wl_data_source_destroy(source)
        device.destroyOffers()
        icon.close()
        wl_surface_destroy(iconSurface)
        system.carrierDidClose()
    }
}
