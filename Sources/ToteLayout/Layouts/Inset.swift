import Foundation

/// Keeps a layout away from its list's edges.
package struct Inset: ListLayout {
    private var base: any ListLayout
    private let insets: EdgeInsets

    /// `make` is given the room that the insets leave.
    package static func layout(
        of content: LayoutContent, by insets: EdgeInsets, make: (LayoutContent) -> any ListLayout
    )
        -> any ListLayout
    {
        guard insets != .zero else { return make(content) }
        var inner = content
        inner.size = content.size.inset(by: insets)
        return Inset(base: make(inner), insets: insets.finite)
    }

    package var axis: Axis { base.axis }

    package mutating func apply(_ edits: [LayoutEdit]) { base.apply(edits) }

    package mutating func contentSize(gap: Gap?) -> CGSize {
        let size = base.contentSize(gap: gap)
        return CGSize(width: size.width + insets.left + insets.right, height: size.height + insets.top + insets.bottom)
    }

    package mutating func frame(at position: Position) -> CGRect { outer(base.frame(at: position)) }

    package mutating func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect {
        outer(base.frameAtEnd(ofSection: section, size: size))
    }

    package mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        var parts = base.frames(in: inner(rect), gap: gap)
        for index in parts.indices {
            parts[index].frame = outer(parts[index].frame)
            parts[index].track = parts[index].track.map(outer)
        }
        return parts
    }

    package mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        base.aim(at: point.subtracting(corner), source: source, viewport: inner(viewport))
    }

    package mutating func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        base.gapSize(preferred: preferred, standard: standard, in: section)
    }

    package mutating func step(toward direction: Direction, in section: Int) -> Int? {
        base.step(toward: direction, in: section)
    }

    package mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        base.neighbour(of: position, toward: direction, skipping: distance, isWanted: isWanted)
    }

    package mutating func bands(in rect: CGRect, gap: Gap?) -> [SidewaysBand] {
        var bands = base.bands(in: inner(rect), gap: gap)
        for index in bands.indices { bands[index].frame = outer(bands[index].frame) }
        return bands
    }

    private var corner: CGPoint { CGPoint(x: insets.left, y: insets.top) }

    private func outer(_ rect: CGRect) -> CGRect { CGRect(origin: rect.origin.adding(corner), size: rect.size) }

    private func inner(_ rect: CGRect) -> CGRect { CGRect(origin: rect.origin.subtracting(corner), size: rect.size) }
}
