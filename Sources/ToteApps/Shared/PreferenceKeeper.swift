import ToteAppPlatform

/// Keeps the preferences in step with the window, and saves them soon after each change.
@MainActor final class PreferenceKeeper<Preferences: WindowPreferences> {
    private static var delay: Duration { .milliseconds(500) }

    var preferences: Preferences { didSet { saveSoon() } }
    private let file = FilePath.data.appending(Preferences.fileName)
    private var saved: Preferences
    private var timer: Task<Void, Never>?

    init() {
        preferences = Preferences.read(from: file)
        saved = preferences
    }

    /// Gives the window its size, and follows that from then on.
    func follow(_ window: AppWindow) {
        window.resize(width: preferences.width, height: preferences.height)
        window.onResize { [unowned self, unowned window] in
            let size = window.restingSize
            preferences.width = size.width
            preferences.height = size.height
        }
    }

    func save() {
        guard preferences != saved else { return }
        saved = preferences
        preferences.write(to: file)
    }

    private func saveSoon() {
        timer?.cancel()
        timer = Task {
            try? await Task.sleep(for: Self.delay)
            if !Task.isCancelled { save() }
        }
    }
}
