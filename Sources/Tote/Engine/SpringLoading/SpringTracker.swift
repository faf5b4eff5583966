import Foundation

/// Follows one drag over spring-loaded views.
@MainActor final class SpringTracker {
    /// The drag's stay over one spring.
    private struct Visit {
        let interaction: SpringLoadedInteraction
        let context: SpringHover
        /// Ends the context's state, if that is one that passes.
        var alarm: Alarm?
    }

    /// What is under the drag changes once a new page has been laid out, and again when its transition is over.
    private static let refreshDelays: [TimeInterval] = [0.05, Motion.duration]

    private var visit: Visit?
    private weak var lastOpened: View?

    /// Whether the drag is over a spring that has yet to open.
    var isWaiting: Bool {
        guard let visit else { return false }
        return visit.context.state != .activated
    }

    /// Whether a point of the window is over a spring that is opening, or over the one that has just opened.
    func isOverASpring(at point: CGPoint) -> Bool {
        if visit != nil { return true }
        guard let lastOpened, lastOpened.window != nil else { return false }
        return lastOpened.contains(pointInWindow: point)
    }

    /// Stays with, or goes to, the first candidate whose behaviour allows it.
    func move(_ drop: Drop, over candidates: [SpringLoadedInteraction]) {
        for interaction in candidates {
            let isAllowed: Bool
            if let visit, visit.interaction === interaction {
                isAllowed = stay(on: visit, with: drop)
            } else {
                isAllowed = arrive(at: interaction, with: drop)
            }
            if isAllowed { return }
        }
        reset()
    }

    func reset() {
        guard let left = visit else { return }
        visit = nil
        left.alarm?.cancel()
        // A spring that has opened has told its behaviour already.
        let hasFinished = left.context.state == .activated
        left.context.state = left.context.state.after(.leave)
        left.interaction.showEffect(for: left.context)
        if !hasFinished { left.interaction.finish() }
    }

    /// Returns whether the behaviour allows it.
    private func arrive(at interaction: SpringLoadedInteraction, with drop: Drop) -> Bool {
        let context = SpringHover(drop: drop, targetView: interaction.view)
        guard interaction.allows(context) else { return false }
        reset()
        begin(Visit(interaction: interaction, context: context))
        return true
    }

    /// Returns whether the behaviour still allows it. If that chooses another target, the wait starts afresh.
    private func stay(on visit: Visit, with drop: Drop) -> Bool {
        let context = visit.context
        let oldTarget = context.targetView ?? visit.interaction.view
        context.targetView = oldTarget
        context.point = drop.point
        let isAllowed = visit.interaction.allows(context)
        if isAllowed, context.targetView === oldTarget { return true }

        let newTarget = context.targetView
        let newItem = context.targetItem
        // The effect must end on the view where it began.
        context.targetView = oldTarget
        guard isAllowed else { return false }
        reset()
        context.targetView = newTarget
        context.targetItem = newItem
        begin(Visit(interaction: visit.interaction, context: context))
        return true
    }

    private func begin(_ new: Visit) {
        // A behaviour or an effect may have ended the drag, and nothing would then end this visit.
        guard let drop = new.context.drop, !drop.phase.isOver else { return }
        visit = new
        advance(.arrive)
    }

    private func advance(_ event: SpringLoadedInteractionEffectState.Event) {
        guard let visit, let drop = visit.context.drop, visit.interaction.view?.window != nil else { return reset() }
        let state = visit.context.state.after(event)
        visit.context.state = state
        if let duration = state.duration {
            self.visit?.alarm = drop.window.clock.after(duration) { [weak self] in self?.advance(.timeIsUp) }
        }
        visit.interaction.showEffect(for: visit.context)
        if state == .activated { open(visit, under: drop) }
    }

    private func open(_ visit: Visit, under drop: Drop) {
        lastOpened = visit.context.targetView
        visit.interaction.handler(visit.interaction, visit.context)
        visit.interaction.finish()
        for delay in Self.refreshDelays {
            drop.window.clock.after(delay) { [weak drop] in drop?.refresh() }
        }
    }
}

extension SpringLoadedInteraction {
    fileprivate func allows(_ context: SpringHover) -> Bool { interactionBehavior.shouldAllow(self, with: context) }

    fileprivate func showEffect(for context: SpringHover) {
        interactionEffect.interaction(self, didChangeWith: context)
    }

    fileprivate func finish() { interactionBehavior.interactionDidFinish(self) }
}
