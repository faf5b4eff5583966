import Foundation

/// Outlines for a moment what the arrows have chosen to pick up.
@MainActor final class ChoiceRing {
    private static let duration: TimeInterval = 2

    private var removal: Alarm?

    /// It takes the place of the one before. The rectangle is in the view's coordinates.
    func show(around rect: CGRect, of view: View?, in window: Window) {
        let owner = ObjectIdentifier(self)
        window.marks[owner] = Mark(view: view, rect: rect, style: .ring)
        removal?.cancel()
        removal = window.clock.after(Self.duration) { [weak window] in window?.marks[owner] = nil }
    }
}
