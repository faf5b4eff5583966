import ToteAppPlatform
import ToteGTK

/// Takes drops anywhere on the window, and prints them in the order that they came.
final class DropPrinter: DropInteractionDelegate {
    private static let css = """
        .zone { border: 2px dashed alpha(currentColor, 0.22); border-radius: 12px; transition: all 150ms; }
        .zone.targeted { border-color: @theme_selected_bg_color; background: alpha(@theme_selected_bg_color, 0.12); }
        """
    /// A lower window has no room for the icon.
    private static let roomyHeight = 200

    let zone: Widget
    private let dialect: any Dialect
    private let didReceive: ([DroppedItem]) -> Void
    private let note = Text().styled("dim-label").shortened()

    init(dialect: any Dialect, didReceive: @escaping ([DroppedItem]) -> Void) {
        self.dialect = dialect
        self.didReceive = didReceive
        App.addStyle(Self.css)

        let options = dialect.options
        let isLow = if let height = options.height { height < Self.roomyHeight } else { false }
        let isSmall = isLow || options.offersThings
        let icon = Icon("document-save-symbolic", size: 48).styled("dim-label")
        icon.isVisible = !isSmall
        note.text = options.invitation
        let words = Box.column(spacing: 6, icon, Text(tr("Drop Here")).styled("title-3"), note)
        words.expanding().aligned(.center, .center).padded(12, isSmall ? 10 : 44)
        zone = Box.column(words).styled("zone").padded(12, 12)
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.localDragSession == nil
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let accepts = session.items.contains { dialect.accepts($0.itemProvider) }
        zone.styled("targeted", if: accepts)
        return DropProposal(operation: accepts ? .copy : .forbidden)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        zone.styled("targeted", if: false)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        zone.styled("targeted", if: false)
        let providers = session.items.map(\.itemProvider).filter(dialect.accepts)
        // All the loads go out at once, and each item is printed when those before it have been.
        let loads = providers.map { provider in
            Task.immediate { @MainActor in await self.dialect.load(provider) }
        }
        var items: [DroppedItem] = []
        for load in loads {
            for item in await load.value {
                print(item)
                items.append(item)
            }
        }
        summarize(items)
        report(items, after: session)
    }

    private func summarize(_ items: [DroppedItem]) {
        let failures = items.count { $0.error != nil }
        if failures == 0 {
            note.text = tr("Received {1} item", plural: "Received {1} items", count: items.count)
        } else {
            note.text = tr("{1} item failed", plural: "{1} items failed", count: failures)
        }
        dialect.report(.received(items))
    }

    /// The source hears that the drop is finished only after `performDrop` returns, so an exit must wait for that.
    private func report(_ items: [DroppedItem], after session: any DropSession) {
        Task {
            while !session.progress.isFinished, !session.progress.isCancelled {
                try? await Task.sleep(for: .milliseconds(2))
            }
            DispatchQueue.main.async { self.didReceive(items) }
        }
    }

    private func print(_ item: DroppedItem) {
        guard let record = dialect.record(of: item) else {
            return Command.warn("\(item.name ?? tr("item")): \(item.error ?? "")")
        }
        do {
            try StandardOutput.write(record, endingIn: dialect.options.separator)
        } catch {
            Command.warn(error.localizedDescription)
            App.quit(status: Command.errorStatus)
        }
    }
}
