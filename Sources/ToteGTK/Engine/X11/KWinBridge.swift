import Tote
internal import ToteGTKSupport

/// Helps one of our drags from Xwayland to a Wayland app under KWin (5.27, 6.3).
///
/// KWin tells the app which actions are on offer only as the drag enters, but learns them from the first position,
/// which comes later. Qt then refuses a drag whose first Wayland window it is. So a position is sent ahead.
@MainActor struct KWinBridge {
    private let display: X11Display
    private var isWaiting: Bool

    init(display: X11Display) {
        self.display = display
        isWaiting = display.managerName == "KWin"
    }

    /// Call it before GDK hears of the motion. `point` is on the root window.
    mutating func dragWillMove(to point: CGPoint, from source: XWindow, time: Time) {
        guard isWaiting, let receiver = XDNDReceiver(at: point, display: display), !receiver.isAnApps else { return }
        receiver.ask(about: point, from: source, time: time)
        isWaiting = false
    }
}
