import Foundation

/// Lets a view take drops, from this app and from others.
///
/// ```swift
/// @MainActor func acceptDrops(on view: View, delegate: any DropInteractionDelegate) {
///     view.addInteraction(DropInteraction(delegate: delegate))
/// }
/// ```
///
/// The interaction notices the drags that come over its view, and asks its delegate what to do with them. It belongs to
/// the main actor.
@MainActor open class DropInteraction: Interaction {
    /// The object that decides which drags the view accepts, and takes their items.
    ///
    /// The interaction holds it weakly, so something else must keep it alive.
    public private(set) weak var delegate: (any DropInteractionDelegate)?
    /// The view that the interaction is attached to, or nil if it is attached to none.
    public private(set) weak var view: View?
    /// Whether several drags may be over the view at once, as when several fingers drag. The default is false.
    ///
    /// If it is false, the interaction ignores a drag that arrives while another is over the view. It goes on ignoring
    /// that drag until the drag has left the view and come back.
    public var allowsSimultaneousDropSessions = false

    /// If so, another app's drag is left to the toolkit's own targets as if this were not there.
    package var takesOnlyLocalDrags = false
    /// How many drags are over it.
    var hoverCount = 0

    /// Makes an interaction, which takes effect once you pass it to ``View/addInteraction(_:)``.
    ///
    /// - Parameter delegate: The object that decides what is accepted and takes the drops. It is held weakly.
    public init(delegate: any DropInteractionDelegate) {
        self.delegate = delegate
        IgnoredMethods.warn(of: delegate, as: (any DropInteractionDelegate.Type).self)
    }

    public func willMove(to view: View?) {}

    public func didMove(to view: View?) { self.view = view }
}
