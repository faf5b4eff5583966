import Foundation

/// Sections one below another, each with a header and insets. It is what rows, flow and columns share.
struct SectionStack {
    struct Section {
        var blocks: SectionBlocks
        var headerTop: CGFloat = 0
        var headerHeight: CGFloat = 0
        /// Of the first item.
        var top: CGFloat = 0
        /// Below the bottom inset.
        var bottom: CGFloat = 0

        var itemsBottom: CGFloat { top + blocks.height }
    }

    /// Some of a section's items, from the start of a line.
    struct Excerpt {
        /// Where its first items would lie, in each column.
        var floors: [CGFloat]
        var indices: Range<Int>
        var parts: [PlacedPart]
    }

    private enum State {
        case settled
        case edited
    }

    let arranger: any Arranger
    private let content: LayoutContent
    private let insets: EdgeInsets
    private(set) var sections: [Section]
    private var state = State.edited

    init(_ content: LayoutContent, insets: EdgeInsets, arranger: any Arranger) {
        self.content = content
        self.insets = insets
        self.arranger = arranger
        sections = content.counts.enumerated().map { section, count in
            Section(blocks: SectionBlocks(count: count, sizes: content.sizes(section), arranger: arranger))
        }
    }

    var width: CGFloat { content.size.width }

    var height: CGFloat { sections.last?.bottom ?? 0 }

    mutating func apply(_ edits: [LayoutEdit]) {
        for edit in edits {
            switch edit {
            case .insert(let position): sections[position.section].blocks.edit(at: position.item, growth: 1)
            case .remove(let position): sections[position.section].blocks.edit(at: position.item, growth: -1)
            case .remeasure(let position): sections[position.section].blocks.edit(at: position.item, growth: 0)
            case .remeasureSupplements: break
            case .sections(let sources): sections = sources.map(section(from:))
            }
        }
        state = .edited
    }

    /// Measures what has changed. Every question starts with this.
    mutating func settle() {
        guard state == .edited else { return }
        state = .settled
        for index in sections.indices {
            sections[index].blocks.distrustFrames()
            sections[index].headerHeight = content.supplementLength(SupplementKind.header, index) ?? 0
            if sections[index].blocks.hasEdits { sections[index].blocks.measureEdits(sizes: content.sizes(index)) }
        }
        restack(from: 0)
    }

    /// The section at a height, or the nearest. Nil if there is none.
    func section(at y: CGFloat) -> Int? {
        guard !sections.isEmpty else { return nil }
        return min(sections.partitionPoint { $0.bottom > y }, sections.count - 1)
    }

    /// Nil if the section has no header.
    func header(of index: Int) -> PlacedPart? {
        let section = sections[index]
        guard section.headerHeight > 0 else { return nil }
        let frame = CGRect(x: 0, y: section.headerTop, width: width, height: section.headerHeight)
        return PlacedPart(part: .supplement(kind: SupplementKind.header, section: index), frame: frame)
    }

    mutating func frame(at position: Position) -> CGRect {
        let frame = withBlocks(of: position.section) { $0.frame(at: position.item, sizes: $1) }
        return frame?.offsetBy(dx: 0, dy: sections[position.section].top) ?? .zero
    }

    /// At least the items of a section that reach between two heights.
    mutating func excerpt(of index: Int, from top: CGFloat, to bottom: CGFloat) -> Excerpt {
        let origin = sections[index].top
        let stretches = withBlocks(of: index) { $0.stretches(from: top - origin, to: bottom - origin, sizes: $1) }
        guard let first = stretches.first else {
            return Excerpt(floors: sections[index].blocks.levelFloors.map { $0 + origin }, indices: 0..<0, parts: [])
        }
        var parts: [PlacedPart] = []
        parts.reserveCapacity(stretches.reduce(0) { $0 + $1.frames.count })
        for stretch in stretches {
            for (offset, relative) in stretch.frames.enumerated() {
                var frame = relative
                frame.origin.y += origin + stretch.top
                parts.append(PlacedPart(part: .item(Position(index, stretch.firstIndex + offset)), frame: frame))
            }
        }
        let floors = first.floors.map { $0 + origin + first.top }
        return Excerpt(floors: floors, indices: first.firstIndex..<first.firstIndex + parts.count, parts: parts)
    }

    /// Visits each section that reaches between two heights, with an excerpt of its items.
    mutating func forEachSection(from top: CGFloat, to bottom: CGFloat, _ visit: (Int, PlacedPart?, Excerpt) -> Void) {
        guard let first = section(at: top) else { return }
        for index in first..<sections.count {
            guard sections[index].headerTop <= bottom else { break }
            let excerpt = excerpt(of: index, from: top, to: bottom)
            visit(index, header(of: index), excerpt)
        }
    }

    private func section(from source: ChangeMap.SectionSource) -> Section {
        switch source {
        case .old(let index): sections[index]
        case .new(let count): Section(blocks: SectionBlocks(unmeasured: count, arranger: arranger))
        }
    }

    /// A question may make the blocks measure, and so move the sections below.
    private mutating func withBlocks<Answer>(
        of index: Int, _ ask: (inout SectionBlocks, () -> LayoutContent.Sizes) -> Answer
    ) -> Answer {
        let oldHeight = sections[index].blocks.height
        let sizes = content.sizes
        let answer = ask(&sections[index].blocks) { sizes(index) }
        if sections[index].blocks.height != oldHeight { restack(from: index) }
        return answer
    }

    private mutating func restack(from first: Int) {
        var y = first == 0 ? 0 : sections[first - 1].bottom
        for index in first..<sections.count {
            sections[index].headerTop = y
            sections[index].top = y + sections[index].headerHeight + insets.top
            y = sections[index].itemsBottom + insets.bottom
            sections[index].bottom = y
        }
    }
}
