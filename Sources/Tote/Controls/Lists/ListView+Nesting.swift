import Foundation

// A list inside a cell keeps its clicks, keys and drags from the lists around it.
extension ListView {
    /// Whether a point lies in a list that is inside this one.
    package func hasNestedList(at point: CGPoint) -> Bool {
        guard let views = window?.views(under: convert(point, to: nil)) else { return false }
        return holdsNestedList(among: views)
    }

    /// Whether the keyboard is in a list that is inside this one.
    package var hasFocusInNestedList: Bool { holdsNestedList(among: window?.host?.focus?.lineage ?? []) }

    /// Whether the keyboard is on one of the list's cells, or inside one.
    var hasFocusWithin: Bool { window?.host?.focus?.isDescendant(of: self) == true }

    /// The list's own subviews that hold the focus, or a list whose items are being dragged.
    var subviewsInUse: [View] {
        guard let window else { return [] }
        var inUse = window.dragSources.filter { $0 is ListView }
        if let focus = window.host?.focus { inUse.append(focus) }
        return inUse.compactMap { view in view.lineage.first { $0.parent === self } }
    }

    /// The views are a lineage, deepest first.
    private func holdsNestedList(among views: [View]) -> Bool {
        guard let nearest = views.first(where: { $0 is ListView }) else { return false }
        return nearest !== self && nearest.isDescendant(of: self)
    }
}
