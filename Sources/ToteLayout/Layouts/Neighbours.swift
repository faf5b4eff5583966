import Foundation

extension ListLayout {
    /// The nearest wanted item above or below another, judged by frames alone.
    mutating func nearestItem(
        to position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        guard direction.axis == .vertical else { return nil }
        let start = frame(at: position)
        let isDown = direction == .down
        let goal = CGPoint(x: start.midX, y: isDown ? start.maxY + distance : start.minY - distance)
        // Far enough to cross a footer, a header and their insets.
        let searched = CGRect(center: goal, size: CGSize(width: 0, height: 800))
        var candidates = frames(in: searched, gap: nil).filter { other in
            let isBeyond = isDown ? other.frame.minY >= start.maxY : other.frame.maxY <= start.minY
            return isBeyond && other.position.map(isWanted) == true
        }
        // An arrow passes over no section, even if the items of a further one are better in line.
        if distance == 0, let nearest = candidates.nearest(by: { Axis.vertical.distance(from: $0, to: goal) }) {
            let section = nearest.position.section
            if section != position.section { candidates.removeAll { $0.position?.section != section } }
        }
        // Straying sideways counts for more, so that the arrows keep to a column.
        func cost(_ frame: CGRect) -> CGFloat {
            frame.distance(to: goal) + 4 * Axis.horizontal.distance(from: frame, to: goal)
        }
        return candidates.min { cost($0.frame) < cost($1.frame) }?.position
    }
}

extension Axis {
    /// 1 or -1 for the two directions along the axis, and nil for the other two.
    func step(toward direction: Direction) -> Int? {
        guard direction.axis == self else { return nil }
        return direction == forward ? 1 : -1
    }
}

extension [PlacedPart] {
    func reaching(_ span: Span) -> [PlacedPart] { filter { span.meets($0.frame) } }

    /// The last of equally near ones, so that a shared edge belongs to the item that starts there.
    func nearest(by distance: (CGRect) -> CGFloat) -> (position: Position, frame: CGRect)? {
        guard let found = reversed().min(by: { distance($0.frame) < distance($1.frame) }), let position = found.position
        else { return nil }
        return (position, found.frame)
    }
}
