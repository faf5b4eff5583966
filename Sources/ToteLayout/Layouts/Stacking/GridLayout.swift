import Foundation

/// A stacked layout with several items abreast, which must flow anew around a gap.
protocol GridLayout: StackedLayout {}

extension GridLayout {
    package mutating func contentSize(gap: Gap?) -> CGSize {
        stack.settle()
        // A gap may push an item onto a new line, and it could be the tallest.
        let spare = gap.map { stack.sections[$0.position.section].blocks.tallest } ?? 0
        return CGSize(width: stack.width, height: stack.height + spare)
    }

    package func step(toward direction: Direction, in section: Int) -> Int? {
        switch direction {
        case .left: -1
        case .right: 1
        case .up, .down: nil
        }
    }

    /// A gap or a source far above the rectangle is ignored, since all between would have to flow anew.
    package mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        stack.settle()
        let reach = gap.map(reach(of:)) ?? 0
        let arranger = stack.arranger
        var parts: [PlacedPart] = []
        var shift: CGFloat = 0
        stack.forEachSection(from: rect.minY - reach, to: rect.maxY + reach) { section, header, excerpt in
            var members = excerpt.parts
            if let gap, gap.position.section == section || gap.source?.section == section {
                members = Self.open(gap, in: excerpt, of: section, with: arranger)
            }
            for var placed in [header].compactMap(\.self) + members {
                placed.frame.origin.y += shift
                parts.append(placed)
            }
            shift += Self.bottom(of: members, in: excerpt) - Self.bottom(of: excerpt.parts, in: excerpt)
        }
        return parts.reaching(rect)
    }

    /// How far from their places a gap may push or pull other items.
    private func reach(of gap: Gap) -> CGFloat {
        let tallest = stack.sections[gap.position.section].blocks.tallest
        return max(gap.size.height, tallest) + stack.arranger.lineSpacing
    }

    private static func open(_ gap: Gap, in excerpt: SectionStack.Excerpt, of section: Int, with arranger: any Arranger)
        -> [PlacedPart]
    {
        var members = excerpt.parts
        let offset = gap.position.item - excerpt.indices.lowerBound
        if gap.position.section == section, (0...members.count).contains(offset) {
            members.insert(PlacedPart(part: .gap, frame: CGRect(origin: .zero, size: gap.size)), at: offset)
        }
        if let source = gap.source { members.removeAll { $0.position == source } }
        var floors = excerpt.floors
        let frames = arranger.arrange(members.count, of: members.indices, floors: &floors) { members[$0].frame.size }
        return zip(members, frames).map { PlacedPart(part: $0.part, frame: $1) }
    }

    private static func bottom(of parts: [PlacedPart], in excerpt: SectionStack.Excerpt) -> CGFloat {
        parts.lazy.map(\.frame.maxY).max() ?? excerpt.floors[0]
    }
}
