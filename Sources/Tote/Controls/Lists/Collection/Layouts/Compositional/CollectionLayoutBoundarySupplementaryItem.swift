import Foundation

/// An edge or a corner of a section.
public enum RectAlignment: Sendable {
    /// An edge.
    case top, leading, bottom, trailing
    /// A corner.
    case topLeading, bottomLeading, bottomTrailing, topTrailing

    /// Each coordinate goes from 0 at the start to 1 at the end.
    fileprivate var anchor: CGPoint {
        switch self {
        case .topLeading: CGPoint(x: 0, y: 0)
        case .top: CGPoint(x: 0.5, y: 0)
        case .topTrailing: CGPoint(x: 1, y: 0)
        case .leading: CGPoint(x: 0, y: 0.5)
        case .trailing: CGPoint(x: 1, y: 0.5)
        case .bottomLeading: CGPoint(x: 0, y: 1)
        case .bottom: CGPoint(x: 0.5, y: 1)
        case .bottomTrailing: CGPoint(x: 1, y: 1)
        }
    }
}

/// A header or a footer: a view that the data source supplies, before or after a section's items.
public final class CollectionLayoutBoundarySupplementaryItem: CollectionLayoutItem {
    /// The kind that the data source is asked for. A section has one view of each kind.
    public let elementKind: String
    /// Where it lies. One at the edge where the collection's scrolling ends comes after the items, and any other before.
    public let alignment: RectAlignment
    /// Whether it stays in view, in front of the items, for as long as its section does.
    public var pinToVisibleBounds = false
    /// Where two pinned views meet, the one with the higher number is in front.
    public var zIndex = 1

    /// Makes a header or a footer.
    public init(layoutSize: CollectionLayoutSize, elementKind: String, alignment: RectAlignment) {
        self.elementKind = elementKind
        self.alignment = alignment
        super.init(layoutSize: layoutSize)
    }

    func boundary(along axis: Axis) -> SectionDesign.Boundary {
        SectionDesign.Boundary(
            kind: elementKind, size: element, isFooter: axis.coordinate(of: alignment.anchor) == 1,
            alignment: axis.crossing.coordinate(of: alignment.anchor), pinnedLevel: pinToVisibleBounds ? zIndex : nil)
    }
}

/// A view behind a section. Its class is registered with the layout.
@MainActor public final class CollectionLayoutDecorationItem {
    /// The kind that the class is registered for.
    public let elementKind: String
    /// How far it keeps from the section's edges.
    public var contentInsets = DirectionalEdgeInsets.zero

    private init(elementKind: String) { self.elementKind = elementKind }

    /// A view behind the whole section, with its headers and footers.
    public static func background(elementKind: String) -> Self { Self(elementKind: elementKind) }
}
