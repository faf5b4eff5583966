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

/// Collects an app's animations and completions for one lift, drop or cancel.
package final class Animator: DragAnimating {
    package enum Phase: Equatable, Sendable {
        /// Animations are kept until the start.
        case waiting(isReversed: Bool)
        case running(isReversed: Bool)
        /// Completions that are added now run at once.
        case finished(at: ViewAnimatingPosition)

        package enum Event: Sendable {
            case start
            case reverse
            case finish(at: ViewAnimatingPosition)
        }

        package func after(_ event: Event) -> Phase {
            switch (self, event) {
            case (.waiting(let isReversed), .start): .running(isReversed: isReversed)
            case (.waiting, .reverse): .waiting(isReversed: true)
            case (.running, .reverse): .running(isReversed: true)
            case (.waiting, .finish(let position)), (.running, .finish(let position)): .finished(at: position)
            case (.running, .start), (.finished, _): self
            }
        }
    }

    private var phase = Phase.waiting(isReversed: false)
    private var animations: [@MainActor () -> Void] = []
    private var completions: [@MainActor (ViewAnimatingPosition) -> Void] = []
    private lazy var changes = AnimatedChanges()

    var isStarted: Bool {
        if case .waiting = phase { return false }
        return true
    }

    var isFinished: Bool {
        if case .finished = phase { return true }
        return false
    }

    var isReversed: Bool { phase == .waiting(isReversed: true) || phase == .running(isReversed: true) }

    package func addAnimations(_ animations: @escaping @MainActor () -> Void) {
        if isStarted {
            changes.record(animations)
        } else {
            self.animations.append(animations)
        }
    }

    package func addCompletion(_ completion: @escaping @MainActor (ViewAnimatingPosition) -> Void) {
        if case .finished(let position) = phase {
            completion(position)
        } else {
            completions.append(completion)
        }
    }

    func start() {
        phase = phase.after(.start)
        let due = exchange(&animations, with: [])
        for block in due { changes.record(block) }
    }

    func reverse() {
        phase = phase.after(.reverse)
        changes.reverse()
    }

    func finish(at position: ViewAnimatingPosition) {
        guard !isFinished else { return }
        start()
        phase = phase.after(.finish(at: position))
        // The way back is no longer needed, and may hold on to the app's views.
        changes = AnimatedChanges()
        let due = exchange(&completions, with: [])
        for completion in due { completion(position) }
    }
}
