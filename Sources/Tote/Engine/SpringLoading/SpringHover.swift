import Foundation

/// The context that a spring's behaviour, effect and handler are given.
@MainActor final class SpringHover: SpringLoadedInteractionContext {
    var state = SpringLoadedInteractionEffectState.inactive
    var targetView: View?
    var targetItem: Any?
    /// In the window's coordinates.
    var point: CGPoint
    private(set) weak var drop: Drop?

    init(drop: Drop, targetView: View?) {
        self.drop = drop
        self.targetView = targetView
        point = drop.point
    }

    func location(in view: View?) -> CGPoint { view?.convert(point, from: nil) ?? point }
}

extension SpringLoadedInteractionEffectState {
    package enum Event: Sendable {
        case arrive
        /// The state has lasted for its ``duration``.
        case timeIsUp
        case leave
    }

    static let highlightDuration: TimeInterval = 0.65
    static let flashDuration: TimeInterval = 0.35

    package func after(_ event: Event) -> Self {
        switch (self, event) {
        case (_, .arrive): .possible
        case (.possible, .timeIsUp): .activating
        case (.activating, .timeIsUp): .activated
        case (.inactive, .timeIsUp), (.activated, .timeIsUp): self
        case (_, .leave): .inactive
        }
    }

    /// Nil for a state that does not pass by itself.
    package var duration: TimeInterval? {
        switch self {
        case .possible: Self.highlightDuration
        case .activating: Self.flashDuration
        case .inactive, .activated: nil
        }
    }
}
