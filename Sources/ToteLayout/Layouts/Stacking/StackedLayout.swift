import Foundation

/// A layout that runs downward in a ``SectionStack``. An adopter brings the rules for its sections.
protocol StackedLayout: ListLayout {
    var stack: SectionStack { get set }
}

extension StackedLayout {
    package var axis: Axis { .vertical }

    package mutating func apply(_ edits: [LayoutEdit]) { stack.apply(edits) }

    package mutating func contentSize(gap: Gap?) -> CGSize {
        stack.settle()
        let spare = gap.map { stack.spareHeight(for: $0) } ?? 0
        return CGSize(width: stack.width, height: stack.height + spare)
    }

    package mutating func frame(at position: Position) -> CGRect {
        stack.settle()
        let frame = stack.ask(position.section) { $0.frame(at: position.item) }
        return frame?.offsetBy(dx: 0, dy: stack.top(of: position.section)) ?? .zero
    }

    package mutating func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect {
        stack.settle()
        return stack.sections[section].frameAtEnd(size: size).offsetBy(dx: 0, dy: stack.top(of: section))
    }

    package mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        stack.settle()
        let span = rect.span
        var found: [PlacedPart] = []
        stack.forEachSection(in: span, gap: gap) { _, parts, top in
            for var placed in parts {
                placed.frame.origin.y += top
                placed.track?.origin.y += top
                if span.meets(placed.track ?? placed.frame) { found.append(placed) }
            }
        }
        return found
    }

    package mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        aimInStack(at: point, source: source, viewport: viewport)
    }

    mutating func aimInStack(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        stack.settle()
        guard let index = stack.section(at: point.y) else { return nil }
        let top = stack.top(of: index)
        let inSection = CGPoint(x: point.x, y: point.y - top)
        return stack.ask(index) { $0.aim(at: inSection, source: source, viewport: viewport.span.moved(by: -top)) }
    }

    package mutating func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        stack.settle()
        guard stack.sections.indices.contains(section) else { return standard }
        return stack.ask(section) { $0.gapSize(preferred: preferred, standard: standard) }
    }

    package mutating func step(toward direction: Direction, in section: Int) -> Int? {
        stack.settle()
        guard stack.sections.indices.contains(section) else { return nil }
        return stack.sections[section].readingAxis.step(toward: direction)
    }

    package mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        nearestItem(to: position, toward: direction, skipping: distance, isWanted: isWanted)
    }
}
