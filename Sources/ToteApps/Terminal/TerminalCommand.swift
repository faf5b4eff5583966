import ToteAppPlatform
import ToteGTK

/// `tote drag` and `tote drop`, under any name: one window that offers things, takes them, or both.
@MainActor final class TerminalCommand {
    private static let widths = 360...900

    private let dialect: any Dialect
    private let window: AppWindow
    private var list: OfferingList?
    private var printer: DropPrinter?
    private var outcome = TerminalOutcome.nothingDelivered
    private var isReadingNames = false

    static func run(_ dialect: any Dialect) throws -> Int32 {
        var offerings = try dialect.readOfferings()
        let options = dialect.options
        try App.start(id: options.windowClass, idOnWayland: options.applicationID, name: "Tote", adwaita: false)
        offerings += try dialect.prepare()
        defer { Offering.discardPipedFiles(of: offerings) }
        return App.run(TerminalCommand(dialect, offerings: offerings))
    }

    private init(_ dialect: any Dialect, offerings: [Offering]) {
        self.dialect = dialect
        window = AppWindow(title: dialect.options.title, adwaita: false)
        var parts: [Widget] = []
        if options.takesDrops { parts.append(makeDropZone()) }
        if options.offersThings { parts.append(makeList(of: offerings)) }
        window.setContent(Box.column(parts).sized(width: contentWidth, height: options.height))
        window.setResizable(options.isResizable)
        if options.staysOnTop { window.keepOnTop() }
        connectQuitting()
        window.present()
        if options.streamsNames {
            isReadingNames = true
            Task { await readNames() }
        }
    }

    private var options: TerminalOptions { dialect.options }

    private var contentWidth: Int {
        if let width = options.width { return width }
        let showsOnlyIcons = !options.showsNames && !options.takesDrops
        if showsOnlyIcons { return options.iconSize + 80 }
        return (list?.fittingWidth ?? 0).clamped(to: Self.widths)
    }

    private func makeDropZone() -> Widget {
        let printer = DropPrinter(dialect: dialect) { [unowned self] items in didReceive(items) }
        self.printer = printer
        window.view.addInteraction(DropInteraction(delegate: printer))
        return printer.zone.expanding(down: !options.offersThings)
    }

    private func makeList(of offerings: [Offering]) -> Widget {
        let list = OfferingList(dialect: dialect)
        list.onDelivery = { [unowned self] in didDeliver() }
        list.onCancel = { [unowned self] in
            if options.lastDrag == .first { quit() }
        }
        self.list = list
        list.add(offerings)
        return list.widget
    }

    private func connectQuitting() {
        window.shortcut("Escape|q|<Shift>q|<Control>q|<Control>w") { [unowned self] in quit() }
        window.onClose { [unowned self] in
            quit()
            return false
        }
        App.onTermination { [unowned self] in quit() }
    }

    private func quit() { App.quit(status: dialect.status(after: outcome)) }

    private func readNames() async {
        guard let list else { return }
        for await names in StandardInput.records(endingIn: options.separator) {
            list.add(names.compactMap(dialect.offering(forStreamed:)))
        }
        isReadingNames = false
        let status = dialect.status(after: .nothingToOffer)
        let isError = list.isEmpty && !options.takesDrops && status != 0
        if isError {
            Command.warn(tr("nothing to drag: standard input named no file"))
            App.quit(status: status)
        } else {
            quitIfAllIsDelivered()
        }
    }

    private func didReceive(_ items: [DroppedItem]) {
        guard !items.isEmpty else { return }
        let arrived = items.filter { $0.error == nil }
        if !arrived.isEmpty { outcome = .delivered }
        if options.keepsDrops { list?.add(arrived.compactMap(Offering.init)) }
        guard options.exitsAfterDrop else { return }
        if arrived.count < items.count { outcome = .itemFailed }
        quit()
    }

    private func didDeliver() {
        outcome = .delivered
        switch options.lastDrag {
        case .none: break
        case .first, .firstDelivered: quit()
        case .lastUndelivered: quitIfAllIsDelivered()
        }
    }

    private func quitIfAllIsDelivered() {
        guard options.lastDrag == .lastUndelivered, !isReadingNames, let list else { return }
        if list.isAllDelivered { quit() }
    }
}
