import Foundation

/// Whether a section scrolls by itself, across the collection's own direction, and where it comes to rest.
public enum CollectionLayoutSectionOrthogonalScrollingBehavior: Sendable {
    /// It does not.
    case none
    /// It rests anywhere.
    case continuous
    /// It rests at the start of a group.
    case continuousGroupLeadingBoundary
    /// It rests at a multiple of the collection's breadth.
    case paging
    /// It rests at the start of a group.
    case groupPaging
    /// It rests with a group in the middle.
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

/// One section of a compositional layout: a group that repeats until the items run out.
@MainActor public final class CollectionLayoutSection {
    /// The room around the items.
    public var contentInsets = DirectionalEdgeInsets.zero
    /// The room between groups.
    public var interGroupSpacing: CGFloat = 0
    /// Whether the groups follow each other sideways, in a band that scrolls by itself.
    public var orthogonalScrollingBehavior = CollectionLayoutSectionOrthogonalScrollingBehavior.none
    /// Its headers and footers.
    public var boundarySupplementaryItems: [CollectionLayoutBoundarySupplementaryItem] = []
    /// The views behind it.
    public var decorationItems: [CollectionLayoutDecorationItem] = []

    /// Nil unless it is a list.
    var list: CollectionLayoutListConfiguration?
    private let group: LayoutElement

    /// Makes a section, with the group as it is now.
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
