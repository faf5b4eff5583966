import Tote
internal import ToteGTKSupport

/// Our own copies of the Wayland objects that a drag needs, and that GDK keeps to itself.
@MainActor final class WaylandSeat {
    /// The first with actions, and with events for the end of a drop.
    private static let dataDeviceVersion: UInt32 = 3

    let compositor: OpaquePointer
    let seat: OpaquePointer
    private(set) var dataDevices: OpaquePointer?
    private(set) var subcompositor: OpaquePointer?
    private(set) var memory: OpaquePointer?
    private(set) var touch: WaylandTouch?
    private var pointer: WaylandPointer?
    private let gdkSeat: UnsafeMutablePointer<GdkSeat>
    private var registry: WaylandListener?

    init?(of display: OpaquePointer) {
        guard let gdkSeat = gdk_display_get_default_seat(display) else { return nil }
        self.gdkSeat = gdkSeat
        compositor = gdk_wayland_display_get_wl_compositor(display)
        seat = gdk_wayland_seat_get_wl_seat(cast(gdkSeat))
        let globals: OpaquePointer = wl_display_get_registry(gdk_wayland_display_get_wl_display(display))
        registry = WaylandListener(to: globals) { [unowned self] in bind($0, from: globals) }
        for signal in ["device-added", "device-removed"] {
            connect(gdkSeat, signal) { [unowned self] _ in followDevices() }
        }
        followDevices()
    }

    /// Nil for a pen, which GDK shows as a pointer too.
    func pointer(behind device: Ref) -> WaylandPointer? {
        gdk_seat_get_pointer(gdkSeat).map(raw) == device.pointer ? pointer : nil
    }

    private func followDevices() {
        let capabilities = gdk_seat_get_capabilities(gdkSeat).rawValue
        let hasTouch = capabilities & GDK_SEAT_CAPABILITY_TOUCH.rawValue != 0
        let hasPointer = capabilities & GDK_SEAT_CAPABILITY_POINTER.rawValue != 0
        if !hasTouch {
            touch = nil
        } else if touch == nil {
            touch = WaylandTouch(seat: seat)
        }
        if !hasPointer {
            pointer = nil
        } else if pointer == nil {
            pointer = WaylandPointer(seat: seat)
        }
    }

    private func bind(_ event: WaylandListener.Event, from globals: OpaquePointer) {
        guard event.name == "global" else { return }
        let name = event.number(0)
        let version = event.number(2)
        switch event.text(1) {
        case "wl_data_device_manager" where version >= Self.dataDeviceVersion:
            let interface = tote_data_device_manager_interface()
            dataDevices = OpaquePointer(wl_registry_bind(globals, name, interface, Self.dataDeviceVersion))
        case "wl_subcompositor":
            subcompositor = OpaquePointer(wl_registry_bind(globals, name, tote_subcompositor_interface(), 1))
        case "wl_shm":
            memory = OpaquePointer(wl_registry_bind(globals, name, tote_shm_interface(), 1))
        default:
            break
        }
    }
}
