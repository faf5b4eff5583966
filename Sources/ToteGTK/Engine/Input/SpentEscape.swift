import Foundation

/// An Escape that has cancelled a drag. While it is kept down, its repeats must not go on to close the window.
@MainActor enum SpentEscape {
    /// Nested and remote desktops repeat a key as a release and a press that come together.
    private static let repeatGap: TimeInterval = 0.05
    private static var end = -TimeInterval.infinity

    static var isInEffect: Bool { GLibClock.shared.now < end }

    static func keyChanged(isDown: Bool) {
        end = isDown ? .infinity : GLibClock.shared.now + repeatGap
    }
}
