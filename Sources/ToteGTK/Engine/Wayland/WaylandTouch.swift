internal import ToteGTKSupport

/// The fingers on the screen, as the compositor counts them.
@MainActor final class WaylandTouch {
    enum Change {
        case moved, lifted
        /// A finger has come down that was never reported to lift.
        case landedAgain
    }

    var onChange: ((Change) -> Void)?
    private let touch: OpaquePointer
    private var listener: WaylandListener?
    private var fingers: Set<UInt32> = []
    private var firstDown: (finger: UInt32, serial: UInt32)?

    init(seat: OpaquePointer) {
        touch = wl_seat_get_touch(seat)
        listener = WaylandListener(to: touch) { [unowned self] in hear($0) }
    }

    isolated deinit { wl_touch_destroy(touch) }

    /// What a compositor accepts as the start of a drag: the landing of a finger that came first and is now alone.
    var dragSerial: UInt32? {
        guard let firstDown, fingers == [firstDown.finger] else { return nil }
        return firstDown.serial
    }

    /// After a system drag no finger is reported to lift.
    func forgetFingers() { fingers = [] }

    private func hear(_ event: WaylandListener.Event) {
        switch event.name {
        case "down":
            let finger = event.number(3)
            if fingers.contains(finger) { onChange?(.landedAgain) }
            if fingers.isEmpty { firstDown = (finger, serial: event.number(0)) }
            fingers.insert(finger)
        case "up":
            fingers.remove(event.number(2))
            onChange?(.lifted)
        case "motion":
            onChange?(.moved)
        case "cancel":
            forgetFingers()
        default:
            break
        }
    }
}
