import ToteAppPlatform
import ToteGTK

/// `tote drag` and `tote drop`: one window that offers things, takes them, or both.
@MainActor final class TerminalCommand {
    private typealias Flag = TerminalOptions.Flag

    private static let defaultWidth = 360
    private static let nothingDeliveredStatus: Int32 = 1

    private let options: TerminalOptions
    private let window: AppWindow
    private var list: OfferingList?
    private var printer: DropPrinter?
    private var status = nothingDeliveredStatus
    private var isReadingNames = false

    static func run(_ name: String, _ words: [[UInt8]]) throws -> Int32 {
        let options = try TerminalOptions(command: name, words)
        if options[Flag.version] {
            Command.printVersion()
            return 0
        }
        var offerings = try options.arguments.operands.map(Offering.init(argument:))
        offerings += options.arguments.texts(Flag.text).map { Offering(.text($0), label: $0) }
        let hasOfferings = !offerings.isEmpty || options[Flag.stdin] || options[Flag.pipe]
        if !hasOfferings, !options.isTarget {
            throw Failure("nothing to drag: name a file, or see tote drag --help")
        }
        if hasOfferings, !options.isSource {
            throw Failure("a drop window offers things only with --keep")
        }

        try App.start(id: "org.tote.Drag", name: "Tote", adwaita: false)
        try options.saveFolder?.makeFolder()
        let piped = try savePipedInput(options)
        defer { piped?.parent.remove() }
        if let piped { offerings.append(Offering(.piped(piped), label: piped.name)) }
        let command = TerminalCommand(options, offerings: offerings)
        return App.run(command)
    }

    private static func savePipedInput(_ options: TerminalOptions) throws -> FilePath? {
        guard let name = options.arguments.texts(Flag.pipe).last else { return nil }
        return try StandardInput.save(as: name)
    }

    private init(_ options: TerminalOptions, offerings: [Offering]) {
        self.options = options
        window = AppWindow(title: options.isTarget ? "tote drop" : "tote drag", adwaita: false)
        var parts: [Widget] = []
        if options.isTarget { parts.append(makeDropZone()) }
        if options.isSource { parts.append(makeList(of: offerings)) }
        window.setContent(Box.column(parts).sized(width: contentWidth, height: options.height))
        window.setResizable(options[Flag.resizable])
        if options[Flag.onTop] { window.keepOnTop() }
        connectQuitting()
        window.present()
        if options[Flag.stdin] {
            isReadingNames = true
            Task { await readNames() }
        }
    }

    private var contentWidth: Int {
        if let width = options.width { return width }
        let showsOnlyIcons = options[Flag.iconOnly] && !options.isTarget
        return showsOnlyIcons ? options.iconSize + 80 : Self.defaultWidth
    }

    private func makeDropZone() -> Widget {
        let printer = DropPrinter(options: options) { [unowned self] items in didReceive(items) }
        self.printer = printer
        window.view.addInteraction(DropInteraction(delegate: printer))
        return printer.zone.expanding(down: !options[Flag.keep])
    }

    private func makeList(of offerings: [Offering]) -> Widget {
        let list = OfferingList(options: options) { [unowned self] in didDeliver() }
        self.list = list
        list.add(offerings)
        return list.widget
    }

    private func connectQuitting() {
        let quit = { [unowned self] in App.quit(status: status) }
        window.shortcut("Escape|q|<Control>q|<Control>w", quit)
        window.onClose {
            quit()
            return false
        }
        App.onTermination(quit)
    }

    private func readNames() async {
        guard let list else { return }
        for await names in StandardInput.records(endingIn: options.separator) {
            list.add(names.compactMap(offering))
        }
        isReadingNames = false
        if list.isEmpty, !options.isTarget {
            Command.warn("nothing to drag: standard input named no file")
            App.quit(status: Command.errorStatus)
        } else {
            quitIfAllIsDelivered()
        }
    }

    /// One bad name on standard input does not stop the others.
    private func offering(named name: [UInt8]) -> Offering? {
        do {
            return try Offering(argument: name)
        } catch {
            Command.warn(error.localizedDescription)
            return nil
        }
    }

    private func didReceive(_ items: [DroppedItem]) {
        let arrived = items.filter { $0.error == nil }
        if !arrived.isEmpty { status = 0 }
        list?.add(arrived.compactMap(Offering.init))
        // With --keep, the delivery that ends the command is the drag out again.
        if options[Flag.exit], !options[Flag.keep] {
            let hasFailures = arrived.count < items.count
            App.quit(status: hasFailures ? Command.errorStatus : status)
        }
    }

    private func didDeliver() {
        status = 0
        if options[Flag.exit] {
            App.quit()
        } else {
            quitIfAllIsDelivered()
        }
    }

    private func quitIfAllIsDelivered() {
        guard options[Flag.exitWhenAll], !isReadingNames, let list else { return }
        if list.isAllDelivered { App.quit() }
    }
}
