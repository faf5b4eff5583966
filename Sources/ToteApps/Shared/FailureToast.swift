import ToteAppPlatform

/// Gathers the things that have failed in one toast, whose button lists them.
@MainActor final class FailureToast {
    private static let buttonTitle = tr("Details")
    private static let longestMessage = 300
    private static let longestList = 30
    /// Thousands may fail in a row, and are told of together.
    private static let delay = Duration.milliseconds(100)

    private let heading: String
    private let toasts: Toasts
    private let window: AppWindow
    /// Only the first few are kept.
    private var failures: [String] = []
    private var count = 0
    private var latest = ""
    private var isDue = false

    /// `heading` stands over the list.
    init(heading: String, toasts: Toasts, window: AppWindow) {
        self.heading = heading
        self.toasts = toasts
        self.window = window
    }

    func add(_ failure: String) {
        // Once the toast has gone, the count starts anew.
        if !isDue, !toasts.isShowing(button: Self.buttonTitle) {
            failures = []
            count = 0
        }
        count += 1
        latest = failure
        if failures.count < Self.longestList { failures.append(failure) }
        guard !isDue else { return }
        isDue = true
        Task {
            try? await Task.sleep(for: Self.delay)
            isDue = false
            show()
        }
    }

    private func show() {
        // Translators: {1} is a number of items, and {2} says why the latest one failed.
        let message = count == 1 ? latest : tr("{1} failed. {2}", count: count, latest)
        let details = self.details
        let button: TitledAction = (Self.buttonTitle, { [window, heading] in window.tell(heading, body: details) })
        toasts.show(String(message.prefix(Self.longestMessage)), button: button)
    }

    private var details: String {
        let leftOut = count - failures.count
        let ending = leftOut > 0 ? [tr("…and {1} more", count: leftOut)] : []
        return (failures + ending).joined(separator: "\n")
    }
}
