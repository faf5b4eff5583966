import ToteAppPlatform

/// Shows how far a slow drop has come, with a button to stop it.
@MainActor final class IntakeBar {
    /// A quick drop is over before the bar comes, and a large one does not redraw it for every item.
    private static let interval = Duration.milliseconds(250)

    let widget: Widget
    /// Whether the window waits for the drop in order to close.
    var isClosing = false { didSet { update() } }
    private let intake: ShelfIntake
    private let words = Text().leading().shortened().styled("caption")
    private let progress = ProgressBar()
    private var isUpdateDue = false

    init(for intake: ShelfIntake) {
        self.intake = intake
        let stop = Button(tr("Stop"), action: intake.stop).aligned(.end, .center).leavingFocus()
        let meter = Box.column(spacing: 4, words, progress).aligned(.fill, .center).expanding(down: false)
        widget = Box.row(spacing: 12, meter, stop).padded(12, 6)
        widget.isVisible = false
    }

    func follow() {
        guard intake.isBusy else { return update() }
        guard !isUpdateDue else { return }
        isUpdateDue = true
        Task {
            try? await Task.sleep(for: Self.interval)
            isUpdateDue = false
            update()
        }
    }

    private func update() {
        widget.isVisible = intake.isBusy
        let closing = tr("Closing once all have arrived: {2} of {1}", count: intake.total, intake.settledCount)
        words.text = isClosing ? closing : tr("Received {2} of {1}", count: intake.total, intake.settledCount)
        progress.show(Double(intake.settledCount) / Double(max(intake.total, 1)))
    }
}
