import ToteAppPlatform
import ToteGTK

/// `tote drag` and `tote drop`: one window that offers things, takes them, or both.
@MainActor final class TerminalCommand {
    private typealias Flag = TerminalOptions.Flag

    private let options: TerminalOptions
    private let window: AppWindow
    private var list: OfferingList?
    private var printer: DropPrinter?
    private var status: Int32 = 1
    private var isReadingNames = false

    static func run(_ name: String, _ words: [[UInt8]]) throws -> Int32 {
        let options = try TerminalOptions(command: name, words)
        if options[Flag.version] { return Command.run([Array("--version".utf8)]) }
        var offerings =
            try options.arguments.operands.map(Offering.init(argument:))
            + options.arguments.texts(Flag.text).map { Offering(.text($0), label: $0) }
        let isOffering = !offerings.isEmpty || options[Flag.stdin] || options[Flag.pipe]
        guard isOffering || options.isTarget else {
            throw Failure("nothing to drag: name a file, or see tote drag --help")
        }
        guard !isOffering || !options.isTarget || options[Flag.keep] else {
            throw Failure("a drop window offers things only with --keep")
        }
        try App.start(id: "org.tote.Drag", name: "Tote", adwaita: false)
        try options.saveFolder?.makeFolder()
        let piped = try options.arguments.texts(Flag.pipe).last.map(StandardInput.save)
        defer { piped?.parent.remove() }
        offerings += piped.map { [Offering(.piped($0), label: $0.name)] } ?? []
        let command = TerminalCommand(options, offerings: offerings)
        return withExtendedLifetime(command) { App.run() }
    }

    private init(_ options: TerminalOptions, offerings: [Offering]) {
        self.options = options
        window = AppWindow(title: options.isTarget ? "tote drop" : "tote drag", width: -1, height: -1, adwaita: false)
        var parts: [Widget] = []
        if options.isTarget {
            let printer = DropPrinter(options: options) { [unowned self] in didReceive($0) }
            window.view.addInteraction(DropInteraction(delegate: printer))
            parts.append(printer.zone.expanding(down: !options[Flag.keep]))
            self.printer = printer
        }
        if !options.isTarget || options[Flag.keep] {
            let list = OfferingList(options: options) { [unowned self] in didDeliver() }
            list.add(offerings)
            parts.append(list.widget)
            self.list = list
        }
        window.setContent(
            Box(down: true, parts).sized(
                options.width ?? (options[Flag.iconOnly] && !options.isTarget ? options.iconSize + 80 : 360),
                options.height ?? -1))
        window.setResizable(options[Flag.resizable])
        if options[Flag.onTop] { window.keepOnTop() }
        window.shortcut("Escape|q|<Control>q|<Control>w") { [unowned self] in App.quit(status: status) }
        window.onClose { [unowned self] in
            App.quit(status: status)
            return false
        }
        App.onTermination { [unowned self] in App.quit(status: status) }
        window.present()
        isReadingNames = options[Flag.stdin]
        if isReadingNames { Task { await readNames() } }
    }

    private func readNames() async {
        for await names in StandardInput.records(endingIn: options.separator) {
            list?.add(
                names.compactMap { name in
                    do { return try Offering(argument: name) } catch { Command.warn(error.localizedDescription) }
                    return nil
                })
        }
        isReadingNames = false
        guard list?.isEmpty == true, !options.isTarget else { return quitIfAllIsDelivered() }
        Command.warn("nothing to drag: standard input named no file")
        App.quit(status: Command.errorStatus)
    }

    private func didReceive(_ items: [DroppedItem]) {
        let arrived = items.filter { $0.error == nil }
        if !arrived.isEmpty { status = 0 }
        list?.add(arrived.compactMap(Offering.init))
        if options[Flag.exit], !options[Flag.keep] {
            App.quit(status: arrived.count == items.count ? status : Command.errorStatus)
        }
    }

    private func didDeliver() {
        status = 0
        if options[Flag.exit] { App.quit() } else { quitIfAllIsDelivered() }
    }

    private func quitIfAllIsDelivered() {
        if options[Flag.exitWhenAll], !isReadingNames, list?.isAllDelivered == true { App.quit() }
    }
}
