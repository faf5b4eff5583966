import ToteAppPlatform
import ToteGTK

/// Takes drops anywhere on the window, and prints them in the order that they came.
final class DropPrinter: DropInteractionDelegate {
    private typealias Flag = TerminalOptions.Flag

    let zone: Widget
    private let options: TerminalOptions
    private let didReceive: ([DroppedItem]) -> Void
    private let note = Text("Files, pictures, links, text or colours").styled("dim-label").shortened()

    init(options: TerminalOptions, didReceive: @escaping ([DroppedItem]) -> Void) {
        (self.options, self.didReceive) = (options, didReceive)
        App.addStyle(
            """
            .zone { border: 2px dashed alpha(currentColor, 0.22); border-radius: 12px; transition: all 150ms; }
            .zone.targeted { border-color: @theme_selected_bg_color; background: alpha(@theme_selected_bg_color, 0.12); }
            """)
        let isSmall = options[Flag.keep] || options.height.map { $0 < 200 } == true
        let icon = Icon("document-save-symbolic", size: 48).styled("dim-label")
        icon.isVisible = !isSmall
        if options[Flag.type] { note.text = options.arguments.texts(Flag.type).joined(separator: ", ") }
        let words = Box.column(spacing: 6, icon, Text("Drop Here").styled("title-3"), note).expanding().aligned(
            .center, .center
        ).padded(12, isSmall ? 10 : 44)
        zone = Box.column(words).styled("zone").padded(12, 12)
    }

    func dropInteraction(_ interaction: DropInteraction, canHandle session: any DropSession) -> Bool {
        session.localDragSession == nil
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidUpdate session: any DropSession) -> DropProposal {
        let accepts = session.items.contains { options.accepts($0.itemProvider) }
        zone.styled("targeted", if: accepts)
        return DropProposal(operation: accepts ? .copy : .forbidden)
    }

    func dropInteraction(_ interaction: DropInteraction, sessionDidExit session: any DropSession) {
        zone.styled("targeted", if: false)
    }

    func dropInteraction(_ interaction: DropInteraction, performDrop session: any DropSession) async {
        zone.styled("targeted", if: false)
        let loads = session.items.map(\.itemProvider).filter(options.accepts).map { [options] provider in
            Task.immediate { @MainActor in
                let isNameless = !options[Flag.json] && !provider.hasItem(conformingTo: .url)
                var item = await DroppedItem(
                    loading: provider, saveIn: options.saveFolder, needsFile: isNameless || options[Flag.keep])
                if item.error == nil, !options[Flag.json], item.line(asPath: false) == nil {
                    item.error = "nothing to print for \(item.types.joined(separator: ", ")); try --json"
                }
                return item
            }
        }
        var items: [DroppedItem] = []
        for load in loads {
            items.append(await load.value)
            items.last.map(print)
        }
        let failures = items.count { $0.error != nil }
        note.text = failures == 0 ? "Received \(counted(items.count, "item"))" : "\(counted(failures, "item")) failed"
        if options[Flag.verbose] {
            Command.warn("received \(counted(items.count, "item")): \(items.flatMap(\.types).joined(separator: " "))")
        }
        // The source hears that the drop is finished only after this returns, so an exit must wait for that.
        Task { [items] in
            while !session.progress.isFinished, !session.progress.isCancelled {
                try? await Task.sleep(for: .milliseconds(2))
            }
            DispatchQueue.main.async { self.didReceive(items) }
        }
    }

    private func print(_ item: DroppedItem) {
        if options[Flag.json] { return write(Array(((try? TerminalText.json(item)) ?? "{}").utf8)) }
        guard item.error == nil, let line = item.line(asPath: options[Flag.printPath]) else {
            return Command.warn("\(item.name ?? "item"): \(item.error ?? "")")
        }
        write(
            isatty(STDOUT_FILENO) == 0
                ? line : Array(TerminalText.escaped(String(decoding: line, as: UTF8.self), keepingLayout: true).utf8))
    }

    private func write(_ record: [UInt8]) {
        do {
            try FileHandle.standardOutput.write(contentsOf: record + [options.separator])
        } catch {
            Command.warn("cannot write to standard output")
            App.quit(status: Command.errorStatus)
        }
    }
}
