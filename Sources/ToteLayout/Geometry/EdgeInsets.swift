import Foundation

/// The room to leave on each side of a rectangle.
///
/// Insets may be used from any thread.
public struct EdgeInsets: Hashable, Sendable {
    /// The room on one side, in points. In a right-to-left list, left and right change places.
    public var top, left, bottom, right: CGFloat

    /// Insets that leave no room on any side.
    public static let zero = EdgeInsets(top: 0, left: 0, bottom: 0, right: 0)

    /// Makes insets from four distances in points, the unit of a view's frame.
    ///
    /// - Parameters:
    ///   - top: The room at the top edge.
    ///   - left: The room at the left edge, or at the right edge in a right-to-left list.
    ///   - bottom: The room at the bottom edge.
    ///   - right: The room at the right edge, or at the left edge in a right-to-left list.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }
}
