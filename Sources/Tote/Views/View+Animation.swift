import Foundation

/// The properties of a view that are on their way to a new value.
struct ViewMotion {
    typealias Property = WritableKeyPath<ViewMotion, Motion?>

    /// Each property, with what the backing is told while it moves.
    @MainActor static let properties: [(property: Property, change: ViewChange)] = [
        (\.frame, .frame), (\.alpha, .alpha), (\.alphaLimit, .alpha), (\.color, .appearance), (\.shape, .appearance),
    ]

    var frame: Motion?
    var alpha: Motion?
    var alphaLimit: Motion?
    var color: Motion?
    /// The transform, without its translation.
    var shape: Motion?
    /// The window whose clock times them.
    weak var window: Window?
}

extension View {
    /// The alpha of a view whose item is away.
    package static let dimmedAlpha: CGFloat = 0.3
    /// The alpha of a view whose preview has yet to land on it. GTK draws no picture of a wholly invisible one.
    static let awaitingAlpha: CGFloat = 0.004

    /// Animates changes to the frames, alphas, transforms and background colours of views, with the motion that drags
    /// use.
    ///
    /// The properties take their values at once, and only the drawing follows gradually. A change shows at once if its
    /// view is in no window, or if the user has turned animations off. So does the translation of a transform.
    ///
    /// - Parameter animations: A closure that makes the changes. It is called once on the main actor, before this
    ///   method returns.
    public static func animate(_ animations: () -> Void) {
        let changes = AnimatedChanges.current ?? AnimatedChanges()
        changes.record(animations)
    }

    /// Makes changes to views that show at once, even inside a closure whose changes are animated.
    ///
    /// - Parameter actions: A closure that makes the changes. It is called once on the main actor, before this method
    ///   returns.
    public static func performWithoutAnimation(_ actions: () -> Void) {
        AnimatedChanges.suspended(actions)
    }

    package var presentedFrame: CGRect { presented(motion.frame)?.rect ?? assignedFrame }

    var alphaLimit: CGFloat { alphaLimits.values.min() ?? 1 }

    package var presentedAlpha: CGFloat {
        let own = presented(motion.alpha)?.x ?? alpha
        let limit = presented(motion.alphaLimit)?.x ?? alphaLimit
        return min(own, limit).clamped(from: 0, to: 1)
    }

    package var presentedColor: Color? { presented(motion.color)?.color ?? backgroundColor }

    package var presentedTransform: Transform {
        guard let shape = presented(motion.shape) else { return transform }
        return Transform(a: shape.x, b: shape.y, c: shape.z, d: shape.w, tx: transform.tx, ty: transform.ty)
    }

    /// Follows a property's new value: gradually inside an animation, and else at once. `reversal` sets the old one.
    func changed(
        _ change: ViewChange, _ property: ViewMotion.Property, from old: Motion.Vector, to new: Motion.Vector,
        reversal: @escaping @MainActor (View) -> Void
    ) {
        AnimatedChanges.current?.remember { [weak self] in
            if let self { reversal(self) }
        }
        if AnimatedChanges.current != nil, let window, window.clock.animates {
            startMoving(property, from: old, to: new, in: window)
        } else {
            motion[keyPath: property] = nil
        }
        backing?.viewDidChange(change)
    }

    func stopMoving() {
        guard motion.frame != nil || motion.alpha != nil || motion.alphaLimit != nil else { return }
        motion = ViewMotion()
        backing?.viewDidChange(.alpha)
    }

    private func startMoving(
        _ property: ViewMotion.Property, from old: Motion.Vector, to new: Motion.Vector, in window: Window
    ) {
        var moving = motion[keyPath: property] ?? Motion(old)
        moving.move(to: new, clock: window.clock)
        motion[keyPath: property] = moving
        motion.window = window
        window.eachFrame(for: ObjectIdentifier(self)) { [weak self] in
            guard let self else { return false }
            return presentFrame()
        }
    }

    private func presented(_ moving: Motion?) -> Motion.Vector? {
        guard let moving, let now = motion.window?.clock.now else { return nil }
        return moving.value(at: now)
    }

    /// Returns whether anything is still moving.
    private func presentFrame() -> Bool {
        // Without its window, every motion is over.
        let now = motion.window?.clock.now ?? .infinity
        for (property, change) in ViewMotion.properties {
            guard let moving = motion[keyPath: property] else { continue }
            if !moving.isMoving(at: now) { motion[keyPath: property] = nil }
            backing?.viewDidChange(change)
        }
        return ViewMotion.properties.contains { motion[keyPath: $0.property] != nil }
    }
}
