import Foundation

/// Fades the views that some previews stand for, so that no picture is seen twice.
@MainActor final class Dimming {
    private let alpha: CGFloat
    private var views: Set<View> = []

    init(to alpha: CGFloat) { self.alpha = alpha }

    /// Notes a preview's view, if that is on screen and the preview stands for it.
    func add(_ preview: TargetedDragPreview) {
        let whole = preview.view.frame.size
        // A small cut-out of a canvas is one thing on the canvas, and the rest must not fade.
        let isMostOfTheView = preview.size.width * preview.size.height >= whole.width * whole.height / 2
        guard preview.view.window != nil, !(preview.view is Window), isMostOfTheView else { return }
        views.insert(preview.view)
    }

    func hasView(at point: CGPoint, in window: Window) -> Bool {
        views.contains { $0.window === window && $0.contains(pointInWindow: point) }
    }

    func dim() {
        View.performWithoutAnimation {
            for view in views { view.alphaLimits[ObjectIdentifier(self)] = alpha }
        }
    }

    /// For views that their previews cover, and that must be whole in the frame in which the previews go.
    func restoreAtOnce() {
        View.performWithoutAnimation { restore(views) }
    }

    func restoreGradually() {
        View.animate { restore(views) }
    }

    /// For a container that is about to show something else.
    func forgetViews(inside container: View) {
        View.performWithoutAnimation { restore(views.filter { $0.isDescendant(of: container) }) }
    }

    private func restore(_ restored: Set<View>) {
        views.subtract(restored)
        for view in restored { view.alphaLimits[ObjectIdentifier(self)] = nil }
    }
}
