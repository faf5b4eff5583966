import Foundation

/// Where an animation was when it stopped.
///
/// Values of this type may be used from any thread.
public enum ViewAnimatingPosition: Int, Sendable {
    /// The animation ran to its end.
    case end
    /// The animation was reversed and is back at its start, as when the user lets go of an item that is still rising.
    case start
    /// The animation stopped between its start and its end. Tote's own animations never report this.
    case current
}

/// Lets you animate your own views while dragged items rise from their source, land on a destination or fly back.
///
/// Tote passes an animator to the `willAnimate` methods of the drag and drop delegates. It belongs to the main actor.
@MainActor public protocol DragAnimating: AnyObject {
    /// Adds changes to views that are animated together with the dragged items.
    ///
    /// - Parameter animations: A closure that sets the frames, alphas, transforms or background colours of views. It is
    ///   called once on the main actor, when the animation starts, or at once if that has started already.
    func addAnimations(_ animations: @escaping @MainActor () -> Void)

    /// Adds a closure to run when the animation has stopped.
    ///
    /// - Parameter completion: A closure that is told where the animation stopped. It is called once on the main actor,
    ///   after those that were added before it. If the animation has stopped already, it is called at once.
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
