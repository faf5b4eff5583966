import Tote

/// Where a stack's views lie, from left to right. Widths are settled first, since heights depend on them.
@MainActor struct StackLayout {
    /// Those that show.
    let members: [StackView.Member]
    let axis: StackView.Axis
    let spacing: CGFloat
    let alignment: StackView.Alignment
    let distribution: StackView.Distribution
    let insets: EdgeInsets

    /// A width beyond this stands for no limit.
    private static let unlimited: CGFloat = 1e9

    /// A stretch of one axis.
    private struct Span {
        let start: CGFloat
        let length: CGFloat
    }

    func size(within width: CGFloat) -> CGSize {
        let room = max(width - insetWidth, 0)
        let naturalWidths = members.map { $0.width(within: axis == .vertical ? room : .greatestFiniteMagnitude) }
        let neededWidth = min(extent(of: naturalWidths, along: .horizontal), room)
        // With no limit, the views would stretch without end.
        let heights = heights(for: columns(in: width < Self.unlimited ? room : neededWidth))
        return CGSize(width: neededWidth + insetWidth, height: extent(of: heights, along: .vertical) + insetHeight)
    }

    func leastHeight(within width: CGFloat) -> CGFloat {
        var heights = heights(for: columns(in: max(width - insetWidth, 0)))
        for index in members.indices where axis == .vertical && members[index].stretches { heights[index] = 0 }
        return extent(of: heights, along: .vertical) + insetHeight
    }

    func frames(in size: CGSize) -> [(view: View, frame: CGRect)] {
        let columns = columns(in: max(size.width - insetWidth, 0))
        let rows = rows(for: heights(for: columns), in: max(size.height - insetHeight, 0))
        return members.indices.map { index in
            let origin = CGPoint(x: insets.left + columns[index].start, y: insets.top + rows[index].start)
            let size = CGSize(width: columns[index].length, height: rows[index].length)
            return (members[index].view, CGRect(origin: origin, size: size))
        }
    }

    private var insetWidth: CGFloat { insets.left + insets.right }
    private var insetHeight: CGFloat { insets.top + insets.bottom }
    private var gapCount: CGFloat { CGFloat(max(members.count - 1, 0)) }

    private func columns(in room: CGFloat) -> [Span] {
        if axis == .horizontal {
            return distribute(members.map { $0.width(within: .greatestFiniteMagnitude) }, in: room)
        }
        return members.map { align($0.width(within: room), isFixed: $0.ownSize.width > 0, in: room) }
    }

    private func heights(for columns: [Span]) -> [CGFloat] {
        zip(members, columns).map { member, column in member.height(forWidth: column.length) }
    }

    private func rows(for heights: [CGFloat], in room: CGFloat) -> [Span] {
        if axis == .vertical { return distribute(heights, in: room) }
        return zip(members, heights).map { member, height in
            align(height, isFixed: member.ownSize.height > 0, in: room)
        }
    }

    /// The room that views of these lengths need together, in one direction.
    private func extent(of lengths: [CGFloat], along direction: StackView.Axis) -> CGFloat {
        let longest = lengths.max() ?? 0
        guard direction == axis else { return longest }
        let total = distribution == .fillEqually ? longest * CGFloat(lengths.count) : lengths.reduce(0, +)
        return total + spacing * gapCount
    }

    // MARK: Across the axis

    private func align(_ wanted: CGFloat, isFixed: Bool, in room: CGFloat) -> Span {
        let length = min(wanted, room)
        switch alignment {
        case .fill where !isFixed: return Span(start: 0, length: room)
        case .leading: return Span(start: 0, length: length)
        case .fill, .center: return Span(start: ((room - length) / 2).rounded(.down), length: length)
        case .trailing: return Span(start: room - length, length: length)
        }
    }

    // MARK: Along the axis

    private func distribute(_ wanted: [CGFloat], in room: CGFloat) -> [Span] {
        let lengths = lengths(for: wanted, in: max(room - spacing * gapCount, 0))
        var gap = spacing
        if distribution == .equalSpacing, gapCount > 0 { gap = max((room - lengths.reduce(0, +)) / gapCount, spacing) }
        var position: CGFloat = 0
        return lengths.map { length in
            // Both edges lie on whole points, so that text is sharp and no seam opens.
            let start = position.rounded()
            let end = (position + length).rounded()
            position += length + gap
            return Span(start: start, length: end - start)
        }
    }

    private func lengths(for wanted: [CGFloat], in room: CGFloat) -> [CGFloat] {
        if distribution == .fillEqually { return wanted.map { _ in room / CGFloat(wanted.count) } }
        let stretching = members.indices.filter { members[$0].stretches }
        let spare = room - wanted.reduce(0, +)
        if spare >= 0 {
            guard distribution == .fill else { return wanted }
            var lengths = wanted
            for index in stretching { lengths[index] += spare / CGFloat(stretching.count) }
            return lengths
        }
        let lengths = shrink(wanted, at: stretching, toFit: room)
        guard axis == .horizontal else { return lengths }
        return shrink(lengths, at: members.indices.filter { members[$0].ownSize.width == 0 }, toFit: room)
    }

    /// Shortens the longest of some lengths first, until all fit or those are nothing.
    private func shrink(_ lengths: [CGFloat], at indices: [Int], toFit room: CGFloat) -> [CGFloat] {
        let takenByOthers = lengths.reduce(0, +) - indices.reduce(0) { $0 + lengths[$1] }
        var left = max(room - takenByOthers, 0)
        var shrunk = lengths
        for (rank, index) in indices.sorted(by: { lengths[$0] < lengths[$1] }).enumerated() {
            let fairShare = left / CGFloat(indices.count - rank)
            shrunk[index] = min(lengths[index], fairShare)
            left -= shrunk[index]
        }
        return shrunk
    }
}

@MainActor extension StackView.Member {
    fileprivate func width(within room: CGFloat) -> CGFloat {
        ownSize.width > 0 ? ownSize.width : fittingSize(within: room).width.rounded(.up)
    }

    fileprivate func height(forWidth width: CGFloat) -> CGFloat {
        ownSize.height > 0 ? ownSize.height : fittingSize(within: width).height.rounded(.up)
    }

    private func fittingSize(within width: CGFloat) -> CGSize {
        view.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
    }
}
