import Foundation

/// Sections one below another, each with a rule of its own. Their heights are kept in a tree of sums.
struct SectionStack {
    private struct Extent: Summable, TreeSum {
        var height: CGFloat

        var sum: Extent { self }

        static var zero: Extent { Extent(height: 0) }

        static func + (left: Extent, right: Extent) -> Extent { Extent(height: left.height + right.height) }
    }

    private let content: LayoutContent
    private let rule: (_ section: Int) -> SectionRule
    private(set) var sections: [StackedSection]
    /// Each section's node is its index.
    private var extents = SumTree<Extent>()
    /// After a change by the app, which may have changed more than it has named.
    private var needsRefresh = true
    private var sectionsWithNewSizes: Set<Int> = []
    private var sectionsWithNewSupplements: Set<Int> = []

    init(_ content: LayoutContent, rule: @escaping (_ section: Int) -> SectionRule) {
        self.content = content
        self.rule = rule
        sections = content.counts.map { StackedSection(count: $0, content: content) }
        settle()
    }

    var width: CGFloat { content.size.width }

    var height: CGFloat { extents.total.height }

    // MARK: Changing

    mutating func apply(_ edits: [LayoutEdit]) {
        if edits.isEmpty { needsRefresh = true }
        for edit in edits {
            switch edit {
            case .insert(let position):
                sections[position.section].edit(at: position.item, growth: 1)
                needsRefresh = true
            case .remove(let position):
                sections[position.section].edit(at: position.item, growth: -1)
                needsRefresh = true
            case .remeasure(let position):
                sections[position.section].edit(at: position.item, growth: 0)
                sectionsWithNewSizes.insert(position.section)
            case .remeasureSupplements(let section):
                sectionsWithNewSupplements.insert(section)
            case .sections(let sources):
                sections = sources.map(section(from:))
                needsRefresh = true
            }
        }
    }

    /// Measures what has changed. Every question starts with this.
    mutating func settle() {
        // Where the list measures nothing, a new size means that the app has reloaded an item.
        if needsRefresh || sectionsWithNewSizes.contains(where: { !sections[$0].isSelfSizing }) {
            for index in sections.indices { sections[index].refresh(as: index, rule: rule(index)) }
            extents = SumTree(sections.map { Extent(height: $0.height) })
        } else {
            for index in sectionsWithNewSizes { ask(index) { $0.measureEdits() } }
            for index in sectionsWithNewSupplements { ask(index) { $0.measureSupplements() } }
        }
        needsRefresh = false
        sectionsWithNewSizes = []
        sectionsWithNewSupplements = []
    }

    private func section(from source: ChangeMap.SectionSource) -> StackedSection {
        switch source {
        case .old(let index): sections[index]
        case .new(let count): StackedSection(count: count, content: content)
        }
    }

    // MARK: Asking

    /// The section at a height, or the nearest. Nil if there is none.
    func section(at y: CGFloat) -> Int? { extents.find { $0.height > y }?.node ?? extents.last }

    func top(of index: Int) -> CGFloat { extents.sum(before: index).height }

    /// A question may make a section measure, and so move those below.
    mutating func ask<Answer>(_ index: Int, _ question: (inout StackedSection) -> Answer) -> Answer {
        let answer = question(&sections[index])
        let height = sections[index].height
        if height != extents[index].height { extents.update(index) { $0.height = height } }
        return answer
    }

    /// How much taller a gap may make the stack.
    mutating func spareHeight(for gap: Gap) -> CGFloat {
        let target = gap.position.section
        var growth = ask(target) { $0.knownGrowth(around: gap) ?? $0.reach(of: gap) }
        if let source = gap.source?.section, source != target {
            growth += ask(source) { $0.knownGrowth(around: gap) ?? 0 }
        }
        // Content that shrank during a drag would scroll under it.
        return max(growth, 0)
    }

    /// Visits each section that may reach into a span while a gap is open, with its parts and its top.
    mutating func forEachSection(in span: Span, gap: Gap?, _ visit: (StackedSection, [PlacedPart], CGFloat) -> Void) {
        var reach: CGFloat = 0
        var knownGrowths: [(section: Int, growth: CGFloat)] = []
        if let gap {
            for index in Set([gap.position.section, gap.source?.section ?? gap.position.section]) {
                knownGrowths.append((index, ask(index) { $0.knownGrowth(around: gap) ?? 0 }))
                reach += sections[index].reach(of: gap)
            }
        }
        let reached = span.widened(by: reach)
        guard var first = section(at: reached.top) else { return }
        // A gap gives room to an empty section, which the search has passed over.
        if let target = gap?.position.section, target < first, top(of: target) >= reached.top { first = target }
        var shift = knownGrowths.reduce(0) { $1.section < first ? $0 + $1.growth : $0 }
        for index in first..<sections.count {
            let restingTop = top(of: index)
            guard restingTop <= reached.bottom else { break }
            let top = restingTop + shift
            let shown = ask(index) { $0.show(span.moved(by: -top), gap: gap) }
            visit(sections[index], shown.parts, top)
            shift += shown.growth
        }
    }
}
