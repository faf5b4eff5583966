internal import ToteGTKSupport

/// The pointer as the compositor has last told of it. GDK's events lag behind, and hide their serials.
@MainActor final class WaylandPointer {
    enum Release {
        case latestEvent
        case followedByMotion
        /// The pointer did not move, so it was over another window all along.
        case followedByLeave
    }

    /// Linux's codes for buttons.
    private static let primaryButton: UInt32 = 0x110
    private static let unusedButton: UInt32 = 0x117

    /// What has become of the primary button's last release.
    private(set) var lastRelease = Release.followedByMotion
    /// Called when it goes down or up.
    var onPrimaryButton: (() -> Void)?
    private let pointer: OpaquePointer
    private var listener: WaylandListener?
    private var buttons: Set<UInt32> = []
    private var primaryPressSerial: UInt32 = 0
    /// The release of another button, since the primary one went down.
    private var lastClick: (serial: UInt32, time: UInt32)?

    init(seat: OpaquePointer) {
        pointer = wl_seat_get_pointer(seat)
        listener = WaylandListener(to: pointer) { [unowned self] in hear($0) }
    }

    isolated deinit { wl_pointer_destroy(pointer) }

    /// Compositors start a drag only while the button that began it is down, and no other.
    var canStartDrag: Bool { buttons == [Self.primaryButton] }

    /// GDK starts a drag with the serial of the last press, so after a secondary click every compositor refuses it.
    /// GDK has no way to be given another, except by a press: it gets a click of a button that means nothing.
    func restoreDragSerial(of device: Ref, for compositor: WaylandDisplay.Compositor) {
        guard let lastClick, let gdkPointer = gdk_wayland_device_get_wl_pointer(cast(device.pointer)),
            let listener = wl_proxy_get_listener(gdkPointer)?.load(as: wl_pointer_listener.self)
        else { return }
        // Weston 10 wants the event that left one button down. Mutter, KWin and sway want the first press.
        let serial = compositor == .weston ? lastClick.serial : primaryPressSerial
        let data = wl_proxy_get_user_data(gdkPointer)
        for state in [WL_POINTER_BUTTON_STATE_PRESSED, WL_POINTER_BUTTON_STATE_RELEASED] {
            listener.button(data, gdkPointer, serial, lastClick.time, Self.unusedButton, state.rawValue)
            listener.frame(data, gdkPointer)
        }
    }

    private func hear(_ event: WaylandListener.Event) {
        switch event.name {
        case "motion":
            if lastRelease == .latestEvent { lastRelease = .followedByMotion }
        case "leave":
            if lastRelease == .latestEvent { lastRelease = .followedByLeave }
            buttons = []
        case "button":
            hearButton(event)
        default:
            break
        }
    }

    private func hearButton(_ event: WaylandListener.Event) {
        let serial = event.number(0)
        let button = event.number(2)
        let isDown = event.number(3) == WL_POINTER_BUTTON_STATE_PRESSED.rawValue
        if isDown { buttons.insert(button) } else { buttons.remove(button) }
        guard button == Self.primaryButton else {
            if !isDown { lastClick = (serial, time: event.number(1)) }
            return
        }
        if isDown {
            primaryPressSerial = serial
            lastClick = nil
        } else {
            lastRelease = .latestEvent
        }
        onPrimaryButton?()
    }
}
