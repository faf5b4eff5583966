import Foundation

/// Where everything in a list lies while no gap is open, left to right and by shown slot.
struct ListGeometry {
    struct Section {
        var header: CGRect
        var top: CGFloat
        var frames: Frames
        var bottom: CGFloat
    }

    /// A gap before a shown slot. In a reorder, the dragged item leaves its place and fills the gap.
    struct Gap: Equatable {
        var slot: Slot
        var size: CGSize
        var source: Slot?
    }

    enum Part: Equatable {
        case header(Int)
        case shown(Slot)
        case gap
    }

    var arranger = Arranger()
    var sections: [Section] = []

    var height: CGFloat { sections.last?.bottom ?? 0 }

    func frame(at shown: Slot) -> CGRect { sections[shown.section].frames[shown.item] }

    func section(at y: CGFloat) -> Int { min(sections.partitionPoint { $0.bottom > y }, sections.count - 1) }

    /// The parts between two heights. The work depends on that stretch alone, not on the length of the list.
    func parts(from top: CGFloat, to bottom: CGFloat, gap: Gap?) -> [(part: Part, frame: CGRect)] {
        guard !sections.isEmpty else { return [] }
        let reach =
            gap.map { gap in
                max(
                    gap.source.map { frame(at: $0).height } ?? gap.size.height,
                    sections[gap.slot.section].frames.tallest) + 24
            } ?? 0
        var parts: [(part: Part, frame: CGRect)] = []
        var shift: CGFloat = 0
        let first = section(at: top - reach)
        for index in first..<sections.count {
            let (section, frames) = (sections[index], sections[index].frames)
            guard section.header.minY <= bottom + reach else { break }
            let near = frames.partitionPoint { $0.minY > top - reach - frames.tallest }
            let (start, floors) = arranger.resumption(in: frames, near: near, top: section.top)
            let end = max(frames.partitionPoint { $0.minY > bottom + reach }, start)
            // Rows above the stretch shift it by just their height. A grid would have to flow anew, so it ignores them.
            if index == first, arranger.style == .rows, let gap {
                if let source = gap.source, source < Slot(index, start) { shift -= gap.size.height }
                if gap.slot < Slot(index, start) { shift += gap.size.height }
            }
            if section.header.height > 0 { parts.append((.header(index), section.header.offsetBy(dx: 0, dy: shift))) }
            var members = (start..<end).map { (part: Part.shown(Slot(index, $0)), frame: frames[$0]) }
            var growth: CGFloat = 0
            if let gap, gap.slot.section == index || gap.source?.section == index {
                if gap.slot.section == index, (start...end).contains(gap.slot.item) {
                    members.insert((.gap, CGRect(origin: .zero, size: gap.size)), at: gap.slot.item - start)
                }
                members.removeAll { $0.part == gap.source.map(Part.shown) }
                let arranged = arranger.frames(count: members.count, floors: floors) { members[$0].frame.size }
                for member in members.indices { members[member].frame = arranged[member] }
                growth = (arranged.bottom ?? floors[0]) - (frames[start..<end].map(\.maxY).max() ?? floors[0])
            }
            parts += members.map { ($0.part, $0.frame.offsetBy(dx: 0, dy: shift)) }
            shift += growth
        }
        return parts.filter { $0.frame.maxY > top && $0.frame.minY < bottom }
    }

    /// The item that a point means, and how far along it the point is: below 0 or above 1 if it lies beside it.
    func nearest(to point: CGPoint) -> (shown: Slot, along: CGFloat)? {
        guard !sections.isEmpty else { return nil }
        let index = section(at: point.y)
        let frames = sections[index].frames
        guard let bottom = frames.bottom else { return (Slot(index, 0), -1) }
        if point.y < sections[index].top { return (Slot(index, 0), -1) }
        if point.y >= bottom { return (Slot(index, frames.count - 1), 2) }
        let end = frames.partitionPoint { $0.minY > point.y }
        let isFlow = if case .flow = arranger.style { true } else { false }
        let start = frames.partitionPoint {
            isFlow ? $0.minY >= frames[end - 1].minY : $0.minY >= frames[end - 1].minY - frames.tallest
        }
        let item =
            (start..<end).reversed().min {
                frames[$0].distance(to: point, acrossOnly: isFlow) < frames[$1].distance(to: point, acrossOnly: isFlow)
            } ?? 0
        let frame = frames[item]
        return (
            Slot(index, item), isFlow ? (point.x - frame.minX) / frame.width : (point.y - frame.minY) / frame.height
        )
    }

    /// In columns, taking an item out moves all later ones sideways, so the gap goes before whichever item would
    /// then lie under the point.
    func columnGap(at point: CGPoint, in index: Int, without source: Slot?) -> Slot {
        let frames = sections[index].frames
        let last = Gap(
            slot: Slot(index, frames.count), size: source.map { frame(at: $0).size } ?? CGSize(width: 1, height: 1),
            source: source)
        return gapCandidates(around: point.y, last: last).min {
            $0.frame.distance(to: point) < $1.frame.distance(to: point)
        }?.slot ?? last.slot
    }

    var viewport: ClosedRange<CGFloat> = 0...0

    private func gapCandidates(around y: CGFloat, last: Gap) -> [(slot: Slot, frame: CGRect)] {
        parts(from: viewport.lowerBound, to: viewport.upperBound, gap: last).compactMap { part, frame in
            switch part {
            case .shown(let slot): slot.section == last.slot.section ? (slot, frame) : nil
            case .gap:
                (
                    last.slot,
                    CGRect(x: frame.minX, y: frame.minY, width: frame.width, height: max(frame.height, y - frame.minY))
                )
            case .header: nil
            }
        }
    }
}

extension CGRect {
    func distance(to point: CGPoint, acrossOnly: Bool = false) -> CGFloat {
        hypot(
            Swift.max(minX - point.x, point.x - maxX, 0), acrossOnly ? 0 : Swift.max(minY - point.y, point.y - maxY, 0))
    }
}
