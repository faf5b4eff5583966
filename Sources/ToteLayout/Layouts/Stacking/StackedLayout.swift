import Foundation

/// A layout that runs downward in a ``SectionStack``. An adopter brings its arranger, and says how a drag aims at it.
protocol StackedLayout: ListLayout {
    var stack: SectionStack { get set }

    /// What a drag points at when it is near some of a section's items. Nil means the section's start.
    mutating func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?, viewport: CGRect) -> Aim?
}

extension StackedLayout {
    package var axis: Axis { .vertical }

    package mutating func apply(_ edits: [LayoutEdit]) { stack.apply(edits) }

    package mutating func frame(at position: Position) -> CGRect {
        stack.settle()
        return stack.frame(at: position)
    }

    package mutating func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect {
        stack.settle()
        let origin = CGPoint(x: (stack.width - size.width) / 2, y: stack.sections[section].itemsBottom)
        return CGRect(origin: origin, size: size)
    }

    package mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        stack.settle()
        guard let index = stack.section(at: point.y) else { return nil }
        let section = stack.sections[index]
        let count = section.blocks.count
        if count == 0 || point.y >= section.itemsBottom { return Aim(before: Position(index, count)) }
        let parts = stack.excerpt(of: index, from: point.y, to: point.y).parts
        return aim(at: point, among: parts, source: source, viewport: viewport) ?? Aim(before: Position(index, 0))
    }

    package func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize { standard }

    package mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        guard direction == .up || direction == .down else { return nil }
        let start = frame(at: position)
        let isDown = direction == .down
        let goal = CGPoint(x: start.midX, y: isDown ? start.maxY + distance : start.minY - distance)
        // Far enough to cross a header and its insets.
        let searched = CGRect(center: goal, size: CGSize(width: 0, height: 800))
        let candidates = frames(in: searched, gap: nil).filter { other in
            let isBeyond = isDown ? other.frame.minY >= start.maxY : other.frame.maxY <= start.minY
            return isBeyond && other.position.map(isWanted) == true
        }
        // Straying sideways counts for more, so that the arrows keep to a column.
        func cost(_ frame: CGRect) -> CGFloat {
            frame.distance(to: goal) + 4 * Axis.horizontal.distance(from: frame, to: goal)
        }
        return candidates.min { cost($0.frame) < cost($1.frame) }?.position
    }
}

extension [PlacedPart] {
    func reaching(_ rect: CGRect) -> [PlacedPart] {
        let top = rect.minY
        let bottom = rect.maxY
        return filter { $0.frame.origin.y < bottom && $0.frame.origin.y + $0.frame.size.height > top }
    }

    /// The last of equally near ones, so that a shared edge belongs to the item that starts there.
    func nearest(by distance: (CGRect) -> CGFloat) -> (position: Position, frame: CGRect)? {
        guard let found = reversed().min(by: { distance($0.frame) < distance($1.frame) }), let position = found.position
        else { return nil }
        return (position, found.frame)
    }
}
