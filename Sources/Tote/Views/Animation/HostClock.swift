import Foundation

/// Time as Tote sees it. The host supplies it, so tests can own it.
@MainActor package protocol HostClock: AnyObject {
    var now: TimeInterval { get }
    /// False when the user has turned animations off; everything then arrives at once.
    var animates: Bool { get }
    /// Runs `action` later, never before returning.
    @discardableResult func after(_ delay: TimeInterval, _ action: @escaping @MainActor () -> Void) -> Alarm
}

/// Something scheduled, which can be called off.
@MainActor package final class Alarm {
    private var action: (@MainActor () -> Void)?
    package var onCancel: (() -> Void)?

    package init(_ action: @escaping @MainActor () -> Void) { self.action = action }

    package func fire() {
        onCancel = nil
        action.take()?()
    }

    package func cancel() {
        action = nil
        onCancel.take()?()
    }
}

extension HostClock {
    /// How long a motion takes to come to rest.
    package var animationDuration: TimeInterval { animates ? Motion.duration : 0 }
}
