import ToteAppPlatform
import ToteGTK

/// Takes drops anywhere on the window, and prints them in the order that they came.
final class DropPrinter: DropInteractionDelegate {
    private typealias Flag = TerminalOptions.Flag

    private static let css = """
        .zone { border: 2px dashed alpha(currentColor, 0.22); border-radius: 12px; transition: all 150ms; }
        .zone.targeted { border-color: @theme_selected_bg_color; background: alpha(@theme_selected_bg_color, 0.12); }
        """
    /// A lower window has no room for the icon.
    private static let roomyHeight = 200

    let zone: Widget
    private let options: TerminalOptions
    private let didReceive: ([DroppedItem]) -> Void
    private let note = Text("Files, pictures, links, text or colours").styled("dim-label").shortened()

    init(options: TerminalOptions, didReceive: @escaping ([DroppedItem]) -> Void) {
        self.options = options
        self.didReceive = didReceive
        App.addStyle(Self.css)

        let isLow = if let height = options.height { height < Self.roomyHeight } else { false }
        let isSmall = isLow || options[Flag.keep]
        let icon = Icon("document-save-symbolic", size: 48).styled("dim-label")
        icon.isVisible = !isSmall
        if options[Flag.type] { note.text = options.arguments.texts(Flag.type).joined(separator: ", ") }
        let words = Box.column(spacing: 6, icon, Text("Drop Here").styled("title-3"), note)
        words.expanding().aligned(.center, .center).padded(12, isSmall ? 10 : 44)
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
        let providers = session.items.map(\.itemProvider).filter(options.accepts)
        // All the loads go out at once, and each item is printed when those before it have been.
        let loads = providers.map { provider in
            Task.immediate { @MainActor in await self.loadAll(in: provider) }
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

    private func loadAll(in provider: ItemProvider) async -> [DroppedItem] {
        do {
            guard let entries = try await ArchiveEntries(in: provider) else { return [await load(provider)] }
            defer { entries.discard() }
            let wanted = entries.providers.filter(options.accepts)
            guard !wanted.isEmpty else { throw Failure("no entry is of a type that --type names") }
            var items: [DroppedItem] = []
            for entry in wanted { items.append(await load(entry, isFile: true)) }
            return items
        } catch {
            return [DroppedItem(types: provider.registeredTypeIdentifiers, error: error.localizedDescription)]
        }
    }

    private func load(_ provider: ItemProvider, isFile: Bool = false) async -> DroppedItem {
        let printsLine = !options[Flag.json]
        // A line can stand for content only by an address, so content without one gets a file.
        let lacksAddress = printsLine && !provider.hasItem(conformingTo: .url)
        let needsFile = isFile || lacksAddress || options[Flag.keep]
        var item = await DroppedItem(loading: provider, saveIn: options.saveFolder, needsFile: needsFile)
        guard item.error == nil, item.line(asPath: false) == nil else { return item }
        let types = item.types.joined(separator: ", ")
        if printsLine {
            item.error = "nothing to print for \(types); try --json"
        } else if options.saveFolder != nil {
            item.error = "nothing to save for \(types)"
        }
        return item
    }

    private func summarize(_ items: [DroppedItem]) {
        let failures = items.count { $0.error != nil }
        if failures == 0 {
            note.text = "Received \(counted(items.count, "item"))"
        } else {
            note.text = "\(counted(failures, "item")) failed"
        }
        if options[Flag.verbose] {
            let types = items.flatMap(\.types).joined(separator: " ")
            Command.warn("received \(counted(items.count, "item")): \(types)")
        }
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
        if options[Flag.json] {
            let json = (try? TerminalText.json(item)) ?? "{}"
            write(Array(json.utf8))
        } else if item.error == nil, let line = item.line(asPath: options[Flag.printPath]) {
            write(safeForOutput(line))
        } else {
            Command.warn("\(item.name ?? "item"): \(item.error ?? "")")
        }
    }

    /// A pipe gets the bytes as they are, but a terminal would obey the control characters among them.
    private func safeForOutput(_ line: [UInt8]) -> [UInt8] {
        let isTerminal = isatty(STDOUT_FILENO) != 0
        guard isTerminal else { return line }
        let text = String(decoding: line, as: UTF8.self)
        return Array(TerminalText.escapedLines(text).utf8)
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
