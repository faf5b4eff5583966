import Foundation

/// A description of the room for one cell in a group of a compositional layout.
///
/// This class belongs to the main actor.
@MainActor public class CollectionLayoutItem {
    /// The size of the item. Fractions are relative to the group that holds it.
    public let layoutSize: CollectionLayoutSize
    /// Margins, in points, that are taken out of the item's size. They are ignored along an estimated dimension.
    public var contentInsets = DirectionalEdgeInsets.zero

    /// Creates a description of an item.
    ///
    /// - Parameter layoutSize: The size of the item. Fractions are relative to the group that holds it.
    public init(layoutSize: CollectionLayoutSize) { self.layoutSize = layoutSize }

    var element: LayoutElement { element(holding: nil) }

    final func element(holding group: LayoutElement.Group?) -> LayoutElement {
        LayoutElement(
            width: layoutSize.widthDimension.value, height: layoutSize.heightDimension.value,
            insets: contentInsets.leftToRight, group: group)
    }
}

/// A row or a column of items and other groups in a compositional layout.
///
/// A group copies its members when it is created, so later changes to them have no effect. This class belongs to the
/// main actor.
public final class CollectionLayoutGroup: CollectionLayoutItem {
    /// The distance between the group's members, or nil for none.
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

    /// Returns a row that repeats a sequence of members for as long as they fit.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitems: The items and groups to repeat, in order. The program stops if the array is empty.
    public static func horizontal(layoutSize: CollectionLayoutSize, subitems: [CollectionLayoutItem]) -> Self {
        Self(.horizontal, size: layoutSize, of: subitems, .filling)
    }

    /// Returns a row with a fixed number of members, which share its width equally.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitem: The item or group to repeat. Its share replaces its own width.
    ///   - count: How many times it is repeated. A number below 1 counts as 1.
    public static func horizontal(layoutSize: CollectionLayoutSize, subitem: CollectionLayoutItem, count: Int) -> Self {
        Self(.horizontal, size: layoutSize, of: [subitem], .sharing(count))
    }

    /// Returns a row with a fixed number of members, which keep their own size.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitem: The item or group to repeat.
    ///   - count: How many times it is repeated. A number below 1 counts as 1.
    public static func horizontal(
        layoutSize: CollectionLayoutSize, repeatingSubitem subitem: CollectionLayoutItem, count: Int
    ) -> Self { Self(.horizontal, size: layoutSize, of: [subitem], .count(count)) }

    /// Returns a column that repeats a sequence of members for as long as they fit.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitems: The items and groups to repeat, in order. The program stops if the array is empty.
    public static func vertical(layoutSize: CollectionLayoutSize, subitems: [CollectionLayoutItem]) -> Self {
        Self(.vertical, size: layoutSize, of: subitems, .filling)
    }

    /// Returns a column with a fixed number of members, which share its height equally.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitem: The item or group to repeat. Its share replaces its own height.
    ///   - count: How many times it is repeated. A number below 1 counts as 1.
    public static func vertical(layoutSize: CollectionLayoutSize, subitem: CollectionLayoutItem, count: Int) -> Self {
        Self(.vertical, size: layoutSize, of: [subitem], .sharing(count))
    }

    /// Returns a column with a fixed number of members, which keep their own size.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the whole group.
    ///   - subitem: The item or group to repeat.
    ///   - count: How many times it is repeated. A number below 1 counts as 1.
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
