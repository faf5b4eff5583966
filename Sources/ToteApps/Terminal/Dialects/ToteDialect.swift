import Tote
import ToteAppPlatform

/// `tote drag` and `tote drop` under their own names. See docs/terminal.md.
struct ToteDialect: Dialect {
    private typealias Flag = ToteFlag

    private static let defaultIconSize = 48
    private static let nothingDeliveredStatus: Int32 = 1

    let options: TerminalOptions
    private let arguments: Arguments
    private let loader: DropLoader

    init(command: String, _ words: [[UInt8]]) throws {
        arguments = try Self.parse(words, command: command)
        options = try Self.makeOptions(from: arguments, command: command)
        loader = DropLoader(
            wantedTypes: arguments.texts(Flag.type), saveFolder: arguments.bytes(Flag.save).map(FilePath.init(bytes:)),
            printsLines: !arguments.has(Flag.json), keepsDrops: options.keepsDrops)
        try validate()
        if arguments.has(Flag.json) { Translation.keepErrorsInEnglish() }
        if arguments.has(Flag.version) {
            Command.printVersion()
            throw EarlyExit(status: 0)
        }
    }

    // MARK: The command line

    private static func parse(_ words: [[UInt8]], command: String) throws -> Arguments {
        let operands: String
        let summary: String
        if command == "drag" {
            operands = tr("[FILE…]")
            summary = tr("Offer files, links, text or piped bytes to drag into other apps.")
        } else {
            operands = ""
            summary = tr("Open a window and print what is dropped on it.")
        }
        let epilogue = tr(
            """
            Escape or q quits. \
            The exit status is 0 if anything was delivered, 1 if nothing was, and 2 after an error.
            """)
        return try Arguments(
            words, command: "tote \(command)", operands: operands, summary: summary, epilogue: epilogue,
            options: Flag.every)
    }

    private static func makeOptions(from arguments: Arguments, command: String) throws -> TerminalOptions {
        let has = arguments.has
        let takesDrops = command == "drop" || has(Flag.target)
        let iconSize = try arguments.number(Flag.iconSize, in: TerminalOptions.iconSizes) ?? defaultIconSize
        var options = TerminalOptions(
            title: takesDrops ? "tote drop" : "tote drag", windowClass: "org.tote.Drag", iconSize: iconSize)
        options.takesDrops = takesDrops
        options.keepsDrops = has(Flag.keep)
        let hasThingsToDrag = command == "drag" && namesOfferings(arguments)
        options.offersThings = !takesDrops || options.keepsDrops || hasThingsToDrag
        options.streamsNames = has(Flag.stdin)
        if has(Flag.null) { options.separator = 0 }
        let types = arguments.texts(Flag.type)
        options.invitation =
            types.isEmpty ? tr("Files, pictures, links, text or colours") : types.joined(separator: ", ")

        // With --keep, the delivery that ends the command is the drag out again.
        options.exitsAfterDrop = has(Flag.exit) && !options.keepsDrops
        if has(Flag.exitWhenAll) { options.lastDrag = .lastUndelivered }
        if has(Flag.exit) { options.lastDrag = .firstDelivered }

        if has(Flag.all) { options.gathering = .byAnyRow }
        if has(Flag.compact) { options.gathering = .byWholeWindow }
        options.showsNames = !has(Flag.iconOnly)
        options.showsThumbnails = !has(Flag.noThumbnails)
        options.opensOnClick = !has(Flag.noClick)
        options.width = try arguments.number(Flag.width, in: TerminalOptions.windowSides)
        options.height = try arguments.number(Flag.height, in: TerminalOptions.windowSides)
        options.isResizable = has(Flag.resizable)
        options.staysOnTop = has(Flag.onTop)
        return options
    }

    /// File managers pass an empty word for an empty selection.
    private static func names(in arguments: Arguments) -> [[UInt8]] { arguments.operands.filter { !$0.isEmpty } }

    private static func namesOfferings(_ arguments: Arguments) -> Bool {
        !names(in: arguments).isEmpty || [Flag.text, Flag.stdin, Flag.pipe].contains(where: arguments.has)
    }

    private func validate() throws {
        if arguments.has(Flag.stdin), arguments.has(Flag.pipe) {
            throw Failure(tr(error: "--stdin and --pipe both need standard input"))
        }
        let hasDropOptions = [Flag.json, Flag.save, Flag.type].contains(where: arguments.has)
        if hasDropOptions, !options.takesDrops, !options.keepsDrops {
            throw Failure(tr(error: "--json, --save and --type are for drops: use tote drop, or add --target"))
        }
        for type in loader.wantedTypes {
            let isMIMEType = type.contains("/")
            let isIdentifier = type.contains(".")
            guard isMIMEType || isIdentifier else {
                throw Failure(
                    tr(
                        error: """
                            --type needs a MIME type such as image/png or an identifier such as public.image, not “{1}”
                            """, type))
            }
        }
    }

    // MARK: Offering

    func readOfferings() throws -> [Offering] {
        let named = try Self.names(in: arguments).map(Offering.init(argument:))
        let texts = arguments.texts(Flag.text).map { Offering(.text($0), label: $0) }
        let hasOfferings = Self.namesOfferings(arguments)
        if !hasOfferings, !options.takesDrops {
            throw Failure(tr(error: "nothing to drag: name a file, or see tote drag --help"))
        }
        if hasOfferings, !options.offersThings {
            throw Failure(tr(error: "a drop window offers things only with --keep"))
        }
        return named + texts
    }

    func prepare() throws -> [Offering] {
        try loader.saveFolder?.makeFolder()
        guard let name = arguments.texts(Flag.pipe).last else { return [] }
        let piped = try StandardInput.save(as: name)
        return [Offering(.piped(piped), label: piped.name)]
    }

    func offering(forStreamed name: [UInt8]) -> Offering? {
        do {
            return try Offering(argument: name)
        } catch {
            Command.warn(error.localizedDescription)
            return nil
        }
    }

    func label(of file: FilePath, givenAs given: String) -> String {
        if arguments.has(Flag.fullPath) { return file.text }
        if arguments.has(Flag.nameOnly) || arguments.has(Flag.basename) { return file.name }
        return given
    }

    func summary(of offerings: [Offering]) -> String {
        if offerings.count == 1 { return offerings[0].label(in: self) }
        let areAllFiles = offerings.allSatisfy { $0.file != nil }
        if areAllFiles { return tr("{1} file", plural: "{1} files", count: offerings.count) }
        return tr("{1} item", plural: "{1} items", count: offerings.count)
    }

    // MARK: Receiving

    func accepts(_ provider: ItemProvider) -> Bool { loader.accepts(provider) }

    func load(_ provider: ItemProvider) async -> [DroppedItem] { await loader.loadAll(in: provider) }

    func record(of item: DroppedItem) -> [UInt8]? {
        if arguments.has(Flag.json) { return item.json }
        return item.error == nil ? item.line(asPath: arguments.has(Flag.printPath)) : nil
    }

    // MARK: Telling

    func report(_ event: TerminalEvent) {
        guard arguments.has(Flag.verbose) else { return }
        switch event {
        case .dragBegan(let offerings):
            Command.warn(tr("dragging {1} item", plural: "dragging {1} items", count: offerings.count))
        case .dragWasCancelled:
            // Translators: What --verbose says of a drag.
            Command.warn(tr("cancelled"))
        case .delivered(let offerings):
            for offering in offerings { Command.warn(tr("delivered {1}", offering.label)) }
        case .received(let items):
            let types = items.flatMap(\.types).joined(separator: " ")
            Command.warn(tr("received {1} item: {2}", plural: "received {1} items: {2}", count: items.count, types))
        }
    }

    func status(after outcome: TerminalOutcome) -> Int32 {
        switch outcome {
        case .delivered: 0
        case .nothingDelivered: Self.nothingDeliveredStatus
        case .itemFailed, .nothingToOffer: Command.errorStatus
        }
    }
}
