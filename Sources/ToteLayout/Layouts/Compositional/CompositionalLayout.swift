import Foundation

/// What an app has said about one section of a compositional layout.
package struct SectionDesign {
    /// A view before or after the items.
    package struct Boundary {
        package var kind: String
        package var size: LayoutElement
        var isFooter: Bool
        /// Where it lies across the layout's axis, from 0 for the start to 1 for the end.
        var alignment: CGFloat
        var isPinned: Bool

        package init(kind: String, size: LayoutElement, isFooter: Bool, alignment: CGFloat, isPinned: Bool) {
            self.kind = kind
            self.size = size
            self.isFooter = isFooter
            self.alignment = alignment
            self.isPinned = isPinned
        }
    }

    package var group: LayoutElement
    var insets: EdgeInsets
    var groupSpacing: CGFloat
    package var boundaries: [Boundary]
    var isSideways: Bool

    package init(
        group: LayoutElement, insets: EdgeInsets = .zero, groupSpacing: CGFloat = 0, boundaries: [Boundary] = [],
        isSideways: Bool = false
    ) {
        self.group = group
        self.insets = insets.finite
        self.groupSpacing = groupSpacing
        self.boundaries = boundaries
        self.isSideways = isSideways
    }

    /// The size of its first item in a list of some size, before that is measured.
    package func firstItemSize(in list: CGSize, along axis: Axis) -> CGSize {
        if axis == .horizontal { return transposed.firstItemSize(in: list.transposed, along: .vertical).transposed }
        return ElementPlacer(end: 1).place(group, in: container(in: list), from: 0) { _ in .zero }.frames[0].size
    }

    fileprivate var transposed: SectionDesign {
        var design = self
        design.group = group.transposed
        design.insets = insets.transposed
        for index in boundaries.indices { design.boundaries[index].size = boundaries[index].size.transposed }
        return design
    }

    fileprivate func rule(in list: CGSize) -> SectionRule {
        let container = container(in: list)
        let arranger =
            isSideways
            ? Groups(group.transposed, container: container.transposed, left: 0, spacing: groupSpacing)
            : Groups(group, container: container, left: insets.left, spacing: groupSpacing)
        var rule = SectionRule(arranger: arranger, insets: insets)
        rule.headers = boundaries.filter { !$0.isFooter }.map { supplement(for: $0, in: container) }
        rule.footers = boundaries.filter(\.isFooter).map { supplement(for: $0, in: container) }
        if isSideways {
            let height = group.size(in: container).height.rounded()
            rule.course = .sideways(height: height, isEstimate: group.height.isEstimated && group.fitting != .fixed)
        }
        rule.adapt = { [isSideways, isFixed = group.fitting == .fixed] given in
            let sizes = isFixed ? .same(.zero) : given.withoutEstimate
            return isSideways ? sizes.transposed : sizes
        }
        return rule
    }

    private func container(in list: CGSize) -> CGSize {
        CGSize(width: insets.width(within: list.width), height: list.height.asItemLength)
    }

    private func supplement(for boundary: Boundary, in container: CGSize) -> SectionRule.Supplement {
        let size = boundary.size.size(in: container)
        let left = insets.left + (container.width - size.width) * boundary.alignment
        return SectionRule.Supplement(
            kind: boundary.kind, left: left.rounded(), width: size.width.rounded(), height: size.height.rounded(),
            isFixed: !boundary.size.height.isEstimated, isPinned: boundary.isPinned)
    }
}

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
                if section > 0 { rule.margin = sectionSpacing.asRoom }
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

extension LayoutContent.Sizes {
    /// A group has an estimate for each of its items, so it needs only what has been measured, and zero for the rest.
    fileprivate var withoutEstimate: Self {
        switch self {
        case .same: .same(.zero)
        case .each: self
        case .estimated(_, let measured): .estimated(.zero, measured: measured)
        }
    }
}
