import Foundation

/// A layout that an app has written, running downward.
///
/// The app can't be asked about items that its model lacks, or has in another order. So its frames are slots that stay
/// where they are, and around a gap or a placeholder the items move from slot to slot.
package struct WrittenLayout: ListLayout {
    private let answers: WrittenAnswers
    /// By section, with placeholders.
    private let shownCounts: [Int]
    /// For the placeholders.
    private let restingAnnexes: [Annex]

    /// It scrolls sideways if only its width is more than the list's.
    package static func make(_ content: LayoutContent, answers: WrittenAnswers) -> any ListLayout {
        let size = answers.contentSize
        guard size.width > content.size.width + 1, size.height <= content.size.height + 1 else {
            return WrittenLayout(answers, shownCounts: content.counts)
        }
        return Transposed(base: WrittenLayout(answers.transposed, shownCounts: content.counts))
    }

    private init(_ answers: WrittenAnswers, shownCounts: [Int]) {
        self.answers = answers
        self.shownCounts = shownCounts
        restingAnnexes = shownCounts.indices.compactMap { section in
            let missing = shownCounts[section] - answers.counts[section]
            return missing > 0 ? Annex(count: missing, section: section, answers: answers) : nil
        }
    }

    package var axis: Axis { .vertical }

    /// The list makes this layout anew after each change.
    package func apply(_ edits: [LayoutEdit]) {}

    package func contentSize(gap: Gap?) -> CGSize {
        let annexes = annexes(around: gap)
        let lowest = annexes.map { $0.bottom + annexes.shift(of: $0) }.max() ?? 0
        return CGSize(
            width: answers.contentSize.width, height: max(answers.contentSize.height + annexes.growth, lowest))
    }

    package func frame(at position: Position) -> CGRect { slot(at: position, with: restingAnnexes) ?? .zero }

    package func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect {
        let end = Position(section, shownCounts[section])
        return slot(at: end, with: annexes(around: Gap(position: end, size: size, source: nil))) ?? .zero
    }

    package func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart] {
        slots(in: rect.span, with: annexes(around: gap)).compactMap { slot in
            guard let position = slot.position else { return slot }
            return occupant(of: position, around: gap).map {
                PlacedPart(part: $0, frame: slot.frame, zIndex: slot.zIndex)
            }
        }
    }

    /// The gap takes the slot that the drag is over.
    package func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim? {
        guard !shownCounts.isEmpty else { return nil }
        let parts = slots(in: viewport.span, with: restingAnnexes)
        let section = section(at: point, among: parts) ?? shownCounts.count - 1
        let end = Position(section, shownCounts[section])
        let items = parts.filter { $0.position?.section == section }
        guard let (position, frame) = items.nearest(by: { $0.distance(to: point) }) else { return Aim(before: end) }

        let isPastSource = position.isAfter(source)
        var aim = Aim(at: point, near: position, in: frame, along: readingAxis(in: section), isPastSource: isPastSource)
        let last = items.first { $0.position == end.advanced(by: -1) }?.frame
        let isBeyondLast = last.map { aim.item == nil && point.lies(after: $0) } ?? false
        // Where the items fill the list, only the last one's far edge can mean the end.
        let isOnFarEdge = aim.boundary == end && source?.section != section
        aim.boundary = isBeyondLast || isOnFarEdge ? end : position.advanced(by: isPastSource ? 1 : 0)
        return aim
    }

    package func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        answers.frame(at: Position(section, 0))?.size ?? standard
    }

    package func step(toward direction: Direction, in section: Int) -> Int? {
        readingAxis(in: section).step(toward: direction)
    }

    package mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position? {
        nearestItem(to: position, toward: direction, skipping: distance, isWanted: isWanted)
    }

    // MARK: Slots

    private func annexes(around gap: Gap?) -> [Annex] {
        guard let section = gap?.position.section, gap?.source?.section != section else { return restingAnnexes }
        let larger = Annex(
            count: shownCounts[section] - answers.counts[section] + 1, section: section, answers: answers)
        return restingAnnexes.filter { $0.section != section } + [larger]
    }

    private func slot(at position: Position, with annexes: [Annex]) -> CGRect? {
        let beyond = position.item - answers.counts[position.section]
        guard beyond >= 0 else { return answers.frame(at: position).map(annexes.shifted) }
        guard let annex = annexes.first(where: { $0.section == position.section }), beyond < annex.frames.count else {
            return nil
        }
        return annex.frames[beyond].offsetBy(dx: 0, dy: annexes.shift(of: annex))
    }

    /// In reading order, with the supplements.
    private func slots(in span: Span, with annexes: [Annex]) -> [PlacedPart] {
        var parts = answers.parts(in: Span(top: span.top - annexes.growth, bottom: span.bottom))
        for index in parts.indices { parts[index].frame = annexes.shifted(parts[index].frame) }
        for annex in annexes {
            let shift = annexes.shift(of: annex)
            for (offset, frame) in annex.frames.enumerated() {
                let position = Position(annex.section, answers.counts[annex.section] + offset)
                parts.append(PlacedPart(part: .item(position), frame: frame.offsetBy(dx: 0, dy: shift)))
            }
        }
        return parts.reaching(span).sorted { $0.readingPlace < $1.readingPlace }
    }

    /// What lies in a slot. Nil for the last one of a section that the dragged item has left.
    private func occupant(of slot: Position, around gap: Gap?) -> PlacedPart.Part? {
        guard let gap else { return .item(slot) }
        var position = slot
        if gap.position.section == slot.section {
            let gapSlot = gap.position.afterRemoving([gap.source].compactMap(\.self))
            if slot == gapSlot { return .gap }
            if slot > gapSlot { position.item -= 1 }
        }
        if let source = gap.source, source.section == slot.section, position >= source { position.item += 1 }
        return position.item < shownCounts[slot.section] ? .item(position) : nil
    }

    // MARK: Reading

    /// A part straight above or below the point comes first, which keeps a drag in its column of a board.
    private func section(at point: CGPoint, among parts: [PlacedPart]) -> Int? {
        let inLine = parts.filter { Axis.horizontal.distance(from: $0.frame, to: point) == 0 }
        let candidates = inLine.isEmpty ? parts : inLine
        return candidates.min { $0.frame.distance(to: point) < $1.frame.distance(to: point) }?.readingPlace.section
    }

    private func readingAxis(in section: Int) -> Axis {
        guard let first = answers.frame(at: Position(section, 0)), let second = answers.frame(at: Position(section, 1))
        else { return .vertical }
        return second.liesBelow(first) ? .vertical : .horizontal
    }
}

extension [Annex] {
    fileprivate var growth: CGFloat { reduce(0) { $0 + $1.growth } }

    fileprivate func shifted(_ frame: CGRect) -> CGRect {
        frame.offsetBy(dx: 0, dy: filter { $0.edge <= frame.minY }.growth)
    }

    /// How far the others push one down.
    fileprivate func shift(of annex: Annex) -> CGFloat {
        filter { ($0.edge, $0.section) < (annex.edge, annex.section) }.growth
    }
}

extension PlacedPart {
    /// A footer comes after its section's items, and any other supplement before them.
    fileprivate var readingPlace: Position {
        switch part {
        case .item(let position): position
        case .supplement(let kind, let section): Position(section, kind == SupplementKind.footer ? .max : -1)
        case .gap: Position(.max, 0)
        }
    }
}

extension CGPoint {
    fileprivate func lies(after frame: CGRect) -> Bool { y >= frame.maxY || (y >= frame.minY && x >= frame.maxX) }
}
