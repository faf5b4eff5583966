import Foundation

/// How a view comes on screen in an animated layout.
enum Entrance {
    case immediate
    case fade
    case slide(from: CGRect)
}

/// One layout of a list: what it needs for each view, and the ways in which it moves them.
@MainActor struct LayoutPass {
    let focused: ItemID?
    /// The parts that had views before it began.
    let seen: Set<ListPart>
    /// In order. Their cells stay alive wherever they are, or the list would lose the focus, or a drag its source.
    private let itemsInUse: [ItemID]
    private let list: ListView
    private let isAnimated: Bool
    private let axis: Axis
    /// Asking the toolkit for the bounds is too slow to repeat.
    private var bounds: CGRect

    init(list: ListView, isAnimated: Bool, seen: Set<ListPart>) {
        self.list = list
        self.isAnimated = isAnimated
        self.seen = seen
        focused = list.focus.item
        var inUse = list.itemsInUse
        if let focused, !inUse.contains(focused) { inUse = list.snapshot.bookmarks(Set(inUse + [focused])).map(\.id) }
        itemsInUse = inUse
        axis = list.geometry.axis
        bounds = list.bounds
    }

    func addingItemsInUse(to parts: [PartFrame]) -> [PartFrame] {
        var ahead: [PartFrame] = []
        var behind: [PartFrame] = []
        for id in itemsInUse where !parts.contains(where: { $0.part == .item(id) }) {
            guard var frame = list.geometry.restingFrame(of: id) else { continue }
            let viewStart = axis.start(of: bounds)
            // It has gone with the gap, and must not be seen in its old place.
            if frame.intersects(bounds) {
                frame = axis.shift(frame, by: viewStart - ListGeometry.overscan - axis.end(of: frame))
            }
            let isBeforeView = list.geometry.start(of: frame) < list.geometry.start(of: bounds)
            let place = PartFrame(part: .item(id), frame: frame)
            if isBeforeView { ahead.append(place) } else { behind.append(place) }
        }
        return ahead + parts + behind
    }

    /// The list has scrolled to keep its views still on screen, so in its own coordinates they move along.
    mutating func followScrolling(by distance: CGFloat, moving views: some Sequence<View>) {
        guard distance != 0 else { return }
        bounds = axis.shift(bounds, by: distance)
        View.performWithoutAnimation {
            for view in views { view.frame = axis.shift(view.frame, by: distance) }
        }
    }

    /// For a view that was on screen.
    func slide(_ view: View, to frame: CGRect) {
        if isAnimated, isNearViewport(view.frame) {
            View.animate { view.frame = frame }
        } else {
            View.performWithoutAnimation { view.frame = frame }
        }
    }

    /// For a view that was not.
    func bring(_ view: View, to frame: CGRect, by entrance: Entrance) {
        switch isAnimated ? entrance : .immediate {
        case .immediate:
            View.performWithoutAnimation { view.frame = frame }
        case .fade:
            View.performWithoutAnimation { view.frame = frame }
            fadeIn(view)
        case .slide(let start):
            View.performWithoutAnimation { view.frame = start }
            slide(view, to: frame)
            fadeIn(view)
        }
    }

    /// A cell from far away would flash across the whole list if it slid.
    private func isNearViewport(_ frame: CGRect) -> Bool {
        let margin = 2 * ListGeometry.overscan + axis.length(of: frame.size)
        return axis.extend(frame, by: margin).intersects(bounds)
    }

    private func fadeIn(_ view: View) {
        // One that is dimmed, or awaits a preview, keeps that look.
        guard view.alpha == 1 else { return }
        View.performWithoutAnimation { view.alpha = 0 }
        View.animate { view.alpha = 1 }
    }
}
