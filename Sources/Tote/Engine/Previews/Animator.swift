import Foundation

/// Where an animation stopped.
public enum ViewAnimatingPosition: Int, Sendable {
    /// It ran to its end.
    case end
    /// It was reversed.
    case start
    /// It stopped in between.
    case current
}

/// Lets an app animate along with a lift, a drop or a cancel.
@MainActor public protocol DragAnimating: AnyObject {
    /// Changes that `animations` makes to a view's frame, alpha or background colour are animated too.
    func addAnimations(_ animations: @escaping @MainActor () -> Void)

    /// Runs `completion` when the animation has stopped.
    func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void)
}

final class Animator: DragAnimating {
    private var animations: [@MainActor () -> Void] = []
    private var completions: [@MainActor (ViewAnimatingPosition) -> Void] = []
    private var changes: AnimatedChanges?
    private(set) var finalPosition: ViewAnimatingPosition?
    private(set) var isReversed = false

    func addAnimations(_ animations: @escaping @MainActor () -> Void) {
        if let changes { changes.record(animations) } else { self.animations.append(animations) }
    }

    func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void) {
        if let finalPosition { completion(finalPosition) } else { completions.append(completion) }
    }

    var isStarted: Bool { changes != nil }

    func start() {
        guard changes == nil else { return }
        let changes = AnimatedChanges()
        self.changes = changes
        for block in exchange(&animations, with: []) { changes.record(block) }
    }

    func reverse() {
        isReversed = true
        changes?.reverse()
    }

    func finish(at position: ViewAnimatingPosition) {
        guard finalPosition == nil else { return }
        start()
        finalPosition = position
        changes = AnimatedChanges()
        for completion in exchange(&completions, with: []) { completion(position) }
    }
}
