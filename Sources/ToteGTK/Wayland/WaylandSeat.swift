internal import GTKSupport
import Tote

/// The Wayland objects that a drag by touch needs, and that GDK keeps to itself.
@MainActor final class WaylandSeat {
    /// Nil on other display servers.
    static let shared: WaylandSeat? = gdk_display_get_default().flatMap { display in
        guard isInstance(display, of: gdk_wayland_display_get_type()), let seat = gdk_display_get_default_seat(display)
        else { return nil }
        return WaylandSeat(display: display, gdkSeat: seat)
    }

    let connection: OpaquePointer
    let compositor: OpaquePointer
    let seat: OpaquePointer
    private(set) var dataDevices: OpaquePointer?
    private(set) var memory: OpaquePointer?
    /// Called when a finger moves or lifts.
    var onTouch: (() -> Void)?
    private var touch: OpaquePointer?
    private var fingers: Set<Int32> = []
    private var firstDown: (finger: Int32, serial: UInt32)?

    private init(display: OpaquePointer, gdkSeat: UnsafeMutablePointer<GdkSeat>) {
        (connection, compositor) = (
            gdk_wayland_display_get_wl_display(display), gdk_wayland_display_get_wl_compositor(display)
        )
        seat = gdk_wayland_seat_get_wl_seat(cast(gdkSeat))
        for signal in ["device-added", "device-removed"] {
            connect(gdkSeat, signal) { [unowned self] _ in follow(gdkSeat) }
        }
        follow(gdkSeat)
    }

    /// What a compositor accepts as the start of a drag: the landing of a finger that came first and is now alone.
    var dragSerial: UInt32? { firstDown.flatMap { fingers == [$0.finger] ? $0.serial : nil } }

    /// After a system drag no finger is reported to lift.
    func forgetFingers() { fingers = [] }

    /// Listeners must outlive their objects.
    nonisolated static func permanent<Listener>(_ listener: Listener) -> UnsafePointer<Listener> {
        let pointer = UnsafeMutablePointer<Listener>.allocate(capacity: 1)
        pointer.initialize(to: listener)
        return UnsafePointer(pointer)
    }

    private func follow(_ gdkSeat: UnsafeMutablePointer<GdkSeat>) {
        guard gdk_seat_get_capabilities(gdkSeat).rawValue & GDK_SEAT_CAPABILITY_TOUCH.rawValue != 0 else {
            touch.take().map(wl_touch_destroy)
            return
        }
        guard touch == nil else { return }
        touch = wl_seat_get_touch(seat)
        wl_touch_add_listener(touch, Self.touchListener, nil)
        if dataDevices == nil {
            wl_registry_add_listener(wl_display_get_registry(connection), Self.registryListener, nil)
        }
    }

    private static let touchListener = permanent(
        wl_touch_listener(
            down: { _, _, serial, _, _, finger, _, _ in
                guard let seat = WaylandSeat.shared else { return }
                if seat.fingers.isEmpty { seat.firstDown = (finger, serial) }
                seat.fingers.insert(finger)
            },
            up: { _, _, _, _, finger in
                WaylandSeat.shared?.fingers.remove(finger)
                WaylandSeat.shared?.onTouch?()
            },
            motion: { _, _, _, _, _, _ in WaylandSeat.shared?.onTouch?() }, frame: { _, _ in },
            cancel: { _, _ in WaylandSeat.shared?.forgetFingers() }, shape: { _, _, _, _, _ in },
            orientation: { _, _, _, _ in }))

    private static let registryListener = permanent(
        wl_registry_listener(
            global: { _, registry, name, interface, version in
                switch interface.map(String.init(cString:)) {
                case "wl_data_device_manager" where version >= 3:
                    WaylandSeat.shared?.dataDevices = OpaquePointer(
                        wl_registry_bind(registry, name, tote_data_device_manager_interface(), 3))
                case "wl_shm":
                    WaylandSeat.shared?.memory = OpaquePointer(
                        wl_registry_bind(registry, name, tote_shm_interface(), 1))
                default:
                    break
                }
            }, global_remove: { _, _, _ in }))
}
