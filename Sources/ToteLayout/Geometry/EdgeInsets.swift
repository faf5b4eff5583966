import Foundation

/// Room on each side of something.
public struct EdgeInsets: Hashable, Sendable {
    /// The room on each side. In a right-to-left list, left and right change places.
    public var top, left, bottom, right: CGFloat

    /// No room.
    public static let zero = EdgeInsets(top: 0, left: 0, bottom: 0, right: 0)

    /// Makes insets.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }
}
