import Foundation

/// The edge or corner of a section at which a header or a footer lies.
///
/// Values of this type may be used from any thread.
public enum RectAlignment: Sendable {
    /// The view is centred on this edge of the section.
    case top, leading, bottom, trailing
    /// The view lies at this corner of the section.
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

/// A description of a header or a footer in a compositional layout.
///
/// The data source supplies the view, which lies before or after the section's items. This class belongs to the main
/// actor.
public final class CollectionLayoutBoundarySupplementaryItem: CollectionLayoutItem {
    /// The kind of view that the data source is asked for. A section has one view of each kind.
    public let elementKind: String
    /// The edge or corner of the section at which the view lies.
    ///
    /// A view at the edge toward which the collection scrolls, such as the bottom, comes after the items. Any other
    /// comes before them.
    public let alignment: RectAlignment
    /// Whether the view stays visible, in front of the items, for as long as any of its section is visible.
    public var pinToVisibleBounds = false
    /// The drawing order of a pinned view. Where two of them meet, the one with the higher number is in front.
    public var zIndex = 1

    /// Creates a description of a header or a footer.
    ///
    /// - Parameters:
    ///   - layoutSize: The size of the view.
    ///   - elementKind: The kind of view that the data source is asked for.
    ///   - alignment: The edge or corner of the section at which the view lies, which makes it a header or a footer.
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

/// A description of a view that lies behind a section of a compositional layout.
///
/// Register the view's class with the layout, which creates the view without asking the data source. This class belongs
/// to the main actor.
@MainActor public final class CollectionLayoutDecorationItem {
    /// The kind under which the view's class is registered with the layout.
    public let elementKind: String
    /// The distances from the section's edges to the view's, in points.
    public var contentInsets = DirectionalEdgeInsets.zero

    private init(elementKind: String) { self.elementKind = elementKind }

    /// Returns a description of a view that lies behind the whole section, including its headers and footers.
    ///
    /// - Parameter elementKind: The kind under which the view's class is registered with the layout.
    public static func background(elementKind: String) -> Self { Self(elementKind: elementKind) }
}
