internal import GTKSupport
import Tote

/// A system drag by touch on Wayland, which GTK 4.8 can't start. A compositor refuses one in silence, so until it is
/// clear that the finger's events have stopped, the drag can still go back to its window.
@MainActor final class TouchDrag {
    private static var current: TouchDrag?
    private static var refused: ContactID?

    private let system: SystemDrag
    private let seat: WaylandSeat
    private let source: OpaquePointer
    private let icon: TouchDragIcon
    private var onEnd: (() -> Void)?

    /// Must run before the first finger lands.
    static func prepare() { _ = WaylandSeat.shared }

    static func isCarrying(_ contact: ContactID) -> Bool {
        current?.system.isHovering == true && current?.system.drag.contact == contact
    }

    static func contactDidEnd(_ contact: ContactID) {
        if isCarrying(contact) { current?.giveBack() }
    }

    static func begin(_ drag: Drag, from controller: WindowController, onEnd: @escaping () -> Void) {
        guard refused != drag.contact, let seat = WaylandSeat.shared, let serial = seat.dragSerial,
            let devices = seat.dataDevices
        else { return }
        current?.end { $0.cancelled() }
        let started = TouchDrag(
            drag, seat: seat, source: wl_data_device_manager_create_data_source(devices), themedLike: controller.widget,
            onEnd: onEnd)
        current = started
        // Released at once, so that the drag's events keep going to GDK's own device.
        let device = wl_data_device_manager_get_data_device(devices, seat.seat)
        wl_data_device_start_drag(
            device, started.source, gdk_wayland_surface_get_wl_surface(controller.surface), started.icon.surface, serial
        )
        wl_data_device_release(device)
        started.icon.update()
        wl_callback_add_listener(wl_display_sync(seat.connection), syncListener, nil)
    }

    private init(
        _ drag: Drag, seat: WaylandSeat, source: OpaquePointer, themedLike widget: WidgetPointer,
        onEnd: @escaping () -> Void
    ) {
        (system, self.seat, self.source, self.onEnd) = (SystemDrag(drag, isOutside: true), seat, source, onEnd)
        icon = TouchDragIcon(pile: drag.pile, seat: seat, themedLike: widget)
        wl_data_source_add_listener(source, Self.sourceListener, nil)
        for format in system.formats { wl_data_source_offer(source, format) }
        wl_data_source_set_actions(source, WL_DATA_DEVICE_MANAGER_DND_ACTION_COPY.rawValue)
        system.onLookChange = { [weak icon] in icon?.update() }
        system.onAbort = { [weak self] in self?.end { _ in } }
        system.start()
    }

    private func giveBack() {
        Self.refused = system.drag.contact
        tearDown()
        system.giveBack()
    }

    private func releaseFinger() {
        // By the time a slow receiver has finished, other fingers may be down.
        guard let onEnd = onEnd.take() else { return }
        seat.onTouch = nil
        seat.forgetFingers()
        Desktop.engine.forget(system.drag.contact)
        onEnd()
    }

    private func end(_ report: (SystemDrag) -> Void) {
        releaseFinger()
        tearDown()
        report(system)
    }

    private func tearDown() {
        (Self.current, seat.onTouch) = (nil, nil)
        wl_data_source_destroy(source)
        icon.close()
    }

    private func serve(_ format: String, to descriptor: Int32) {
        let pipe = PipeEnd(taking: descriptor)
        Task { [system] in try? await system.serve(format) { chunk, _ in try await pipe.write(chunk) } }
    }

    private static let syncListener = WaylandSeat.permanent(
        wl_callback_listener { _, callback, _ in
            wl_callback_destroy(callback)
            WaylandSeat.shared?.onTouch = {
                if TouchDrag.current?.system.isHovering == true { TouchDrag.current?.giveBack() }
            }
        })

    private static let sourceListener = WaylandSeat.permanent(
        wl_data_source_listener(
            target: { _, _, _ in },
            send: { _, _, format, descriptor in
                TouchDrag.current?.serve(format.map(String.init(cString:)) ?? "", to: descriptor)
            },
            cancelled: { _, _ in TouchDrag.current?.end { $0.cancelled() } },
            dnd_drop_performed: { _, _ in
                TouchDrag.current?.releaseFinger()
                TouchDrag.current?.system.dropPerformed()
            },
            dnd_finished: { _, _ in TouchDrag.current?.end { $0.finished(isSuccess: true) } },
            action: { _, _, action in TouchDrag.current?.system.acceptanceChanged(action != 0) }))
}
