import Foundation

/// Sections that each have their own groups, and may scroll sideways.
package struct CompositionalLayout: StackedLayout {
    /// An empty section that takes less room than twice this is aimed at from this far either side of its middle.
    private static let emptySectionReach: CGFloat = 8

    var stack: SectionStack

    /// `design` is asked again after each change that the app makes.
    package static func along(
        _ axis: Axis, of content: LayoutContent, sectionSpacing: CGFloat, design: @escaping (Int) -> SectionDesign
    ) -> any ListLayout {
        axis.layout(of: content, insets: .zero) { content, _ in
            let stack = SectionStack(content) { section in
                let downward = axis == .vertical ? design(section) : design(section).transposed
                var rule = downward.rule(in: content.size)
                if section > 0 { rule.margin += sectionSpacing.asRoom }
                return rule
            }
            return CompositionalLayout(stack: stack)
        }
    }

    package mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        stack.settle()
        if let section = emptySection(near: point.y) { return Aim(before: Position(section, 0)) }
        return aimInStack(at: point, source: source, viewport: viewport)
    }

    package mutating func bands(in rect: CGRect, gap: Gap?) -> [SidewaysBand] {
        stack.settle()
        var bands: [SidewaysBand] = []
        stack.forEachSection(in: rect.span, gap: gap) { section, _, top in
            guard var band = section.band(gap: gap) else { return }
            band.frame.origin.y += top
            if rect.span.meets(band.frame) { bands.append(band) }
        }
        return bands
    }

    /// Several that lie together share the room around them.
    private func emptySection(near y: CGFloat) -> Int? {
        let reach = Self.emptySectionReach
        guard var first = stack.section(at: y - reach), let last = stack.section(at: y + reach) else { return nil }
        while first > 0, stack.top(of: first - 1) >= y - reach { first -= 1 }
        func offset(from index: Int) -> CGFloat { y - stack.top(of: index) - stack.sections[index].height / 2 }
        let near = (first...last).filter { index in
            let section = stack.sections[index]
            return section.count == 0 && section.height < 2 * reach && abs(offset(from: index)) < reach
        }
        guard let highest = near.first else { return nil }
        let progress = (offset(from: highest) + reach) / (2 * reach)
        return near[min(Int(progress * CGFloat(near.count)), near.count - 1)]
    }
}
