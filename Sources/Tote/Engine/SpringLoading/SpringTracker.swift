import Foundation

/// Follows one drag over spring-loaded views.
@MainActor final class SpringTracker {
    static let highlightDuration: TimeInterval = 0.65
    static let flashDuration: TimeInterval = 0.35

    private var current: (interaction: SpringLoadedInteraction, context: SpringHover)?
    private weak var opened: View?
    private var alarm: Alarm?

    /// Whether a point of the window is over a spring that is opening, or over the one that has just opened.
    func isOverASpring(at point: CGPoint) -> Bool {
        guard current == nil else { return true }
        guard let opened, opened.window != nil else { return false }
        return opened.bounds.contains(opened.convert(point, from: nil))
    }

    var isWaiting: Bool { current.map { $0.context.state != .activated } ?? false }

    func move(_ drop: Drop, over candidates: [SpringLoadedInteraction]) {
        for interaction in candidates {
            let known = current?.interaction === interaction ? current?.context : nil
            let context = known ?? SpringHover()
            let target = known?.targetView ?? interaction.view
            (context.drop, context.point, context.targetView) = (drop, drop.point, target)
            let isAllowed = interaction.interactionBehavior.shouldAllow(interaction, with: context)
            if isAllowed, known != nil, context.targetView === target { return }
            let (newTarget, item) = (context.targetView, context.targetItem)
            if known != nil { context.targetView = target }
            guard isAllowed else { continue }
            reset()
            (context.targetView, context.targetItem) = (newTarget, item)
            current = (interaction, context)
            return enter(.possible)
        }
        reset()
    }

    func reset() {
        alarm.take()?.cancel()
        guard let (interaction, context) = current.take() else { return }
        let wasFinished = exchange(&context.state, with: .inactive) == .activated
        interaction.interactionEffect.interaction(interaction, didChangeWith: context)
        if !wasFinished { interaction.interactionBehavior.interactionDidFinish(interaction) }
    }

    private func enter(_ state: SpringLoadedInteractionEffectState) {
        guard let (interaction, context) = current, let drop = context.drop, interaction.view?.window != nil else {
            return reset()
        }
        context.state = state
        let clock = drop.window.clock
        switch state {
        case .possible: alarm = clock.after(Self.highlightDuration) { [weak self] in self?.enter(.activating) }
        case .activating: alarm = clock.after(Self.flashDuration) { [weak self] in self?.enter(.activated) }
        default: break
        }
        interaction.interactionEffect.interaction(interaction, didChangeWith: context)
        guard state == .activated else { return }
        opened = context.targetView
        interaction.handler(interaction, context)
        interaction.interactionBehavior.interactionDidFinish(interaction)
        // What is under the drag changes once the new page has been laid out, and again when its transition is over.
        for delay in [0.05, Motion.duration] { clock.after(delay) { [weak drop] in drop?.refresh() } }
    }
}
