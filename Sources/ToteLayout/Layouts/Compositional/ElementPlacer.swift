import Foundation

/// Works out the frames in one group, and in the groups within it.
struct ElementPlacer {
    /// An element with its items in it.
    struct Placed {
        var size: CGSize
        /// From the element's own corner. It is empty once the items have run out.
        var frames: [CGRect]
    }

    /// Lengths that add up to the group's exactly must fit, whatever their rounding errors.
    private static let tolerance: CGFloat = 0.01
    private static let mostMembers = 1000

    /// The index after the last item.
    let end: Int

    /// `measured` gives zero for an item that has not been measured.
    func place(_ element: LayoutElement, in container: CGSize, from first: Int, measured: (Int) -> CGSize) -> Placed {
        let size = element.size(in: container)
        guard first < end else { return Placed(size: size, frames: []) }
        guard let group = element.group else { return placeItem(element, size: size, measured: measured(first)) }
        let inner = CGRect(origin: .zero, size: size).inset(by: element.insets)
        let isElastic = element.dimension(along: group.axis).isEstimated
        let members = placeMembers(of: group, in: inner.size, isElastic: isElastic, from: first, measured: measured)
        let spacing = isElastic ? group.spacing : spacing(of: members, in: group, room: inner.size)

        var frames: [CGRect] = []
        var corner = inner.origin
        var used = CGRect(origin: corner, size: .zero)
        for member in members where !member.frames.isEmpty {
            frames += member.frames.map { $0.offsetBy(dx: corner.x, dy: corner.y) }
            used = used.union(CGRect(origin: corner, size: member.size))
            corner = corner.adding(group.axis.point(at: group.axis.length(of: member.size) + spacing))
        }
        var placed = Placed(size: size, frames: frames)
        if element.width.isEstimated { placed.size.width = used.maxX + element.insets.right }
        if element.height.isEstimated { placed.size.height = used.maxY + element.insets.bottom }
        return placed
    }

    /// As in UIKit, an item has no insets along a side that is estimated.
    private func placeItem(_ item: LayoutElement, size estimate: CGSize, measured: CGSize) -> Placed {
        var size = estimate
        var insets = item.insets
        if item.width.isEstimated {
            if measured.width > 0 { size.width = measured.width.asItemLength }
            insets.left = 0
            insets.right = 0
        }
        if item.height.isEstimated {
            if measured.height > 0 { size.height = measured.height.asItemLength }
            insets.top = 0
            insets.bottom = 0
        }
        return Placed(size: size, frames: [CGRect(origin: .zero, size: size).inset(by: insets)])
    }

    /// All the members that the group has room for, even if the items run out, so that a last group keeps to the
    /// columns of those above.
    private func placeMembers(
        of group: LayoutElement.Group, in room: CGSize, isElastic: Bool, from first: Int, measured: (Int) -> CGSize
    ) -> [Placed] {
        let count: Int
        switch group.repetition {
        case .count(let given), .sharing(let given): count = given.clamped(from: 1, to: Self.mostMembers)
        case .filling where isElastic: count = group.members.count
        case .filling: count = fittingCount(of: group, in: room, from: first, measured: measured)
        }
        let shared = group.axis.length(of: room) - group.spacing * CGFloat(count - 1)
        var next = first
        return (0..<count).map { index in
            var member = group.members[index % group.members.count]
            if let share = share(of: member, in: group, count: count, isElastic: isElastic) {
                member.set(.absolute(share * shared), along: group.axis)
            }
            let placed = place(member, in: room, from: next, measured: measured)
            next += placed.frames.count
            return placed
        }
    }

    /// The fraction that a member takes of what the spacing leaves. Nil if it has a length of its own.
    private func share(of member: LayoutElement, in group: LayoutElement.Group, count: Int, isElastic: Bool) -> CGFloat?
    {
        let keepsOwnLength = isElastic && member.dimension(along: group.axis).isEstimated
        if case .sharing = group.repetition, !keepsOwnLength { return 1 / CGFloat(count) }
        return member.fraction(along: group.axis)
    }

    private func fittingCount(
        of group: LayoutElement.Group, in room: CGSize, from first: Int, measured: (Int) -> CGSize
    ) -> Int {
        var fractions: CGFloat = 0
        var lengths: CGFloat = 0
        var next = first
        for count in 0..<Self.mostMembers {
            let member = group.members[count % group.members.count]
            let placed = place(member, in: room, from: next, measured: measured)
            next += placed.frames.count
            if let fraction = member.fraction(along: group.axis) {
                fractions += fraction
            } else {
                lengths += group.axis.length(of: placed.size)
            }
            let shared = group.axis.length(of: room) - group.spacing * CGFloat(count)
            let fits = shared > 0 && lengths + fractions * shared <= shared + Self.tolerance
            if !fits { return max(count, 1) }
        }
        return Self.mostMembers
    }

    private func spacing(of members: [Placed], in group: LayoutElement.Group, room: CGSize) -> CGFloat {
        guard group.spreads, members.count > 1 else { return group.spacing }
        let used = members.reduce(0) { $0 + group.axis.length(of: $1.size) }
        return max((group.axis.length(of: room) - used) / CGFloat(members.count - 1), group.spacing)
    }
}

extension LayoutElement {
    /// Its length along an axis, if that is a fraction of its container's length along the same axis.
    fileprivate func fraction(along axis: Axis) -> CGFloat? {
        switch (dimension(along: axis), axis) {
        case (.fractionalWidth(let fraction), .horizontal), (.fractionalHeight(let fraction), .vertical): fraction
        default: nil
        }
    }

    fileprivate mutating func set(_ dimension: Dimension, along axis: Axis) {
        if axis == .vertical { height = dimension } else { width = dimension }
    }
}
