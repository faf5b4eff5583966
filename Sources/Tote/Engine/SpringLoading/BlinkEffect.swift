import Foundation

/// The default effect: it highlights the target, and blinks just before that opens.
final class BlinkEffect: SpringLoadedInteractionEffect {
    private static let strength: CGFloat = 0.22
    /// How far a blink takes the strength up and down.
    private static let swing: CGFloat = 0.2
    private static let blinkCount = 2.0

    func interaction(_ interaction: SpringLoadedInteraction, didChangeWith context: SpringLoadedInteractionContext) {
        guard let window = (context as? SpringHover)?.drop?.window else { return }
        let owner = ObjectIdentifier(context)
        switch context.state {
        case .possible, .activating:
            window.marks[owner] = Mark(view: context.targetView, style: .highlight(strength: Self.strength))
        case .inactive, .activated:
            window.marks[owner] = nil
        }
        if context.state == .activating, window.clock.animates { blink(context, in: window) }
    }

    private func blink(_ context: SpringLoadedInteractionContext, in window: Window) {
        let owner = ObjectIdentifier(context)
        let start = window.clock.now
        window.eachFrame(for: owner) { [weak window] in
            guard let window, context.state == .activating else { return false }
            let progress = (window.clock.now - start) / SpringLoadedInteractionEffectState.flashDuration
            let angle = progress * Self.blinkCount * 2 * .pi
            window.marks[owner]?.style = .highlight(strength: Self.strength + Self.swing * sin(angle))
            return true
        }
    }
}
