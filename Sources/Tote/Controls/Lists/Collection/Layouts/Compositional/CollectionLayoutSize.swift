import Foundation

/// A width or a height in a compositional layout.
///
/// Values of this type may be used from any thread.
public struct CollectionLayoutDimension: Sendable {
    let value: LayoutElement.Dimension

    /// Returns a dimension of a fixed length.
    ///
    /// - Parameter absoluteDimension: The length, in points.
    public static func absolute(_ absoluteDimension: CGFloat) -> Self { Self(value: .absolute(absoluteDimension)) }

    /// Returns a dimension that is measured with the view's `sizeThatFits` when the view becomes visible.
    ///
    /// - Parameter estimatedDimension: The length to assume until then, in points.
    public static func estimated(_ estimatedDimension: CGFloat) -> Self { Self(value: .estimated(estimatedDimension)) }

    /// Returns a dimension that is a fraction of the width of the group or section around it.
    ///
    /// - Parameter fractionalWidth: The fraction, where 1 is the whole width.
    public static func fractionalWidth(_ fractionalWidth: CGFloat) -> Self {
        Self(value: .fractionalWidth(fractionalWidth))
    }

    /// Returns a dimension that is a fraction of the height of the group or section around it.
    ///
    /// - Parameter fractionalHeight: The fraction, where 1 is the whole height.
    public static func fractionalHeight(_ fractionalHeight: CGFloat) -> Self {
        Self(value: .fractionalHeight(fractionalHeight))
    }

    /// The number that the dimension was created with, which is either a length in points or a fraction.
    public var dimension: CGFloat {
        switch value {
        case .absolute(let number), .estimated(let number): number
        case .fractionalWidth(let fraction), .fractionalHeight(let fraction): fraction
        }
    }
}

/// The size of an item, a group or a supplementary view in a compositional layout.
///
/// Values of this type may be used from any thread.
public struct CollectionLayoutSize: Sendable {
    /// The rule that gives the width.
    public let widthDimension: CollectionLayoutDimension
    /// The rule that gives the height.
    public let heightDimension: CollectionLayoutDimension

    /// Creates a size from two dimensions.
    ///
    /// - Parameters:
    ///   - widthDimension: The width, which may be fixed, estimated or a fraction.
    ///   - heightDimension: The height, which may be fixed, estimated or a fraction.
    public init(widthDimension: CollectionLayoutDimension, heightDimension: CollectionLayoutDimension) {
        self.widthDimension = widthDimension
        self.heightDimension = heightDimension
    }
}

/// The distance between the members of a group in a compositional layout.
///
/// Values of this type may be used from any thread.
public struct CollectionLayoutSpacing: Sendable {
    /// The distance in points, which is a minimum if the spacing is flexible.
    public let spacing: CGFloat
    /// Whether the distance grows to take up the room that the members leave.
    public let isFlexible: Bool

    /// Returns a spacing that never changes.
    ///
    /// - Parameter fixedSpacing: The distance, in points.
    public static func fixed(_ fixedSpacing: CGFloat) -> Self { Self(spacing: fixedSpacing, isFlexible: false) }

    /// Returns a spacing that grows to take up the room that the members leave.
    ///
    /// - Parameter flexibleSpacing: The least distance, in points.
    public static func flexible(_ flexibleSpacing: CGFloat) -> Self { Self(spacing: flexibleSpacing, isFlexible: true) }
}

/// Margins on four sides, whose horizontal sides follow the direction of reading.
///
/// The leading side is the left in a left-to-right language, and the right in a right-to-left one. Values of this type
/// may be used from any thread.
public struct DirectionalEdgeInsets: Hashable, Sendable {
    /// The margin on this side, in points.
    public var top, leading, bottom, trailing: CGFloat

    /// Margins of zero on every side.
    public static let zero = DirectionalEdgeInsets()

    /// Creates margins for the four sides.
    ///
    /// - Parameters:
    ///   - top: The margin at the top, in points.
    ///   - leading: The margin on the side where reading starts, in points.
    ///   - bottom: The margin at the bottom, in points.
    ///   - trailing: The margin on the side where reading ends, in points.
    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    var leftToRight: EdgeInsets { EdgeInsets(top: top, left: leading, bottom: bottom, right: trailing) }
}
