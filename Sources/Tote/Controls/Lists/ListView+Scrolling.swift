import Foundation

/// Where scrolling puts an item.
public enum ListScrollPosition: Sendable {
    /// Wherever takes the least scrolling.
    case none
    /// At the top.
    case top
    /// In the middle.
    case middle
    /// At the bottom.
    case bottom
}

extension ListView {
    /// The size of all the content.
    public var contentSize: CGSize { geometry.contentSize(gap: destination.gap.inLayout) }

    /// How far the list is scrolled.
    public var contentOffset: CGPoint {
        get { scrollOffset }
        set {
            let offset = withinContent(newValue)
            guard offset != scrollOffset else { return }
            scrollOffset = offset
            setNeedsLayout()
            destination.contentDidMove()
        }
    }

    /// The nearest offset that the list can scroll to.
    func withinContent(_ offset: CGPoint) -> CGPoint {
        let axis = geometry.axis
        let furthest = axis.length(of: contentSize) - axis.length(of: allocatedSize)
        return axis.point(at: axis.coordinate(of: offset).clamped(from: 0, to: furthest))
    }

    func reveal(_ id: ItemID, at position: ListScrollPosition) {
        if let frame = geometry.restingFrame(of: id) { reveal(frame, at: position) }
    }

    func reveal(_ rect: CGRect, at position: ListScrollPosition) {
        let axis = geometry.axis
        let atStart = axis.start(of: rect)
        let atEnd = axis.end(of: rect) - axis.length(of: allocatedSize)
        let distance =
            switch position {
            case .top: atStart
            case .middle: (atStart + atEnd) / 2
            case .bottom: atEnd
            // Of an item that is longer than the list, the start shows.
            case .none: min(max(axis.coordinate(of: contentOffset), atEnd), atStart)
            }
        contentOffset = axis.point(at: distance)
    }
}

extension ListView: AutoScrolling {
    package var scrollAxis: Axis { geometry.axis }

    package var viewportInWindow: CGRect { convert(bounds, to: nil) }

    package var isAutoScrolling: Bool { destination.isScrollingFast }

    package func scroll(by distance: CGFloat) -> Bool {
        let before = contentOffset
        contentOffset = before.adding(scrollAxis.point(at: distance))
        return contentOffset != before
    }
}
