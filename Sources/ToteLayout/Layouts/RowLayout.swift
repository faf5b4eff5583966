import Foundation

/// Rows from edge to edge, each as tall as its item.
package struct RowLayout: StackedLayout {
    private struct Rows: Arranger {
        let left: CGFloat
        let width: CGFloat
        let lineSpacing: CGFloat

        func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
            items.prefix(count).map { index in
                let frame = CGRect(x: left, y: floors[0], width: width, height: size(index).height.asItemLength)
                floors[0] += frame.size.height + lineSpacing
                return frame
            }
        }

        func pitch(of size: CGSize) -> CGFloat? { lineSpacing == 0 ? size.height.asItemLength : nil }
    }

    var stack: SectionStack

    package init(_ content: LayoutContent, insets: EdgeInsets = .zero, spacing: CGFloat = 0) {
        let width = max(content.size.width - insets.left - insets.right, 1)
        stack = SectionStack(
            content, insets: insets, arranger: Rows(left: insets.left, width: width, lineSpacing: spacing))
    }

    package mutating func contentSize(gap: Gap?) -> CGSize {
        stack.settle()
        var height = stack.height
        if let gap, gap.source == nil { height += gap.size.height }
        return CGSize(width: stack.width, height: height)
    }

    package func step(toward direction: Direction, in section: Int) -> Int? {
        switch direction {
        case .up: -1
        case .down: 1
        case .left, .right: nil
        }
    }

    package mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        stack.settle()
        let reached = axis.extend(rect, by: gap?.size.height ?? 0)
        var parts: [PlacedPart] = []
        stack.forEachSection(from: reached.minY, to: reached.maxY) { _, header, excerpt in
            if let header { parts.append(header) }
            parts += excerpt.parts.reaching(reached)
        }
        if let gap { open(gap, among: &parts) }
        return parts.reaching(rect)
    }

    mutating func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?, viewport: CGRect) -> Aim? {
        guard let row = parts.last(where: { $0.frame.origin.y <= point.y }), let position = row.position else {
            return nil
        }
        return Aim(
            near: position, progress: (point.y - row.frame.minY) / row.frame.height,
            isInside: row.frame.distance(to: point) == 0, isPastSource: source.map { $0 < position } ?? false)
    }

    /// Rows need not flow anew: those after the source close up, and those after the gap make way.
    private mutating func open(_ gap: Gap, among parts: inout [PlacedPart]) {
        let height = gap.size.height
        func closingShift(at position: Position) -> CGFloat {
            guard let source = gap.source, source < position else { return 0 }
            return -height
        }
        if let source = gap.source { parts.removeAll { $0.position == source } }
        for index in parts.indices {
            let position = Self.rank(of: parts[index].part)
            let openingShift = gap.position <= position ? height : 0
            parts[index].frame.origin.y += closingShift(at: position) + openingShift
        }
        let top = restingTop(of: gap.position) + closingShift(at: gap.position)
        let frame = CGRect(x: 0, y: top, width: max(stack.width, 1), height: height)
        let index = parts.firstIndex { gap.position <= Self.rank(of: $0.part) } ?? parts.count
        parts.insert(PlacedPart(part: .gap, frame: frame), at: index)
    }

    private mutating func restingTop(of boundary: Position) -> CGFloat {
        let isEnd = boundary.item >= stack.sections[boundary.section].blocks.count
        return isEnd ? stack.sections[boundary.section].itemsBottom : stack.frame(at: boundary).minY
    }

    /// A header comes before every position of its section.
    private static func rank(of part: PlacedPart.Part) -> Position {
        switch part {
        case .supplement(_, let section): Position(section, -1)
        case .item(let position): position
        case .gap: preconditionFailure("Only one gap is open at a time")
        }
    }
}
