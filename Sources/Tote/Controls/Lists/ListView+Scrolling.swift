import Foundation

/// The place in the visible area to which scrolling brings a row.
///
/// Values of this type may be used from any thread.
public enum ListScrollPosition: Sendable {
    /// The row goes to whichever visible place takes the least scrolling.
    case none
    /// The row goes to the top of the visible area.
    case top
    /// The row goes to the middle of the visible area.
    case middle
    /// The row goes to the bottom of the visible area.
    case bottom
}

extension ListView {
    /// The size of all the content, in points, including the part that is scrolled out of sight.
    public var contentSize: CGSize { geometry.contentSize(gap: destination.gap.inLayout) }

    /// How far the list is scrolled, in points. A value that you set is limited to the range of the content.
    ///
    /// In a horizontal list that runs from right to left, the offset starts at zero and becomes negative.
    public var contentOffset: CGPoint {
        get { scrollOffset }
        set {
            let offset = withinContent(newValue)
            guard offset != scrollOffset else { return }
            scrollOffset = offset
            contentDidScroll()
        }
    }

    /// The offsets along its axis that the list can scroll to.
    package var scrollRange: ClosedRange<CGFloat> {
        let axis = geometry.axis
        let spare = max(axis.length(of: contentSize) - axis.length(of: allocatedSize), 0)
        return geometry.runsBackward ? -spare...0 : 0...spare
    }

    /// The sum of all that the list has scrolled by itself, to keep its cells still while it measured others.
    package var scrollCorrection: CGFloat { measures.totalCorrection }

    /// Scrolls the sideways section at a point, if there is one. Returns whether it moved. One that has pages then moves
    /// on to the next, unless a finger still holds it.
    package func scrollSideways(at point: CGPoint, by distance: CGFloat, isHeld: Bool = false) -> Bool {
        guard let section = sideways.scroller(at: point) else { return false }
        let didMove = section.scroll(by: distance)
        if !isHeld { section.comeToRest() }
        return didMove
    }

    package func hasSidewaysSection(at point: CGPoint) -> Bool { sideways.scroller(at: point) != nil }

    func contentDidScroll() {
        setNeedsLayout()
        destination.contentDidMove()
    }

    /// The nearest offset that the list can scroll to.
    func withinContent(_ offset: CGPoint) -> CGPoint {
        let axis = geometry.axis
        let range = scrollRange
        return axis.point(at: axis.coordinate(of: offset).clamped(from: range.lowerBound, to: range.upperBound))
    }

    /// `across` is where the item goes in a sideways section.
    func reveal(_ id: ItemID, at position: ListScrollPosition, across: ListScrollPosition = .none) {
        // The rows on the way are measured as they come to show, and that moves the item.
        for _ in 0..<Self.mostAttemptsToReveal {
            guard let frame = geometry.restingFrame(of: id), let section = snapshot.position(of: id)?.section else {
                return
            }
            reveal(frame, in: section, at: position, across: across)
            guard measures.isInUse || client.fitting(ofItemsIn: section) != .fixed else { return }
            layoutIfNeeded()
            if geometry.restingFrame(of: id) == frame { return }
        }
    }

    func reveal(_ rect: CGRect, in section: Int, at position: ListScrollPosition, across: ListScrollPosition = .none) {
        let axis = geometry.axis
        let viewport = CGRect(origin: scrollOffset, size: allocatedSize)
        var uncovered = viewport
        if position == .none { uncovered = cells.withoutPinnedViews(viewport) }
        _ = scroll(by: position.distance(toShow: rect, in: uncovered, along: axis))
        var shown = rect
        if let band = sideways.scroller(ofSection: section, near: rect.midpoint) {
            let distance = across.distance(toShow: rect, in: viewport, along: axis.crossing)
            if band.scroll(by: distance) { shown = axis.crossing.shift(rect, by: -distance) }
        }
        // The user must see what the keys do, but the app's own scrolling is no reason to move anything around the list.
        if hasActiveDrop || hasFocusWithin { scrollEverythingToShow(shown) }
    }

    static let mostAttemptsToReveal = 4
}

extension ListScrollPosition {
    /// How far a viewport must move. Along a horizontal axis, the top is the left.
    fileprivate func distance(toShow rect: CGRect, in viewport: CGRect, along axis: Axis) -> CGFloat {
        let toStart = axis.start(of: rect) - axis.start(of: viewport)
        let toEnd = axis.end(of: rect) - axis.end(of: viewport)
        return switch self {
        case .top: toStart
        case .middle: (toStart + toEnd) / 2
        case .bottom: toEnd
        // Of an item that is longer than the list, the start shows.
        case .none: min(max(toEnd, 0), toStart)
        }
    }
}

extension ListView: AutoScrolling, ScrollsContent {
    package var scrollAxis: Axis { geometry.axis }

    package var viewportInWindow: CGRect { convert(bounds, to: nil) }

    package var isAutoScrolling: Bool { destination.isScrollingFast }

    package func scroll(by distance: CGFloat) -> Bool {
        let before = contentOffset
        contentOffset = before.adding(scrollAxis.point(at: distance))
        return contentOffset != before
    }

    package func scrollers(at point: CGPoint) -> [any AutoScrolling] {
        guard let section = sideways.scroller(at: convert(point, from: nil)) else { return [self] }
        return [section, self]
    }
}
