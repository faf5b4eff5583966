import Foundation

extension CGPoint {
    package func adding(_ other: CGPoint) -> CGPoint { CGPoint(x: x + other.x, y: y + other.y) }

    package func subtracting(_ other: CGPoint) -> CGPoint { CGPoint(x: x - other.x, y: y - other.y) }

    package func distance(to other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }
}

extension CGSize {
    /// The largest scale at which this fits within `limit`.
    package func scale(toFit limit: CGSize) -> CGFloat {
        min(limit.width / max(width, 1), limit.height / max(height, 1))
    }
}

extension CGRect {
    package init(center: CGPoint, size: CGSize) {
        self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
    }

    package var midpoint: CGPoint { CGPoint(x: midX, y: midY) }

    /// By the shortest way. If it is too large, the top left corners meet.
    func moved(into room: CGRect) -> CGRect {
        let x = minX.clamped(from: room.minX, to: room.maxX - width)
        let y = minY.clamped(from: room.minY, to: room.maxY - height)
        return CGRect(x: x, y: y, width: width, height: height)
    }

    /// Zero for a point inside.
    package func distance(to point: CGPoint) -> CGFloat {
        hypot(Axis.horizontal.distance(from: self, to: point), Axis.vertical.distance(from: self, to: point))
    }
}

extension Comparable {
    /// The lower bound wins where the two cross.
    package func clamped(from lower: Self, to upper: Self) -> Self { max(min(self, upper), lower) }
}
