import Foundation

/// A source's delegate that shows by itself which of its items are away.
protocol ShowsItsOwnAbsences {}

/// Dims the views that one drag's items were lifted from, for as long as the items are away.
@MainActor final class SourceDimming {
    private var views: Set<View> = []

    /// Notes the view that a preview was lifted from, if the preview stands for that view.
    func add(_ preview: TargetedDragPreview) {
        let whole = preview.view.frame.size
        // A small cut-out of a canvas is one thing on the canvas, and the rest must not fade.
        let isMostOfTheView = preview.size.width * preview.size.height >= whole.width * whole.height / 2
        guard preview.view.window != nil, !(preview.view is Window), isMostOfTheView else { return }
        views.insert(preview.view)
    }

    func dim() {
        View.animate {
            for view in views { view.dimmers.insert(ObjectIdentifier(self)) }
        }
    }

    /// A preview that has flown home covers its view, which must be whole in the frame in which the preview goes.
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
        for view in restored { view.dimmers.remove(ObjectIdentifier(self)) }
    }
}
