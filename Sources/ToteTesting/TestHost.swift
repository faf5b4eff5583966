import Tote

/// A host that draws nothing, and notes what it is asked to do.
package final class TestHost: DragHost {
    private final class Picture: ViewPicture {
        var isFrozen = false

        func freeze() { isFrozen = true }
    }

    weak var window: Window?
    package private(set) var takenOver: [ContactID] = []
    package var focus: View?
    private(set) var shownProgress: [Progress] = []
    private(set) var shownErrors: [String] = []
    private(set) var announcements: [String] = []

    package static func isFrozen(_ sprite: Sprite) -> Bool { (sprite.picture as? Picture)?.isFrozen == true }

    package func views(at point: CGPoint, for role: Window.Role) -> [View] { window?.views(containing: point) ?? [] }

    package func takeOver(_ contact: ContactID) { takenOver.append(contact) }

    package func picture(of view: View) -> any ViewPicture { Picture() }

    package func setNeedsFrames() {}

    package func showProgress(_ progress: Progress) -> @MainActor () -> Void {
        shownProgress.append(progress)
        return { [weak self] in self?.shownProgress.removeAll { $0 === progress } }
    }

    package func showError(_ message: String) { shownErrors.append(message) }

    package func announce(_ text: String) { announcements.append(text) }

    package var visibleViews: [View] {
        guard let window else { return [] }
        return visibleViews(in: window)
    }

    private func visibleViews(in view: View) -> [View] {
        guard !view.isHidden else { return [] }
        // A list's subviews are in the order in which they were made, and not in that of their items.
        let inside = (view as? ListView)?.shownViews ?? view.subviews
        return [view] + inside.flatMap(visibleViews)
    }
}
