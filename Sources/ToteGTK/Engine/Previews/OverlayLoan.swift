import Tote

/// One user's hold on the display server's overlay. The last to take it has it, so a preview passes from a window to a
/// system drag and back without ever leaving the screen.
@MainActor final class OverlayLoan {
    /// Whoever draws a preview next needs a frame or two.
    private static let lingering: TimeInterval = 0.035
    private static weak var current: OverlayLoan?
    private static var closing: Alarm?

    private let overlay: any PreviewOverlay

    init(of overlay: any PreviewOverlay) { self.overlay = overlay }

    /// Call it before showing anything.
    func take() {
        Self.closing.take()?.cancel()
        Self.current = self
    }

    func endAtOnce() {
        guard Self.current === self else { return }
        Self.current = nil
        overlay.hide()
    }

    /// Leaves the picture up for a moment.
    func endSoon() {
        guard Self.current === self else { return }
        Self.current = nil
        Self.closing = GLibClock.shared.after(Self.lingering) { [overlay] in overlay.hide() }
    }
}
