import Foundation

/// Lets the user start drags from a view.
///
/// ```swift
/// @MainActor func allowDrags(from view: View, delegate: any DragInteractionDelegate) {
///     view.addInteraction(DragInteraction(delegate: delegate))
/// }
/// ```
///
/// The interaction watches its view for the start of a drag, and then asks its delegate what to drag. It belongs to the
/// main actor.
@MainActor open class DragInteraction: Interaction {
    /// The object that supplies the items and is told how each drag goes.
    ///
    /// The interaction holds it weakly, so something else must keep it alive.
    public private(set) weak var delegate: (any DragInteractionDelegate)?
    /// The view that the interaction is attached to, or nil if it is attached to none.
    public private(set) weak var view: View?
    /// Whether the user can start a drag from the view, or add the view's items to a drag. The default is true.
    public var isEnabled = DragInteraction.isEnabledByDefault
    /// Whether other gestures may go on while a finger lifts the items. The default is false.
    ///
    /// The lift is the first stage of a drag, in which the items have risen from the view but have not moved yet. If
    /// this is true, another gesture that is recognised during the lift takes the finger, and the items sink back.
    public var allowsSimultaneousRecognitionDuringLift = false

    /// The value that ``isEnabled`` starts with, which is always true.
    public static let isEnabledByDefault = true

    /// Makes an interaction, which takes effect once you pass it to ``View/addInteraction(_:)``.
    ///
    /// - Parameter delegate: The object that supplies the items. It is held weakly.
    public init(delegate: any DragInteractionDelegate) {
        self.delegate = delegate
        IgnoredMethods.warn(of: delegate, as: (any DragInteractionDelegate.Type).self)
    }

    public func willMove(to view: View?) {}

    public func didMove(to view: View?) { self.view = view }
}
