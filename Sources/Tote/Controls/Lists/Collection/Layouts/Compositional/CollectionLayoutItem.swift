import Foundation

/// The place of one cell in a group.
@MainActor public class CollectionLayoutItem {
    /// Its size. Fractions are of the group that holds it.
    public let layoutSize: CollectionLayoutSize
    /// Room that is taken from that size. As in UIKit, an item has none along a side that is estimated.
    public var contentInsets = DirectionalEdgeInsets.zero

    /// Makes an item.
    public init(layoutSize: CollectionLayoutSize) { self.layoutSize = layoutSize }

    var element: LayoutElement { element(holding: nil) }

    final func element(holding group: LayoutElement.Group?) -> LayoutElement {
        LayoutElement(
            width: layoutSize.widthDimension.value, height: layoutSize.heightDimension.value,
            insets: contentInsets.leftToRight, group: group)
    }
}

/// Items and other groups, in a row or a column. It takes them as they are when it is made.
public final class CollectionLayoutGroup: CollectionLayoutItem {
    /// The room between its members.
    public var interItemSpacing: CollectionLayoutSpacing?

    private let axis: Axis
    private let members: [LayoutElement]
    private let repetition: LayoutElement.Repetition

    private init(
        _ axis: Axis, size: CollectionLayoutSize, of subitems: [CollectionLayoutItem],
        _ repetition: LayoutElement.Repetition
    ) {
        precondition(!subitems.isEmpty, "A group of a compositional layout needs at least one subitem")
        self.axis = axis
        self.repetition = repetition
        members = subitems.map(\.element)
        super.init(layoutSize: size)
    }

    /// A row in which the subitems come round for as long as they fit.
    public static func horizontal(layoutSize: CollectionLayoutSize, subitems: [CollectionLayoutItem]) -> Self {
        Self(.horizontal, size: layoutSize, of: subitems, .filling)
    }

    /// A row of so many items, which share its width equally.
    public static func horizontal(layoutSize: CollectionLayoutSize, subitem: CollectionLayoutItem, count: Int) -> Self {
        Self(.horizontal, size: layoutSize, of: [subitem], .sharing(count))
    }

    /// A row of so many items, each with its own size.
    public static func horizontal(
        layoutSize: CollectionLayoutSize, repeatingSubitem subitem: CollectionLayoutItem, count: Int
    ) -> Self { Self(.horizontal, size: layoutSize, of: [subitem], .count(count)) }

    /// A column in which the subitems come round for as long as they fit.
    public static func vertical(layoutSize: CollectionLayoutSize, subitems: [CollectionLayoutItem]) -> Self {
        Self(.vertical, size: layoutSize, of: subitems, .filling)
    }

    /// A column of so many items, which share its height equally.
    public static func vertical(layoutSize: CollectionLayoutSize, subitem: CollectionLayoutItem, count: Int) -> Self {
        Self(.vertical, size: layoutSize, of: [subitem], .sharing(count))
    }

    /// A column of so many items, each with its own size.
    public static func vertical(
        layoutSize: CollectionLayoutSize, repeatingSubitem subitem: CollectionLayoutItem, count: Int
    ) -> Self { Self(.vertical, size: layoutSize, of: [subitem], .count(count)) }

    override var element: LayoutElement {
        let spacing = interItemSpacing ?? .fixed(0)
        let group = LayoutElement.Group(
            axis: axis, members: members, repetition: repetition, spacing: spacing.spacing, spreads: spacing.isFlexible)
        return element(holding: group)
    }
}
