import Foundation

extension View {
    /// Whether a drag that hovers over the view for a second activates it. The default is false.
    ///
    /// A button is clicked, a tab or a sidebar row is chosen, an expander opens, and a list selects the cell under the
    /// drag. If the view is a container, this applies to such controls inside it. To run code of your own instead, add
    /// a ``SpringLoadedInteraction``.
    public var isSpringLoaded: Bool {
        get { !standardSprings.isEmpty }
        set {
            for interaction in standardSprings { removeInteraction(interaction) }
            if newValue { addInteraction(makeStandardSpring()) }
        }
    }

    private var standardSprings: [SpringLoadedInteraction] {
        interactions(of: SpringLoadedInteraction.self).filter(\.isStandard)
    }

    private func makeStandardSpring() -> SpringLoadedInteraction {
        let rule = SpringRule { [weak self] context in
            guard let self else { return false }
            return aimStandardSpring(context)
        }
        let spring = SpringLoadedInteraction(interactionBehavior: rule) { interaction, context in
            interaction.view?.openStandardSpring(context)
        }
        spring.isStandard = true
        return spring
    }

    /// Sets the context's target, and returns whether there is one.
    private func aimStandardSpring(_ context: SpringLoadedInteractionContext) -> Bool {
        if let chooser = self as? any ChoosesSpringTargets { return chooser.aimSpring(context) }
        context.targetView = activationTarget(at: context.location(in: nil))
        return context.targetView != nil
    }

    private func openStandardSpring(_ context: SpringLoadedInteractionContext) {
        if let chooser = self as? any ChoosesSpringTargets { return chooser.springOpen(context) }
        context.targetView?.activateBySpring()
    }
}
