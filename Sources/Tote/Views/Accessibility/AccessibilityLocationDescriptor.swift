import Foundation

/// A named point where a keyboard drag can start or end.
///
/// ```swift
/// board.accessibilityDropPointDescriptors = [
///     AccessibilityLocationDescriptor(name: "Left half", point: CGPoint(x: 100, y: 100), in: board),
///     AccessibilityLocationDescriptor(name: "Right half", point: CGPoint(x: 300, y: 100), in: board),
/// ]
/// ```
@MainActor public final class AccessibilityLocationDescriptor {
    /// What a screen reader calls the place.
    public let name: String
    /// The view that has the drag or drop interaction. It is held weakly.
    public private(set) weak var view: View?
    private let chosenPoint: CGPoint?

    /// Describes a point in a view's coordinates.
    public init(name: String, point: CGPoint, in view: View) {
        self.name = name
        self.view = view
        chosenPoint = point
    }

    /// Describes the middle of a view, whatever its size comes to be.
    public init(name: String, view: View) {
        self.name = name
        self.view = view
        chosenPoint = nil
    }

    /// The point, in the view's coordinates.
    public var point: CGPoint { chosenPoint ?? view?.bounds.midpoint ?? .zero }

    var pointInWindow: CGPoint? { view?.convert(point, to: nil) }
}
