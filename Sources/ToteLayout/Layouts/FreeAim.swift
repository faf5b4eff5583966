import Foundation

extension [PlacedPart] {
    /// What a drag points at among items that may lie anywhere, and that take each other's frames around a gap.
    /// `loneAxis` is the way that the order runs where an item's neighbours don't tell.
    func aim(at point: CGPoint, source: Position?, loneAxis: Axis) -> Aim? {
        let items = filter { $0.position != nil }
        // Beside a line the point means that line, even if an item of the next is nearer.
        let level = items.filter { Axis.vertical.distance(from: $0.frame, to: point) == 0 }
        let candidates = level.isEmpty ? items : level
        guard let (position, frame) = candidates.nearest(by: { $0.distance(to: point) }) else { return nil }
        let next = items.first { $0.position == position.advanced(by: 1) }?.frame
        let previous = items.first { $0.position == position.advanced(by: -1) }?.frame
        let leadsRight = next?.liesBeside(frame) == true || previous.map(frame.liesBeside) == true
        var axis = next == nil ? loneAxis : .vertical
        if leadsRight { axis = .horizontal }
        var aim = Aim(at: point, near: position, in: frame, along: axis, isPastSource: position.isAfter(source))
        // An item of the same section takes the very frame that it is held over.
        if source?.section == position.section, aim.item != nil {
            aim.boundary = position.advanced(by: position.isAfter(source) ? 1 : 0)
        }
        return aim
    }
}

extension CGRect {
    /// Frames may overlap by this much through rounding.
    private static let slack: CGFloat = 0.5

    func liesBelow(_ other: CGRect) -> Bool { minY >= other.maxY - Self.slack }

    /// To the right of it, and level with some of it.
    func liesBeside(_ other: CGRect) -> Bool {
        minX >= other.maxX - Self.slack && !liesBelow(other) && !other.liesBelow(self)
    }
}
