import ToteAppPlatform

/// Shows how far the pictures on their way have come, and lets the user stop them.
@MainActor final class ImportBar {
    /// Most drops are over before then, and the bar would only flash.
    private static let delay = Duration.milliseconds(600)

    let widget = Revealer(.slidingUp)
    private let label = Text().leading().shortened().styled("numeric")
    private let progress = ProgressBar().expanding(down: false).aligned(.fill, .center).describe(tr("Adding Pictures"))
    private let row: Widget
    private var appearing: Task<Void, Never>?

    init(onCancel: @escaping () -> Void) {
        let cancel = Button(tr("Cancel"), action: onCancel).leavingFocus()
        row = Box.row(spacing: 12, label, progress, cancel).styled("bar")
    }

    func show(_ imports: [PictureImport]) {
        guard !imports.isEmpty else {
            appearing?.cancel()
            appearing = nil
            widget.show(nil)
            return
        }
        let total = imports.reduce(0) { $0 + $1.total }
        let settled = imports.reduce(0) { $0 + $1.settledCount }
        let added = tr("Added {2} of {1} picture", plural: "Added {2} of {1} pictures", count: total, settled)
        label.text = total > 1 ? added : tr("Adding…")
        progress.show(Double(settled) / Double(max(total, 1)))
        guard appearing == nil else { return }
        appearing = Task {
            try? await Task.sleep(for: Self.delay)
            if !Task.isCancelled { widget.show(row) }
        }
    }
}
