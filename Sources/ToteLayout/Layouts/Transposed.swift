import Foundation

/// Makes a layout that runs downward run to the right, by exchanging x and y in all that goes in and comes out.
struct Transposed<Base: ListLayout>: ListLayout {
    var base: Base

    var axis: Axis { base.axis.crossing }

    mutating func apply(_ edits: [LayoutEdit]) { base.apply(edits) }

    mutating func contentSize(gap: Gap?) -> CGSize { base.contentSize(gap: gap?.transposed).transposed }

    mutating func frame(at position: Position) -> CGRect { base.frame(at: position).transposed }

    mutating func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect {
        base.frameAtEnd(ofSection: section, size: size.transposed).transposed
    }

    mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        base.frames(in: rect.transposed, gap: gap?.transposed).map(\.transposed)
    }

    mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        base.aim(at: point.transposed, source: source, viewport: viewport.transposed)
    }

    mutating func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        base.gapSize(preferred: preferred.transposed, standard: standard.transposed, in: section).transposed
    }

    mutating func step(toward direction: Direction, in section: Int) -> Int? {
        base.step(toward: direction.transposed, in: section)
    }

    mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        base.neighbour(of: position, toward: direction.transposed, skipping: distance, isWanted: isWanted)
    }

    mutating func bands(in rect: CGRect, gap: Gap?) -> [SidewaysBand] {
        base.bands(in: rect.transposed, gap: gap?.transposed).map { band in
            var turned = band
            turned.frame = band.frame.transposed
            return turned
        }
    }
}

extension Axis {
    /// A layout that runs along this axis. `make` makes one that runs downward, from what it is given.
    package func layout<Downward: ListLayout>(
        of content: LayoutContent, insets: EdgeInsets, make: (LayoutContent, EdgeInsets) -> Downward
    ) -> any ListLayout {
        switch self {
        case .vertical: make(content, insets)
        case .horizontal: Transposed(base: make(content.transposed, insets.transposed))
        }
    }
}

extension Gap {
    var transposed: Gap {
        var gap = self
        gap.size = size.transposed
        return gap
    }
}

extension PlacedPart {
    var transposed: PlacedPart {
        var placed = self
        placed.frame = frame.transposed
        placed.track = track?.transposed
        return placed
    }
}

extension LayoutContent {
    var transposed: LayoutContent {
        var content = self
        content.size = size.transposed
        content.sizes = { [sizes] in sizes($0).transposed }
        return content
    }
}

extension LayoutContent.Sizes {
    var transposed: Self {
        switch self {
        case .same(let size): .same(size.transposed)
        case .each(let size): .each { size($0).transposed }
        case .estimated(let estimate, let measured): .estimated(estimate.transposed) { measured($0)?.transposed }
        }
    }
}
