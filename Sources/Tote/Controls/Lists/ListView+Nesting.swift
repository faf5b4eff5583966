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

    /// The items whose cells must stay alive out of sight, in order: those with the focus inside them, or with a list
    /// that a drag has come from. Where the keyboard is in a nested list, Tab needs their neighbours too.
    var itemsInUse: [ItemID] {
        guard let window else { return [] }
        let keyboard = [window.host?.focus, window.keyboardDragStop].compactMap(\.self)
        let sources = window.dragSources.filter { $0 is ListView }
        var positions = (keyboard + sources).compactMap(position(ofCellAround:))
        for view in keyboard where holdsNestedList(among: view.lineage) {
            guard let position = position(ofCellAround: view) else { continue }
            positions += [-1, 1].compactMap { snapshot.position($0, after: position) }
        }
        return Set(positions).sorted().compactMap(snapshot.item)
    }

    /// Scrolls what is around the list until it shows, as when Tab has brought the focus here.
    package func scrollIntoSight() { scrollEverythingToShow(bounds) }

    private func position(ofCellAround view: View) -> Position? {
        guard let cell = view.lineage.first(where: { $0.parent === self }) else { return nil }
        return cells.item(shownBy: cell).flatMap(snapshot.position)
    }

    /// The views are a lineage, deepest first.
    private func holdsNestedList(among views: [View]) -> Bool {
        guard let nearest = views.first(where: { $0 is ListView }) else { return false }
        return nearest !== self && nearest.isDescendant(of: self)
    }
}
