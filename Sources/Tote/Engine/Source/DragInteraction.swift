import Foundation

/// Makes a view a source of drags.
///
/// ```swift
/// view.addInteraction(DragInteraction(delegate: self))
/// ```
@MainActor open class DragInteraction: Interaction {
    /// Supplies the items. It is held weakly, so something else must keep it alive.
    public private(set) weak var delegate: (any DragInteractionDelegate)?
    /// The view that it is attached to.
    public private(set) weak var view: View?
    /// Whether drags can start here.
    public var isEnabled = DragInteraction.isEnabledByDefault
    /// Whether other gestures may go on during a lift by touch. If so, one that fires aborts the lift.
    public var allowsSimultaneousRecognitionDuringLift = false

    /// True, as on an iPad.
    public static let isEnabledByDefault = true

    /// Makes an interaction.
    public init(delegate: any DragInteractionDelegate) {
        self.delegate = delegate
        IgnoredMethods.warn(of: delegate, as: (any DragInteractionDelegate.Type).self)
    }

    public func willMove(to view: View?) {}

    public func didMove(to view: View?) { self.view = view }
}
