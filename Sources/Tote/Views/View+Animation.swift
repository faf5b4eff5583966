import Foundation

/// The properties of a view that are on their way to a new value.
struct ViewMotion {
    var frame: Motion?
    var alpha: Motion?
    var alphaLimit: Motion?
    var color: Motion?
    var shape: Motion?
    weak var window: Window?
}

extension View {
    /// Animates, with the spring that drags use, the changes that `animations` makes to frames, alphas,
    /// transforms and background colours.
    public static func animate(_ animations: () -> Void) {
        (AnimatedChanges.current ?? AnimatedChanges()).record(animations)
    }

    /// Applies changes at once, even inside an animation.
    public static func performWithoutAnimation(_ actions: () -> Void) {
        AnimatedChanges.suspended(actions)
    }

    package var presentedFrame: CGRect { presented(motion.frame)?.rect ?? assignedFrame }

    /// The alpha of a view whose item is away.
    package static let dimmedAlpha: CGFloat = 0.3
    /// The alpha of a view whose preview has yet to land on it. GTK draws no picture of a wholly invisible one.
    static let awaitingAlpha: CGFloat = 0.004

    var alphaLimit: CGFloat { alphaLimits.values.min() ?? 1 }

    package var presentedAlpha: CGFloat {
        let own = presented(motion.alpha)?.x ?? alpha
        let limit = presented(motion.alphaLimit)?.x ?? alphaLimit
        return min(own, limit).clamped(from: 0, to: 1)
    }

    package var presentedColor: Color? { presented(motion.color)?.color ?? backgroundColor }

    package var presentedTransform: Transform {
        presented(motion.shape).map {
            Transform(a: $0.x, b: $0.y, c: $0.z, d: $0.w, tx: transform.tx, ty: transform.ty)
        } ?? transform
    }

    func changed(
        _ change: ViewChange, _ slot: WritableKeyPath<ViewMotion, Motion?>, from old: Motion.Vector,
        to new: Motion.Vector, reversal: @escaping @MainActor (View) -> Void
    ) {
        AnimatedChanges.current?.remember { [weak self] in self.map(reversal) }
        if AnimatedChanges.current != nil, let window, window.clock.animates {
            var spring = motion[keyPath: slot] ?? Motion(old)
            spring.move(to: new, clock: window.clock)
            motion[keyPath: slot] = spring
            motion.window = window
            window.eachFrame(for: ObjectIdentifier(self)) { [weak self] in self?.presentFrame() ?? false }
        } else {
            motion[keyPath: slot] = nil
        }
        backing?.viewDidChange(change)
    }

    func stopMoving() {
        guard motion.frame != nil || motion.alpha != nil || motion.alphaLimit != nil else { return }
        motion = ViewMotion()
        backing?.viewDidChange(.alpha)
    }

    private func presented(_ spring: Motion?) -> Motion.Vector? {
        guard let spring, let now = motion.window?.clock.now else { return nil }
        return spring.value(at: now)
    }

    private func presentFrame() -> Bool {
        let slots: [(WritableKeyPath<ViewMotion, Motion?>, ViewChange)] = [
            (\.frame, .frame), (\.alpha, .alpha), (\.alphaLimit, .alpha), (\.color, .appearance),
            (\.shape, .appearance),
        ]
        for (slot, change) in slots {
            guard let spring = motion[keyPath: slot] else { continue }
            if !spring.isMoving(at: motion.window?.clock.now ?? .infinity) { motion[keyPath: slot] = nil }
            backing?.viewDidChange(change)
        }
        return slots.contains { slot, _ in motion[keyPath: slot] != nil }
    }
}
