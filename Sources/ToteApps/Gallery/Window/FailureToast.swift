import ToteAppPlatform

/// Gathers the pictures that could not be added in one toast, whose button lists them.
@MainActor final class FailureToast {
    private static let buttonTitle = "Details"
    private static let longestMessage = 300
    private static let longestList = 30

    private let toasts: Toasts
    private let window: AppWindow
    private var failures: [String] = []

    init(toasts: Toasts, window: AppWindow) {
        self.toasts = toasts
        self.window = window
    }

    func add(_ failure: String) {
        // Once the toast has gone, the count starts anew.
        if !toasts.isShowing(button: Self.buttonTitle) { failures = [] }
        failures.append(failure)
        let message = failures.count == 1 ? failure : "\(failures.count) failed. \(failure)"
        let details = self.details
        let button: TitledAction = (Self.buttonTitle, { [window] in window.tell("Not Added", body: details) })
        toasts.show(String(message.prefix(Self.longestMessage)), button: button)
    }

    private var details: String {
        var lines = Array(failures.prefix(Self.longestList))
        let leftOut = failures.count - lines.count
        if leftOut > 0 { lines.append("…and \(leftOut) more") }
        return lines.joined(separator: "\n")
    }
}
