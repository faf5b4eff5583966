import Foundation

/// A width or a height in a compositional layout.
public struct CollectionLayoutDimension: Sendable {
    let value: LayoutElement.Dimension

    /// A number of points.
    public static func absolute(_ absoluteDimension: CGFloat) -> Self { Self(value: .absolute(absoluteDimension)) }

    /// What the view asks for in `sizeThatFits`, and this number of points until it is measured.
    public static func estimated(_ estimatedDimension: CGFloat) -> Self { Self(value: .estimated(estimatedDimension)) }

    /// A fraction of the container's width.
    public static func fractionalWidth(_ fractionalWidth: CGFloat) -> Self {
        Self(value: .fractionalWidth(fractionalWidth))
    }

    /// A fraction of the container's height.
    public static func fractionalHeight(_ fractionalHeight: CGFloat) -> Self {
        Self(value: .fractionalHeight(fractionalHeight))
    }

    /// The number of points, or the fraction.
    public var dimension: CGFloat {
        switch value {
        case .absolute(let number), .estimated(let number): number
        case .fractionalWidth(let fraction), .fractionalHeight(let fraction): fraction
        }
    }
}

/// The size of an item, a group or a supplementary view.
public struct CollectionLayoutSize: Sendable {
    /// The width.
    public let widthDimension: CollectionLayoutDimension
    /// The height.
    public let heightDimension: CollectionLayoutDimension

    /// Makes a size.
    public init(widthDimension: CollectionLayoutDimension, heightDimension: CollectionLayoutDimension) {
        self.widthDimension = widthDimension
        self.heightDimension = heightDimension
    }
}

/// The room between the members of a group.
public struct CollectionLayoutSpacing: Sendable {
    /// The number of points.
    public let spacing: CGFloat
    /// Whether it grows to take up what the members leave.
    public let isFlexible: Bool

    /// Exactly so many points.
    public static func fixed(_ fixedSpacing: CGFloat) -> Self { Self(spacing: fixedSpacing, isFlexible: false) }

    /// At least so many points.
    public static func flexible(_ flexibleSpacing: CGFloat) -> Self { Self(spacing: flexibleSpacing, isFlexible: true) }
}

/// Room on each side of something, by the direction of reading.
public struct DirectionalEdgeInsets: Hashable, Sendable {
    /// The room on each side.
    public var top, leading, bottom, trailing: CGFloat

    /// No room.
    public static let zero = DirectionalEdgeInsets()

    /// Makes insets.
    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    var leftToRight: EdgeInsets { EdgeInsets(top: top, left: leading, bottom: bottom, right: trailing) }
}
