import Tote
internal import ToteGTKSupport

/// Finds the widget at a point. GTK would try every child of a container, so crowded views are searched by their index.
@MainActor struct WidgetPicker {
    /// The one that the last point was in, where the next is likely to be too.
    private weak var crowded: View?

    mutating func pick(_ point: CGPoint, in window: WidgetPointer) -> [WidgetPointer] {
        let deepest = pickInCrowded(point, in: window) ?? window.pick(at: point)
        let found = deepest?.lineage ?? []
        crowded = found.lazy.compactMap(WidgetBacking.view).first(where: \.isCrowded)
        return found
    }

    /// Nil where anything else lies at the point, above the view or below it.
    private func pickInCrowded(_ point: CGPoint, in window: WidgetPointer) -> WidgetPointer? {
        guard let view = crowded, view.isUserInteractionEnabled else { return nil }
        let container = view.widget
        guard gtk_widget_get_mapped(container) != 0, gtk_widget_is_sensitive(container) != 0 else { return nil }
        guard let frame = container.bounds(in: window), frame.contains(point) else { return nil }
        guard pick(point, in: window, skipping: container) == container.parent else { return nil }
        let local = point.subtracting(frame.origin)
        for subview in view.subviews(near: local) {
            let inSubview = local.subtracting(subview.presentedFrame.origin)
            if let found = subview.widget.pick(at: inSubview) { return found }
        }
        return container
    }

    private func pick(_ point: CGPoint, in window: WidgetPointer, skipping container: WidgetPointer) -> WidgetPointer? {
        gtk_widget_set_can_target(container, 0)
        defer { gtk_widget_set_can_target(container, 1) }
        return window.pick(at: point)
    }
}
