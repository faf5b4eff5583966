import Tote
internal import ToteGTKSupport

/// A window that takes drops. GDK finds it too, but does not tell.
@MainActor struct XDNDReceiver {
    private let display: X11Display
    private let window: XWindow
    /// Where its messages go: a desktop's icons, for one, are often drawn by another window than the root.
    private let proxy: XWindow
    private let version: UInt32

    /// `point` is on the root window.
    init?(at point: CGPoint, display: X11Display) {
        self.display = display
        let stack = display.windows(at: point)
        // The root speaks only for the places where it shows.
        let candidates = stack.count > 1 ? stack.dropFirst() : stack[...]
        for window in candidates {
            let proxy = display.number("XdndProxy", of: window).map(XWindow.init) ?? window
            guard let version = display.number("XdndAware", of: proxy) else { continue }
            self.window = window
            self.proxy = proxy
            self.version = version
            return
        }
        return nil
    }

    var isOurs: Bool { display.owns(window) }

    /// False for the bare window by which a compositor stands in for a Wayland app.
    var isAnApps: Bool { display.number("WM_CLASS", of: window) != nil }

    /// Before version 5, `XdndFinished` has no flag for success.
    var reportsFailure: Bool { version >= 5 }

    /// Asks whether it would take a copy at a point of the root window.
    func ask(about point: CGPoint, from source: XWindow, time: Time) {
        let packedPoint = Int(point.x) << 16 | Int(point.y)
        let words = (Int(source), 0, packedPoint, Int(time), Int(display.atom("XdndActionCopy")))
        display.sendMessage("XdndPosition", words, about: window, to: proxy)
    }
}
