import Tote
import ToteAppPlatform

/// Tote under the name of ripdrag 0.4.11: that program's flags, messages and exit statuses.
struct RipdragDialect: Dialect {
    private enum Flag {
        static let verbose = Option("verbose", short: "v", help: tr("Has no effect"))
        static let target = Option("target", short: "t", help: tr("Take drops and print them"))
        static let keep = Option(
            "keep", short: "k", help: tr("With --target, keep what is dropped to drag it out again"))
        static let exit = Option("and-exit", short: "x", help: tr("Exit after the first drag or drop"))
        static let iconsOnly = Option("icons-only", short: "i", help: tr("Show icons without names"))
        static let iconSize = Option(
            "icon-size", short: "s", value: tr("SIZE", context: "option value"), help: tr("The size of icons (32)"))
        static let width = Option(
            "content-width", short: "W", value: tr("WIDTH", context: "option value"),
            help: tr("The window's width (360)"))
        static let height = Option(
            "content-height", short: "H", value: tr("HEIGHT", context: "option value"),
            help: tr("The window's height (360)"))
        static let stdin = Option("from-stdin", short: "I", help: tr("Read paths from standard input, as they come"))
        static let all = Option("all", short: "a", help: tr("Show a button that drags all the items"))
        static let basename = Option("basename", short: "b", help: tr("Show each file's name without its folder"))

        static let every = [
            verbose, target, keep, ToteFlag.resizable, exit, iconsOnly, ToteFlag.noThumbnails, iconSize, width, height,
            stdin, all, ToteFlag.compact, ToteFlag.noClick, basename, ToteFlag.version,
        ]
    }

    static let name = "ripdrag"
    private static let defaultIconSize = 32
    private static let defaultSide = 360
    private static let missingFileStatus: Int32 = 1

    let options: TerminalOptions
    private let arguments: Arguments
    private let currentFolder = FilePath(".")

    init(_ words: [[UInt8]]) throws {
        let summary = tr(
            "Drag and drop from the terminal. This is Tote {1}, which stands in for ripdrag.", Command.version)
        arguments = try Arguments(
            words, command: Self.name, operands: tr("[PATH…]"), summary: summary, options: Flag.every)
        if arguments.has(ToteFlag.version) {
            print("ripdrag 0.4.11")
            throw EarlyExit(status: 0)
        }
        if arguments.has(Flag.keep), !arguments.has(Flag.target) { throw Failure(tr(error: "--keep needs --target")) }
        options = try Self.makeOptions(from: arguments)
    }

    private static func makeOptions(from arguments: Arguments) throws -> TerminalOptions {
        /// Ripdrag takes any number, however little sense it makes.
        func size(_ flag: Option, in range: ClosedRange<Int>) throws -> Int? {
            try arguments.number(flag, in: Int(Int32.min)...Int(Int32.max))?.clamped(to: range)
        }

        let has = arguments.has
        let iconSize = try size(Flag.iconSize, in: TerminalOptions.iconSizes) ?? defaultIconSize
        var options = TerminalOptions(title: name, windowClass: name, iconSize: iconSize)
        options.applicationID = "it.catboy.ripdrag"
        options.takesDrops = has(Flag.target)
        options.keepsDrops = has(Flag.keep)
        options.streamsNames = has(Flag.stdin)
        let hasPaths = !arguments.operands.isEmpty || options.streamsNames
        options.offersThings = !options.takesDrops || options.keepsDrops || hasPaths
        options.invitation = tr("Files or links")
        options.exitsAfterDrop = has(Flag.exit) && !options.keepsDrops
        if has(Flag.exit) { options.lastDrag = .first }
        if has(Flag.all) { options.gathering = .byButton }
        if has(ToteFlag.compact) { options.gathering = .byWholeWindow }
        options.showsNames = !has(Flag.iconsOnly)
        options.showsThumbnails = !has(ToteFlag.noThumbnails)
        options.opensOnClick = !has(ToteFlag.noClick)
        options.width = try size(Flag.width, in: TerminalOptions.windowSides) ?? defaultSide
        options.height = try size(Flag.height, in: TerminalOptions.windowSides) ?? defaultSide
        options.isResizable = has(ToteFlag.resizable)
        return options
    }

    // MARK: Offering

    func readOfferings() throws -> [Offering] {
        try arguments.operands.map { path in
            if path.isEmpty { throw Failure(tr(error: "a path can't be empty")) }
            if let offering = offering(at: path) { return offering }
            Command.say("\(String(decoding: path, as: UTF8.self)): No such file or directory")
            throw EarlyExit(status: Self.missingFileStatus)
        }
    }

    func offering(forStreamed name: [UInt8]) -> Offering? {
        if let offering = offering(at: name) { return offering }
        // Ripdrag says this on standard output.
        try? StandardOutput.write(FilePath(bytes: name).bytes + " does not exist!".utf8, endingIn: options.separator)
        return nil
    }

    private func offering(at path: [UInt8]) -> Offering? {
        let file = FilePath(bytes: path)
        return file.kind == nil ? nil : Offering(.file(file), label: file.text)
    }

    func label(of file: FilePath, givenAs given: String) -> String {
        let showsOnlyName = arguments.has(Flag.basename) || file.parent == currentFolder
        return showsOnlyName ? file.name : file.text
    }

    func summary(of offerings: [Offering]) -> String { tr("{1} elements", count: offerings.count) }

    // MARK: Receiving

    func accepts(_ provider: ItemProvider) -> Bool { DroppedItem.hasPlainForm(provider) }

    /// Of a text, only the lines that are URIs count.
    func load(_ provider: ItemProvider) async -> [DroppedItem] {
        let item = await DroppedItem(plainFormOf: provider)
        guard let text = item.text else { return [item] }
        let addresses = text.split(whereSeparator: \.isNewline).map(String.init).filter { $0.uriScheme != nil }
        return addresses.map(DroppedItem.init(address:))
    }

    func record(of item: DroppedItem) -> [UInt8]? { item.line(asPath: true) }
}
