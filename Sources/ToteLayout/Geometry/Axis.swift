import Foundation

/// The direction in which something scrolls. It lets code speak of "along" without choosing between x and y.
package enum Axis: Sendable {
    case vertical, horizontal

    package var crossing: Axis { self == .vertical ? .horizontal : .vertical }

    package var forward: Direction { self == .vertical ? .down : .right }

    package var backward: Direction { self == .vertical ? .up : .left }

    package func coordinate(of point: CGPoint) -> CGFloat { self == .vertical ? point.y : point.x }

    package func length(of size: CGSize) -> CGFloat { self == .vertical ? size.height : size.width }

    package func start(of rect: CGRect) -> CGFloat { self == .vertical ? rect.minY : rect.minX }

    package func end(of rect: CGRect) -> CGFloat { self == .vertical ? rect.maxY : rect.maxX }

    /// The point that lies a distance along the axis from zero.
    package func point(at distance: CGFloat) -> CGPoint {
        self == .vertical ? CGPoint(x: 0, y: distance) : CGPoint(x: distance, y: 0)
    }

    package func shift(_ rect: CGRect, by distance: CGFloat) -> CGRect {
        CGRect(origin: rect.origin.adding(point(at: distance)), size: rect.size)
    }

    /// Makes a rectangle longer at both ends.
    package func extend(_ rect: CGRect, by margin: CGFloat) -> CGRect {
        let growth = point(at: margin)
        return rect.insetBy(dx: -growth.x, dy: -growth.y)
    }

    /// How far a point lies before or after a rectangle.
    package func distance(from rect: CGRect, to point: CGPoint) -> CGFloat {
        let place = coordinate(of: point)
        return max(start(of: rect) - place, place - end(of: rect), 0)
    }
}

/// A way across a layout. Layouts run left to right; a right-to-left list mirrors what goes in and what comes out.
package enum Direction: Sendable {
    case up, down, left, right

    package var axis: Axis { self == .up || self == .down ? .vertical : .horizontal }
}
