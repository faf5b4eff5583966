import Foundation

/// How far a spring-loaded view is on its way to opening.
public enum SpringLoadedInteractionEffectState: Int, Sendable {
    /// No drag is over it.
    case inactive
    /// A drag is over it: highlight.
    case possible
    /// It is about to open: flash.
    case activating
    /// The handler has run, and the drag goes on.
    case activated
}

/// One drag's hover over a spring-loaded view.
@preconcurrency @MainActor public protocol SpringLoadedInteractionContext: AnyObject, Sendable {
    /// How far the view is on its way to opening.
    var state: SpringLoadedInteractionEffectState { get }
    /// The view that shows the effect; at first the interaction's own. Changing it starts the wait afresh.
    var targetView: View? { get set }
    /// Whatever the behaviour wants to tell the handler.
    var targetItem: Any? { get set }
    /// Where the pointer or finger is, in a view's coordinates or else the window's.
    func location(in view: View?) -> CGPoint
}

/// Decides when a view may spring open.
@MainActor public protocol SpringLoadedInteractionBehavior: AnyObject {
    /// Whether the wait may start or go on. Asked on every move.
    func shouldAllow(_ interaction: SpringLoadedInteraction, with context: SpringLoadedInteractionContext) -> Bool
    /// The view has opened, or the drag has left it. Optional.
    func interactionDidFinish(_ interaction: SpringLoadedInteraction)
}

extension SpringLoadedInteractionBehavior {
    public func interactionDidFinish(_ interaction: SpringLoadedInteraction) {}
}

/// Shows that a view is about to spring open.
@MainActor public protocol SpringLoadedInteractionEffect: AnyObject {
    /// The context's state has changed.
    func interaction(_ interaction: SpringLoadedInteraction, didChangeWith context: SpringLoadedInteractionContext)
}

/// Runs a handler when a drag, from any app, hovers over a view for a second.
@MainActor public final class SpringLoadedInteraction: Interaction {
    /// The view that it is attached to.
    public private(set) weak var view: View?
    /// Decides when the view may open. It is retained.
    public let interactionBehavior: any SpringLoadedInteractionBehavior
    /// Shows the states. It is retained.
    public let interactionEffect: any SpringLoadedInteractionEffect
    let handler: @MainActor (SpringLoadedInteraction, SpringLoadedInteractionContext) -> Void
    /// Whether `View.isSpringLoaded` made it.
    var isStandard = false

    /// Makes an interaction. By default it is always allowed, and highlights and flashes its view.
    public init(
        interactionBehavior: (any SpringLoadedInteractionBehavior)? = nil,
        interactionEffect: (any SpringLoadedInteractionEffect)? = nil,
        activationHandler: @escaping @MainActor (SpringLoadedInteraction, SpringLoadedInteractionContext) -> Void
    ) {
        self.interactionBehavior = interactionBehavior ?? SpringRule { _ in true }
        self.interactionEffect = interactionEffect ?? BlinkEffect()
        handler = activationHandler
        IgnoredMethods.warn(of: interactionBehavior, as: (any SpringLoadedInteractionBehavior.Type).self)
    }

    public func willMove(to view: View?) {}

    public func didMove(to view: View?) { self.view = view }
}

/// A behaviour that is one closure.
final class SpringRule: SpringLoadedInteractionBehavior {
    private let allows: (SpringLoadedInteractionContext) -> Bool

    init(allows: @escaping (SpringLoadedInteractionContext) -> Bool) { self.allows = allows }

    func shouldAllow(_ interaction: SpringLoadedInteraction, with context: SpringLoadedInteractionContext) -> Bool {
        allows(context)
    }
}
