import Foundation

/// Makes a view a destination for drops.
///
/// ```swift
/// view.addInteraction(DropInteraction(delegate: self))
/// ```
@MainActor open class DropInteraction: Interaction {
    /// Decides what is accepted. It is held weakly, so something else must keep it alive.
    public private(set) weak var delegate: (any DropInteractionDelegate)?
    /// The view that it is attached to.
    public private(set) weak var view: View?
    /// Whether several drags may hover at once. If not, a second one is ignored until it enters afresh.
    public var allowsSimultaneousDropSessions = false

    /// If so, another app's drag is left to the toolkit's own targets as if this were not there.
    package var takesOnlyLocalDrags = false
    /// How many drags are over it.
    var hoverCount = 0

    /// Makes an interaction.
    public init(delegate: any DropInteractionDelegate) {
        self.delegate = delegate
        IgnoredMethods.warn(of: delegate, as: (any DropInteractionDelegate.Type).self)
    }

    public func willMove(to view: View?) {}

    public func didMove(to view: View?) { self.view = view }
}
