import Tote
internal import ToteGTKSupport

/// Finds the widget at a point. GTK would try every child of a container, so crowded views are searched by their index.
@MainActor struct WidgetPicker {
    private weak var crowded: View?

    mutating func pick(_ point: CGPoint, in window: WidgetPointer) -> [WidgetPointer] {
        let found = (pickInCrowded(point, in: window) ?? Self.pick(point, in: window))?.lineage ?? []
        crowded = found.lazy.compactMap(WidgetBacking.view).first(where: \.isCrowded)
        return found
    }

    private static func pick(_ point: CGPoint, in widget: WidgetPointer) -> WidgetPointer? {
        gtk_widget_pick(widget, point.x, point.y, GtkPickFlags(rawValue: 0))
    }

    /// Nil where anything else lies at the point, above the view or below it.
    private func pickInCrowded(_ point: CGPoint, in window: WidgetPointer) -> WidgetPointer? {
        guard let view = crowded, view.isUserInteractionEnabled, case let container = view.widget,
            gtk_widget_get_mapped(container) != 0,
            gtk_widget_is_sensitive(container) != 0, let frame = container.bounds(in: window), frame.contains(point)
        else { return nil }
        gtk_widget_set_can_target(container, 0)
        let other = Self.pick(point, in: window)
        gtk_widget_set_can_target(container, 1)
        guard other == container.parent else { return nil }
        let local = point.subtracting(frame.origin)
        return view.subviews(near: local).lazy.compactMap {
            Self.pick(local.subtracting($0.presentedFrame.origin), in: $0.widget)
        }.first ?? container
    }
}
