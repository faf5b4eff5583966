import Foundation

extension ItemRun {
    /// Some items around a gap, and how much taller the gap has made the run.
    struct Opened {
        var parts: [PlacedPart]
        var growth: CGFloat
    }

    /// At least the items that reach into a span. In a grid, a gap or a source far above the span is ignored, since
    /// all between would have to flow anew.
    mutating func open(_ gap: Gap?, in span: Span) -> Opened {
        guard let gap, gap.touches(section) else { return Opened(parts: excerpt(in: span).parts, growth: 0) }
        let excerpt = excerpt(in: span.widened(by: reach(of: gap)))
        return isSingleFile ? slide(excerpt.parts, around: gap) : reflow(excerpt, around: gap)
    }

    /// How far from their places a gap may push or pull the items.
    func reach(of gap: Gap) -> CGFloat {
        guard gap.touches(section) else { return 0 }
        let gapLine = arranger.line(holding: gap.size).frame.height
        return max(gapLine, blocks.tallest, arranger.lineHeight) + abs(arranger.lineSpacing)
    }

    /// How much taller a gap makes the run. Nil if only flowing anew can tell.
    mutating func knownGrowth(around gap: Gap) -> CGFloat? {
        guard gap.touches(section) else { return 0 }
        guard isSingleFile else { return nil }
        let growth = opening(of: gap) - closing(of: gap)
        // The last line has no spacing below it.
        if blocks.count == 0 { return growth - arranger.lineSpacing }
        let isEmptied = blocks.count == 1 && gap.position.section != section
        return isEmptied ? growth + arranger.lineSpacing : growth
    }

    // MARK: A single file

    /// The items need not flow anew: those after the source close up, and those after the gap make way.
    private mutating func slide(_ resting: [PlacedPart], around gap: Gap) -> Opened {
        let opening = opening(of: gap)
        let closing = closing(of: gap)
        var parts: [PlacedPart] = []
        parts.reserveCapacity(resting.count + 1)
        for var placed in resting {
            guard let position = placed.position, position != gap.source else { continue }
            if position.isAfter(gap.source) { placed.frame.origin.y -= closing }
            if gap.position <= position { placed.frame.origin.y += opening }
            parts.append(placed)
        }
        if gap.position.section == section {
            var frame = arranger.line(holding: gap.size).frame
            frame.origin.y += topOfLine(at: gap.position.item)
            if gap.position.isAfter(gap.source) { frame.origin.y -= closing }
            let index = parts.firstIndex { gap.position <= $0.position ?? end } ?? parts.count
            parts.insert(PlacedPart(part: .gap, frame: frame), at: index)
        }
        return Opened(parts: parts, growth: knownGrowth(around: gap) ?? 0)
    }

    private func opening(of gap: Gap) -> CGFloat {
        gap.position.section == section ? arranger.line(holding: gap.size).pitch : 0
    }

    private mutating func closing(of gap: Gap) -> CGFloat {
        guard let source = gap.source, source.section == section, let frame = frame(at: source.item) else { return 0 }
        return arranger.line(holding: frame.size).pitch
    }

    private mutating func topOfLine(at index: Int) -> CGFloat {
        if let frame = frame(at: index) { return frame.minY - arranger.line(holding: frame.size).frame.minY }
        return blocks.count == 0 ? 0 : blocks.height + arranger.lineSpacing
    }

    // MARK: A grid

    private func reflow(_ excerpt: Excerpt, around gap: Gap) -> Opened {
        let resting = members(of: excerpt)
        var members = resting
        let offset = gap.position.item - excerpt.indices.lowerBound
        if gap.position.section == section, (0...members.count).contains(offset) {
            members.insert(PlacedPart(part: .gap, frame: CGRect(origin: .zero, size: size(of: gap))), at: offset)
        }
        if let source = gap.source { members.removeAll { $0.position == source } }
        let opened = arrange(members, from: excerpt.floors)
        return Opened(parts: opened.parts, growth: opened.bottom - arrange(resting, from: excerpt.floors).bottom)
    }

    /// Frames are rounded, so what is scaled from them might lie elsewhere than it will after the drop.
    private var needsGivenSizes: Bool { arranger.reflow != .orderly }

    /// The parts, each with the size that it is arranged by.
    private func members(of excerpt: Excerpt) -> [PlacedPart] {
        guard needsGivenSizes, !excerpt.parts.isEmpty else { return excerpt.parts }
        let given = sizes()
        return zip(excerpt.parts, excerpt.indices).map { placed, index in
            PlacedPart(part: placed.part, frame: CGRect(origin: .zero, size: given[index]))
        }
    }

    private func size(of gap: Gap) -> CGSize {
        guard needsGivenSizes, let source = gap.source, source.section == section else { return gap.size }
        return sizes()[source.item]
    }

    private func arrange(_ members: [PlacedPart], from start: [CGFloat]) -> (parts: [PlacedPart], bottom: CGFloat) {
        guard !members.isEmpty else { return ([], start[0]) }
        var floors = start
        let frames = arranger.arrange(members.count, of: members.indices, floors: &floors) { members[$0].frame.size }
        let parts = zip(members, frames).map { PlacedPart(part: $0.part, frame: $1) }
        return (parts, (floors.max() ?? 0) - arranger.lineSpacing)
    }
}

extension Gap {
    /// Whether it opens in a section, or takes an item from it.
    func touches(_ section: Int) -> Bool { position.section == section || source?.section == section }
}
