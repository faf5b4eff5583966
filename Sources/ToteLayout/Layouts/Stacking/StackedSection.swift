import Foundation

/// Headers, items and footers, one below another. Heights are measured from the section's top.
struct StackedSection {
    /// What shows of a section, and how much taller a gap has made it.
    struct Shown {
        var parts: [PlacedPart]
        var growth: CGFloat
    }

    /// Items just beyond the ends of a band are alive too, so that they can slide in.
    private static let sidewaysOverscan: CGFloat = 48
    private static let backgroundOverscan: CGFloat = 500

    private let content: LayoutContent
    private var rule: SectionRule
    private var run: ItemRun
    /// Those of the rule that take any room, with their real heights.
    private var headers: [SectionRule.Supplement] = []
    private var footers: [SectionRule.Supplement] = []

    /// A section that only counts its items until it is given a rule.
    init(count: Int, content: LayoutContent) {
        self.content = content
        rule = SectionRule(arranger: Rows.none)
        run = ItemRun(section: 0, blocks: SectionBlocks(unmeasured: count, arranger: Rows.none)) { .same(.zero) }
    }

    var count: Int { run.blocks.count }

    var height: CGFloat { max(itemsTop + itemsHeight + rule.insets.bottom + footers.height, 0) }

    // MARK: Changing

    mutating func edit(at index: Int, growth: Int) { run.blocks.edit(at: index, growth: growth) }

    /// Asks for the supplements' heights and the changed items' sizes now, and for the rest when they are wanted.
    mutating func refresh(as index: Int, rule newRule: SectionRule) {
        let arrangesAlike = newRule.arranger.isSame(as: rule.arranger) && newRule.course == rule.course
        rule = newRule
        run.section = index
        run.sizes = { [sizes = content.sizes, adapt = rule.adapt] in adapt(sizes(index)) }
        if arrangesAlike {
            run.blocks.distrustFrames()
            measureEdits()
        } else {
            run.blocks = SectionBlocks(
                count: count, sizes: run.sizes(), arranger: rule.arranger, tracksBreadth: isSideways)
        }
        measureSupplements()
    }

    /// Whether the list measures the items, and so tells of every size that changes.
    var isSelfSizing: Bool {
        if case .estimated = run.sizes() { true } else { false }
    }

    mutating func measureEdits() {
        if run.blocks.hasEdits { run.blocks.measureEdits(sizes: run.sizes()) }
    }

    mutating func measureSupplements() {
        headers = rule.headers.compactMap(measured)
        footers = rule.footers.compactMap(measured)
    }

    private func measured(_ supplement: SectionRule.Supplement) -> SectionRule.Supplement? {
        var measured = supplement
        let given = supplement.isFixed ? nil : content.supplementLength(supplement.kind, run.section)
        measured.height = (given ?? supplement.height).asRoom
        return measured.height > 0 ? measured : nil
    }

    // MARK: Asking

    mutating func frame(at index: Int) -> CGRect? {
        guard let frame = run.frame(at: index) else { return nil }
        return placed(frame, from: runOrigin)
    }

    func frameAtEnd(size: CGSize) -> CGRect {
        let origin = runOrigin
        if isSideways { return CGRect(origin: CGPoint(x: origin.x + run.blocks.height, y: origin.y), size: size) }
        return CGRect(origin: CGPoint(x: (width - size.width) / 2, y: origin.y + run.blocks.height), size: size)
    }

    /// At least the parts that reach into a span.
    mutating func show(_ span: Span, gap: Gap?) -> Shown {
        let opened = run.open(gap.map(inRun), in: inRun(span))
        var growth = opened.growth
        var items = opened.parts
        if isSideways {
            growth = gap.map(growthOfBand) ?? 0
            items = items.reaching(inRun(span))
        }
        let origin = runOrigin
        for index in items.indices { items[index].frame = placed(items[index].frame, from: origin) }
        let footersTop = itemsTop + itemsHeight + growth + rule.insets.bottom
        let above = parts(for: headers, top: rule.margin, slack: footersTop - rule.margin - headers.height)
        let below = parts(for: footers, top: footersTop, slack: rule.margin + headers.height - footersTop)
        let behind = rule.backgrounds.compactMap { part(for: $0, growth: growth, in: span) }
        return Shown(parts: behind + above + items + below, growth: growth)
    }

    /// Nil unless the section scrolls sideways.
    func band(gap: Gap?) -> SidewaysBand? {
        guard isSideways else { return nil }
        var frame = CGRect(x: 0, y: itemsTop, width: width, height: itemsHeight)
        var length = rule.insets.left + run.blocks.height + rule.insets.right
        if let gap, gap.position.section == run.section {
            frame.size.height += growthOfBand(around: gap)
            if gap.source?.section != run.section { length += run.reach(of: inRun(gap)) }
        }
        return SidewaysBand(section: run.section, frame: frame, contentLength: length, pageLength: rule.pageLength)
    }

    /// How far up or down a gap may move this section's parts, and those below.
    func reach(of gap: Gap) -> CGFloat { isSideways ? growthOfBand(around: gap) : run.reach(of: gap) }

    /// How much taller a gap makes the section. Nil if only flowing anew can tell.
    mutating func knownGrowth(around gap: Gap) -> CGFloat? {
        isSideways ? growthOfBand(around: gap) : run.knownGrowth(around: gap)
    }

    mutating func aim(at point: CGPoint, source: Position?, viewport: Span) -> Aim {
        let relative = point.subtracting(runOrigin)
        return run.aim(at: isSideways ? relative.transposed : relative, source: source, viewport: inRun(viewport))
    }

    mutating func gapSize(preferred: CGSize, standard: CGSize) -> CGSize {
        guard isSideways else { return run.gapSize(preferred: preferred, standard: standard) }
        return run.gapSize(preferred: preferred.transposed, standard: standard.transposed).transposed
    }

    /// The axis along which the items follow each other.
    var readingAxis: Axis {
        if isSideways { return .horizontal }
        return run.isSingleFile || rule.arranger.hasUprightLines ? .vertical : .horizontal
    }

    // MARK: Places

    private var width: CGFloat { content.size.width }

    private var isSideways: Bool { rule.course != .downward }

    private var itemsTop: CGFloat { rule.margin + headers.height + rule.insets.top }

    private var itemsHeight: CGFloat {
        guard isSideways else { return run.blocks.height }
        return count == 0 ? 0 : bandHeight
    }

    private var bandHeight: CGFloat {
        guard case .sideways(let height, let isEstimate) = rule.course else { return 0 }
        return isEstimate && run.blocks.breadth > 0 ? run.blocks.breadth : height
    }

    /// An empty band takes no room until a gap opens in it, and one that is measured is as tall as its tallest item.
    private func growthOfBand(around gap: Gap) -> CGFloat {
        guard gap.position.section == run.section, case .sideways(let height, let isEstimate) = rule.course else {
            return 0
        }
        let needed = isEstimate ? rule.arranger.line(holding: gap.size.transposed).frame.maxX : height
        return max(needed - itemsHeight, 0)
    }

    private var runOrigin: CGPoint {
        let x = isSideways ? rule.insets.left - content.sidewaysOffset(run.section) : 0
        return CGPoint(x: x, y: itemsTop)
    }

    private func placed(_ frameInRun: CGRect, from origin: CGPoint) -> CGRect {
        let frame = isSideways ? frameInRun.transposed : frameInRun
        return CGRect(origin: frame.origin.adding(origin), size: frame.size)
    }

    private func inRun(_ gap: Gap) -> Gap { isSideways ? gap.transposed : gap }

    /// The part of the run that shows while a span of the section does.
    private func inRun(_ span: Span) -> Span {
        guard isSideways else { return span.moved(by: -itemsTop) }
        return Span(top: -Self.sidewaysOverscan, bottom: width + Self.sidewaysOverscan).moved(by: -runOrigin.x)
    }

    /// `slack` is how far a pinned one may slide: downward, or upward if it is negative.
    private func parts(for supplements: [SectionRule.Supplement], top: CGFloat, slack: CGFloat) -> [PlacedPart] {
        var y = top
        return supplements.map { supplement in
            let room = CGRect(x: supplement.left, y: y, width: supplement.width, height: supplement.height)
            let frame = room.inset(by: supplement.insets)
            y += supplement.height
            let track = supplement.isPinned ? frame.union(frame.offsetBy(dx: 0, dy: slack)) : nil
            let part = PlacedPart.Part.supplement(kind: supplement.kind, section: run.section)
            return PlacedPart(part: part, frame: frame, track: track, zIndex: supplement.zIndex)
        }
    }

    /// It is cut off well outside the span, since no toolkit can draw a view behind a million rows.
    private func part(for background: SectionBackground, growth: CGFloat, in span: Span) -> PlacedPart? {
        let room =
            switch background.extent {
            case .section: CGRect(x: 0, y: rule.margin, width: width, height: height - rule.margin + growth)
            case .items:
                CGRect(
                    x: rule.insets.left, y: itemsTop, width: rule.insets.width(within: width),
                    height: itemsHeight + growth)
            }
        guard room.size.height > 0 else { return nil }
        var frame = room.inset(by: background.insets)
        let kept = span.widened(by: Self.backgroundOverscan)
        guard kept.meets(frame) else { return nil }
        let bottom = min(frame.maxY, kept.bottom)
        frame.origin.y = max(frame.minY, kept.top)
        frame.size.height = bottom - frame.minY
        return PlacedPart(part: .supplement(kind: background.kind, section: run.section), frame: frame, zIndex: -1)
    }
}

extension [SectionRule.Supplement] {
    fileprivate var height: CGFloat { reduce(0) { $0 + $1.height } }
}
