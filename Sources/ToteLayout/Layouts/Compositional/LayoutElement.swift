import Foundation

/// An item of a compositional layout, or a group of items and groups.
package struct LayoutElement: Equatable {
    package enum Dimension: Equatable, Sendable {
        case absolute(CGFloat)
        case estimated(CGFloat)
        case fractionalWidth(CGFloat)
        case fractionalHeight(CGFloat)

        package var isEstimated: Bool {
            if case .estimated = self { true } else { false }
        }

        func length(in container: CGSize) -> CGFloat {
            switch self {
            case .absolute(let length), .estimated(let length): length.asItemLength
            case .fractionalWidth(let fraction): (fraction * container.width).asItemLength
            case .fractionalHeight(let fraction): (fraction * container.height).asItemLength
            }
        }

        var transposed: Dimension {
            switch self {
            case .absolute, .estimated: self
            case .fractionalWidth(let fraction): .fractionalHeight(fraction)
            case .fractionalHeight(let fraction): .fractionalWidth(fraction)
            }
        }
    }

    package enum Repetition: Equatable {
        /// The members come round again for as long as they fit.
        case filling
        /// So many, each with its own size.
        case count(Int)
        /// So many, which share the group's length.
        case sharing(Int)
    }

    package struct Group: Equatable {
        var axis: Axis
        /// Never empty.
        var members: [LayoutElement]
        var repetition: Repetition
        var spacing: CGFloat
        /// Whether the spacing grows to take up what the members leave.
        var spreads: Bool

        package init(axis: Axis, members: [LayoutElement], repetition: Repetition, spacing: CGFloat, spreads: Bool) {
            self.axis = axis
            self.members = members
            self.repetition = repetition
            self.spacing = spacing.asRoom
            self.spreads = spreads
        }
    }

    var width: Dimension
    var height: Dimension
    var insets: EdgeInsets
    /// Nil for an item.
    var group: Group?

    package init(width: Dimension, height: Dimension, insets: EdgeInsets = .zero, group: Group? = nil) {
        self.width = width
        self.height = height
        self.insets = insets.finite
        self.group = group
    }

    /// Which sides of its items must be measured.
    package var fitting: Fitting {
        let items = items
        return Fitting(
            fitsWidth: items.contains(where: \.width.isEstimated),
            fitsHeight: items.contains(where: \.height.isEstimated))
    }

    /// Before anything is measured.
    func size(in container: CGSize) -> CGSize {
        CGSize(width: width.length(in: container), height: height.length(in: container))
    }

    func dimension(along axis: Axis) -> Dimension { axis == .vertical ? height : width }

    var transposed: LayoutElement {
        var turned = LayoutElement(
            width: height.transposed, height: width.transposed, insets: insets.transposed, group: group)
        if let group {
            turned.group?.axis = group.axis.crossing
            turned.group?.members = group.members.map(\.transposed)
        }
        return turned
    }

    private var items: [LayoutElement] { group?.members.flatMap(\.items) ?? [self] }
}

extension Fitting {
    package init(fitsWidth: Bool, fitsHeight: Bool) {
        switch (fitsWidth, fitsHeight) {
        case (false, false): self = .fixed
        case (false, true): self = .height
        case (true, false): self = .width
        case (true, true): self = .both
        }
    }
}
