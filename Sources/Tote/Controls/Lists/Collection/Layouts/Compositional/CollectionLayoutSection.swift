import Foundation

/// Whether a section scrolls by itself at a right angle to its collection, and where it comes to rest.
///
/// Values of this type may be used from any thread.
public enum CollectionLayoutSectionOrthogonalScrollingBehavior: Sendable {
    /// The section scrolls only with the collection.
    case none
    /// The section scrolls by itself, and can come to rest anywhere.
    case continuous
    /// The section scrolls by itself, and comes to rest at the start of a group.
    case continuousGroupLeadingBoundary
    /// The section scrolls by pages, each as long as the collection is in that direction.
    case paging
    /// The section scrolls as with ``continuousGroupLeadingBoundary``.
    case groupPaging
    /// The section scrolls by itself, and comes to rest with a group in the middle.
    case groupPagingCentered

    fileprivate var scrolling: SectionDesign.Scrolling {
        switch self {
        case .none: .withList
        case .continuous: .freely
        case .paging: .byPage
        case .continuousGroupLeadingBoundary, .groupPaging: .byGroup
        case .groupPagingCentered: .byCenteredGroup
        }
    }
}

/// A description of one section of a compositional layout, which repeats a group until the items run out.
///
/// This class belongs to the main actor.
@MainActor public final class CollectionLayoutSection {
    /// The margins around the section's items, in points.
    public var contentInsets = DirectionalEdgeInsets.zero
    /// The distance between one group and the next, in points.
    public var interGroupSpacing: CGFloat = 0
    /// Whether the groups form a band that scrolls by itself, at a right angle to the collection.
    ///
    /// By default, they do not.
    public var orthogonalScrollingBehavior = CollectionLayoutSectionOrthogonalScrollingBehavior.none
    /// The section's headers and footers.
    public var boundarySupplementaryItems: [CollectionLayoutBoundarySupplementaryItem] = []
    /// The views that lie behind the section.
    public var decorationItems: [CollectionLayoutDecorationItem] = []

    /// Nil unless it is a list.
    var list: CollectionLayoutListConfiguration?
    private let group: LayoutElement

    /// Creates a description of a section.
    ///
    /// - Parameter group: The group to repeat. The section copies it, so later changes to it have no effect.
    public init(group: CollectionLayoutGroup) { self.group = group.element }

    func design(along axis: Axis) -> SectionDesign {
        var design = SectionDesign(
            group: group, insets: contentInsets.leftToRight, groupSpacing: interGroupSpacing,
            boundaries: boundarySupplementaryItems.map { $0.boundary(along: axis) },
            scrolling: orthogonalScrollingBehavior.scrolling)
        design.backgrounds = decorationItems.map {
            SectionBackground(kind: $0.elementKind, insets: $0.contentInsets.leftToRight, extent: .section)
        }
        list?.adjust(&design)
        return design
    }
}
