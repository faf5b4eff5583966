import Tote
internal import ToteGTKSupport

/// Helps one of our drags from Xwayland to a Wayland app under mutter (43).
///
/// At its second motion over a window that takes no drops, GDK enters that window all the same. One such window is
/// mutter's, behind all others. Mutter takes that enter for the Wayland app under the pointer, which the drag then
/// leaves and enters again at once. If the app has not answered by then, mutter ends it at the drop. So GDK is told
/// that the pointer is off the screen wherever there is no receiver.
@MainActor struct MutterBridge {
    private static let managerNames = ["Mutter", "GNOME Shell"]
    private static let offScreen: Double = -10_000

    private let display: X11Display
    private let isNeeded: Bool

    init(display: X11Display) {
        self.display = display
        isNeeded = display.managerName.map(Self.managerNames.contains) ?? false
    }

    /// Call it before GDK hears of the motion.
    func keepFromWindowsWithoutReceiver(_ motion: UnsafeMutablePointer<XIDeviceEvent>, at point: CGPoint) {
        guard isNeeded, XDNDReceiver(at: point, display: display) == nil else { return }
        motion.pointee.event_x += Self.offScreen - point.x
        motion.pointee.event_y += Self.offScreen - point.y
    }
}
