import Foundation

/// A named point of a view where a drag by keyboard can pick something up or drop it.
///
/// ```swift
/// let board = View(frame: CGRect(x: 0, y: 0, width: 400, height: 200))
/// board.accessibilityDropPointDescriptors = [
///     AccessibilityLocationDescriptor(name: "Left half", point: CGPoint(x: 100, y: 100), in: board),
///     AccessibilityLocationDescriptor(name: "Right half", point: CGPoint(x: 300, y: 100), in: board),
/// ]
/// ```
///
/// Use descriptors in a view that draws several sources or targets by itself, so that the arrow keys can choose among
/// them. A descriptor belongs to the main actor.
@MainActor public final class AccessibilityLocationDescriptor {
    /// The name that a screen reader speaks when the user chooses the place.
    public let name: String
    /// The view that has the drag or drop interaction for the place. It is held weakly.
    public private(set) weak var view: View?
    private let chosenPoint: CGPoint?

    /// Describes a fixed point of a view.
    ///
    /// - Parameters:
    ///   - name: The name that a screen reader speaks for the place.
    ///   - point: The place, in the coordinates of `view`.
    ///   - view: The view that has the drag or drop interaction. It is held weakly.
    public init(name: String, point: CGPoint, in view: View) {
        self.name = name
        self.view = view
        chosenPoint = point
    }

    /// Describes the middle of a view, and follows it when the view changes size.
    ///
    /// - Parameters:
    ///   - name: The name that a screen reader speaks for the place.
    ///   - view: The view that has the drag or drop interaction. It is held weakly.
    public init(name: String, view: View) {
        self.name = name
        self.view = view
        chosenPoint = nil
    }

    /// The place, in the coordinates of ``view``. It is the view's middle unless you gave a point.
    public var point: CGPoint { chosenPoint ?? view?.bounds.midpoint ?? .zero }

    var pointInWindow: CGPoint? { view?.convert(point, to: nil) }
}
