import Synchronization

/// What the host has seen of the desktop's look.
package enum Theme {
    private static let darkness = Atomic(false)

    /// Colours are values, which any thread may make.
    package static var isDark: Bool {
        get { darkness.load(ordering: .relaxed) }
        set { darkness.store(newValue, ordering: .relaxed) }
    }
}
