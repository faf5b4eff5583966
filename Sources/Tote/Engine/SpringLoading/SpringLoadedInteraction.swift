import Foundation

/// How far a spring-loaded view is on its way to being activated by a drag that hovers over it.
///
/// The states follow each other in the order of the cases, and go back to ``inactive`` when the drag leaves. Values of
/// this type may be used from any thread.
public enum SpringLoadedInteractionEffectState: Int, Sendable {
    /// No drag is waiting over the view, so the view should look as usual.
    case inactive
    /// A drag has come over the view, which should show a highlight. This state lasts for 0.65 seconds.
    case possible
    /// The view is about to be activated, and should flash to warn of that. This state lasts for 0.35 seconds.
    case activating
    /// The wait is over, and the handler runs. The drag goes on.
    case activated
}

/// Describes one drag's stay over a spring-loaded view.
///
/// Tote makes the context, and passes it to the behaviour, the effect and the handler of a ``SpringLoadedInteraction``.
/// Its members belong to the main actor.
@preconcurrency @MainActor public protocol SpringLoadedInteractionContext: AnyObject, Sendable {
    /// How far the view is on its way to being activated.
    var state: SpringLoadedInteractionEffectState { get }
    /// The view that shows the effect, which at first is the interaction's own view.
    ///
    /// The behaviour may set it to the part that the drag is over, such as one tab. When the behaviour changes it, the
    /// wait starts afresh.
    var targetView: View? { get set }
    /// Any value that the behaviour wants to pass to the handler, such as the index of the tab under the drag. It is
    /// nil at first.
    var targetItem: Any? { get set }
    /// Returns where the pointer or the finger is.
    ///
    /// - Parameter view: The view in whose coordinates you want the point, or nil for the window's coordinates.
    func location(in view: View?) -> CGPoint
}

/// Decides whether a drag that hovers over a spring-loaded view may activate it.
///
/// Its methods are called on the main actor.
@MainActor public protocol SpringLoadedInteractionBehavior: AnyObject {
    /// Returns whether the wait for activation may start, or go on.
    ///
    /// It is called when a drag comes over the view, and again on each move.
    ///
    /// - Parameters:
    ///   - interaction: The interaction of the view that the drag is over.
    ///   - context: The drag's stay over the view. You may set its `targetView` and `targetItem` here.
    /// - Returns: False to refuse, which ends a wait that has begun and leaves the drag to spring-loaded views around
    ///   this one.
    func shouldAllow(_ interaction: SpringLoadedInteraction, with context: SpringLoadedInteractionContext) -> Bool
    /// Tells the behaviour that a wait is over.
    ///
    /// It is called once for each wait: after the handler has run, or else when the drag leaves, ends, is refused or
    /// gets another target view. The default does nothing.
    ///
    /// - Parameter interaction: The interaction whose wait is over.
    func interactionDidFinish(_ interaction: SpringLoadedInteraction)
}

extension SpringLoadedInteractionBehavior {
    public func interactionDidFinish(_ interaction: SpringLoadedInteraction) {}
}

/// Shows the user that a spring-loaded view is about to be activated.
///
/// Its method is called on the main actor.
@MainActor public protocol SpringLoadedInteractionEffect: AnyObject {
    /// Tells the effect to show another state.
    ///
    /// It is called on each change of state, including the return to `.inactive`. The call for `.activated` comes just
    /// before the handler runs.
    ///
    /// - Parameters:
    ///   - interaction: The interaction whose state has changed.
    ///   - context: The drag's stay over the view, whose `state` says what to show and whose `targetView` says where.
    func interaction(_ interaction: SpringLoadedInteraction, didChangeWith context: SpringLoadedInteractionContext)
}

/// Runs a handler when a drag from any app hovers over a view for a second.
///
/// This is called spring loading. It lets the user open a tab or a folder on the way to a destination, without letting
/// go of the items. For buttons, tabs and lists it is enough to set ``View/isSpringLoaded``. The interaction belongs to
/// the main actor.
@MainActor public final class SpringLoadedInteraction: Interaction {
    /// The view that the interaction is attached to, or nil if it is attached to none.
    public private(set) weak var view: View?
    /// The object that decides whether a drag may activate the view. The interaction keeps it alive.
    public let interactionBehavior: any SpringLoadedInteractionBehavior
    /// The object that shows the user how far the wait has come. The interaction keeps it alive.
    public let interactionEffect: any SpringLoadedInteractionEffect
    let handler: @MainActor (SpringLoadedInteraction, SpringLoadedInteractionContext) -> Void
    /// Whether `View.isSpringLoaded` made it.
    var isStandard = false

    /// Makes an interaction, which takes effect once you pass it to ``View/addInteraction(_:)``.
    ///
    /// - Parameters:
    ///   - interactionBehavior: The object that decides whether a drag may activate the view, or nil to allow every
    ///     drag.
    ///   - interactionEffect: The object that shows the wait, or nil to highlight the view and then flash it.
    ///   - activationHandler: A closure that is called on the main actor when a drag has hovered for a second. It gets
    ///     the interaction and the context of that drag. The drag goes on afterwards.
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
