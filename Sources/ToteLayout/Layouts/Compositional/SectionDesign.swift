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
        /// Its rank among pinned views. Nil unless it is pinned.
        var pinnedLevel: Int?

        package init(kind: String, size: LayoutElement, isFooter: Bool, alignment: CGFloat, pinnedLevel: Int?) {
            self.kind = kind
            self.size = size
            self.isFooter = isFooter
            self.alignment = alignment
            self.pinnedLevel = pinnedLevel
        }
    }

    package enum Scrolling {
        case withList
        // These scroll sideways, and differ in where they come to rest.
        case freely, byPage, byGroup, byCenteredGroup
    }

    package var group: LayoutElement
    var insets: EdgeInsets
    var groupSpacing: CGFloat
    var boundaries: [Boundary]
    var scrolling: Scrolling
    package var backgrounds: [SectionBackground] = []
    /// The room before the headers.
    package var margin: CGFloat = 0

    package init(
        group: LayoutElement, insets: EdgeInsets = .zero, groupSpacing: CGFloat = 0, boundaries: [Boundary] = [],
        scrolling: Scrolling = .withList
    ) {
        self.group = group
        self.insets = insets.finite
        self.groupSpacing = groupSpacing
        self.boundaries = boundaries
        self.scrolling = scrolling
    }

    /// Whether a boundary's view must be measured.
    package func estimatesLength(ofKind kind: String, along axis: Axis) -> Bool {
        boundaries.contains { $0.kind == kind && $0.size.dimension(along: axis).isEstimated }
    }

    /// The size of its first item in a list of some size, before that is measured.
    package func firstItemSize(in list: CGSize, along axis: Axis) -> CGSize {
        if axis == .horizontal { return transposed.firstItemSize(in: list.transposed, along: .vertical).transposed }
        return ElementPlacer(end: 1).place(group, in: container(in: list), from: 0) { _ in .zero }.frames[0].size
    }

    var transposed: SectionDesign {
        var design = self
        design.group = group.transposed
        design.insets = insets.transposed
        for index in boundaries.indices { design.boundaries[index].size = boundaries[index].size.transposed }
        for index in backgrounds.indices { design.backgrounds[index].insets = backgrounds[index].insets.transposed }
        return design
    }

    func rule(in list: CGSize) -> SectionRule {
        let container = container(in: list)
        let arranger =
            isSideways
            ? Groups(group.transposed, container: container.transposed, left: 0, spacing: groupSpacing)
            : Groups(group, container: container, left: insets.left, spacing: groupSpacing)
        var rule = SectionRule(arranger: arranger, insets: insets)
        rule.headers = boundaries.filter { !$0.isFooter }.map { supplement(for: $0, in: container) }
        rule.footers = boundaries.filter(\.isFooter).map { supplement(for: $0, in: container) }
        rule.backgrounds = backgrounds
        rule.margin = margin.asRoom
        if isSideways {
            addPaging(to: &rule, listWidth: list.width, groupWidth: group.size(in: container).width.rounded())
            let height = group.size(in: container).height.rounded()
            rule.course = .sideways(height: height, isEstimate: group.height.isEstimated && group.fitting != .fixed)
        }
        rule.adapt = { [isSideways, isFixed = group.fitting == .fixed] given in
            let sizes = isFixed ? .same(.zero) : given.withoutEstimate
            return isSideways ? sizes.transposed : sizes
        }
        return rule
    }

    private var isSideways: Bool { scrolling != .withList }

    private func addPaging(to rule: inout SectionRule, listWidth: CGFloat, groupWidth: CGFloat) {
        switch scrolling {
        case .withList, .freely:
            break
        case .byPage:
            rule.pageLength = listWidth.asItemLength
        case .byGroup, .byCenteredGroup:
            // Groups that are measured begin at no regular places.
            guard !group.width.isEstimated else { break }
            rule.pageLength = groupWidth + groupSpacing.asRoom
            guard scrolling == .byCenteredGroup else { break }
            rule.insets.left = max((listWidth - groupWidth) / 2, 0).rounded()
            rule.insets.right = rule.insets.left
        }
    }

    private func container(in list: CGSize) -> CGSize {
        CGSize(width: insets.width(within: list.width), height: list.height.asItemLength)
    }

    private func supplement(for boundary: Boundary, in container: CGSize) -> SectionRule.Supplement {
        let size = boundary.size.size(in: container)
        let left = insets.left + (container.width - size.width) * boundary.alignment
        let isFixed = !boundary.size.height.isEstimated
        var supplement = SectionRule.Supplement(
            kind: boundary.kind, left: left.rounded(), width: size.width.rounded(), height: size.height.rounded(),
            isFixed: isFixed, isPinned: boundary.pinnedLevel != nil, zIndex: boundary.pinnedLevel ?? 0,
            insets: boundary.size.insets)
        if !isFixed {
            supplement.insets.top = 0
            supplement.insets.bottom = 0
        }
        return supplement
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
