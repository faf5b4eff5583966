import Tote
import ToteAppPlatform

/// Tote under the name of dragon 1.2.0: that program's flags, messages and exit statuses.
struct DragonDialect: Dialect {
    private enum Flag {
        static let exit = Option("and-exit", short: "x", help: tr("Exit after the first drag or drop"))
        static let target = Option("target", short: "t", help: tr("Take drops and print them"))
        static let keep = Option("keep", short: "k", help: tr("With --target, keep files and links to drag out again"))
        static let thumbSize = Option(
            "thumb-size", short: "s", value: tr("PIXELS", context: "option value"),
            help: tr("The size of thumbnails (96)"))
        static let iconOnly = Option("icon-only", short: "i", help: tr("Show icons without names"))
        static let stdin = Option("stdin", short: "I", help: tr("Read names from standard input"))
        static let help = Option("help", help: tr("Show this help"))
        static let version = Option("version", help: tr("Show the version"))

        static let every = [
            exit, target, keep, ToteFlag.printPath, ToteFlag.all, ToteFlag.compact, iconOnly, ToteFlag.nameOnly,
            ToteFlag.fullPath, ToteFlag.onTop, stdin, thumbSize, ToteFlag.verbose, help, version,
        ]
    }

    /// Distributions rename it, since KDE has a Dragon too.
    static let names = ["dragon", "dragon-drop", "xdragon", "dragon-drag-and-drop"]
    private static let defaultThumbSize = 96
    private static let failureStatus: Int32 = 1
    private static let dash = UInt8(ascii: "-")

    let options: TerminalOptions
    private let arguments: Arguments
    /// The program's path, as it was called.
    private let program: String
    /// The last flag that says how to show a path.
    private let pathStyle: Option?
    private let currentFolder = FilePath(".")

    init(program: String, name: String, _ words: [[UInt8]]) throws {
        self.program = program
        arguments = try Self.read(words, program: program)
        pathStyle = arguments.entries.compactMap(\.option).last { $0 == ToteFlag.nameOnly || $0 == ToteFlag.fullPath }
        options = Self.makeOptions(from: arguments, name: name)
    }

    // MARK: The command line

    /// Dragon knows whole words only. It bundles no letters, has no "--", and goes on after an unknown option.
    private static func read(_ words: [[UInt8]], program: String) throws -> Arguments {
        var entries: [Arguments.Entry] = []
        var rest = words[...]
        while let word = rest.popFirst() {
            let text = String(decoding: word, as: UTF8.self)
            switch flag(spelled: text) {
            case Flag.help?:
                print(help(for: program))
                throw EarlyExit(status: 0)
            case Flag.version?:
                print("dragon 1.2.0\nThis is Tote \(Command.version), which stands in for it.")
                throw EarlyExit(status: 0)
            case Flag.thumbSize?:
                let size = try thumbSize(rest.popFirst(), after: text, program: program)
                entries.append(Arguments.Entry(Flag.thumbSize, value: size))
            case let flag?:
                entries.append(Arguments.Entry(flag))
            case nil where word.first == dash:
                Command.say("\(program): error: unknown option `\(text)'.")
            case nil:
                entries.append(Arguments.Entry(nil, value: word))
            }
        }
        return Arguments(entries)
    }

    private static func flag(spelled word: String) -> Option? {
        Flag.every.first { word == "--\($0.names[0])" || word == $0.short.map { "-\($0)" } }
    }

    private static func thumbSize(_ value: [UInt8]?, after flag: String, program: String) throws -> [UInt8] {
        let text = value.map { String(decoding: $0, as: UTF8.self) } ?? "(null)"
        if let value, atoi(text) > 0 { return value }
        Command.say("\(program): error: bad argument for \(flag) `\(text)'.")
        throw EarlyExit(status: failureStatus)
    }

    private static func help(for program: String) -> String {
        let summary = tr("dragon - drag and drop from the terminal. This is Tote, which stands in for it.")
        let usage = tr("Usage: {1} [OPTION] [FILENAME]", program)
        return [summary, usage, Option.table(of: Flag.every)].joined(separator: "\n")
    }

    private static func makeOptions(from arguments: Arguments, name: String) -> TerminalOptions {
        let has = arguments.has
        let size = arguments.texts(Flag.thumbSize).last.map { Int(atoi($0)) } ?? defaultThumbSize
        var options = TerminalOptions(
            title: "dragon", windowClass: name, iconSize: size.clamped(to: TerminalOptions.iconSizes))
        options.takesDrops = has(Flag.target)
        options.keepsDrops = has(Flag.keep)
        options.offersThings = !options.takesDrops || options.keepsDrops
        options.invitation = tr("Files, links or text")
        options.exitsAfterDrop = has(Flag.exit)
        if has(Flag.exit) { options.lastDrag = .first }
        if has(ToteFlag.all) { options.gathering = .byAnyRow }
        if has(ToteFlag.compact) { options.gathering = .byWholeWindow }
        options.showsNames = !has(Flag.iconOnly)
        options.staysOnTop = has(ToteFlag.onTop)
        return options
    }

    // MARK: Offering

    func readOfferings() throws -> [Offering] {
        // A target looks at no names.
        if options.takesDrops { return [] }
        var names = arguments.operands.filter { !$0.isEmpty }
        if arguments.has(Flag.stdin) {
            names += try StandardInput.allRecords(endingIn: options.separator).filter { $0.first != Self.dash }
        }
        guard !names.isEmpty else {
            print("Usage: \(program) [OPTIONS] FILENAME")
            throw EarlyExit(status: 0)
        }
        return try names.map(offering(named:))
    }

    /// Whatever starts like a URI is one, even if a file has that name.
    private func offering(named name: [UInt8]) throws -> Offering {
        let text = String(decoding: name, as: UTF8.self)
        let isURI = text.uriScheme != nil
        if isURI, !text.hasPrefix("file:") { return Offering(.link(text), label: text) }
        let file = isURI ? URL(address: text).flatMap(FilePath.init(argument:)) : FilePath(bytes: name)
        if let file, file.kind != nil { return Offering(.file(file), label: text) }
        let shown = file.map { label(of: $0, givenAs: text) } ?? text
        Command.say("The file `\(shown)' does not exist.")
        throw EarlyExit(status: Self.failureStatus)
    }

    func label(of file: FilePath, givenAs given: String) -> String {
        if pathStyle == ToteFlag.nameOnly { return file.name }
        guard pathStyle == nil, file.isInside(currentFolder) else { return file.text }
        return String(decoding: file.bytes.dropFirst(currentFolder.bytes.count + 1), as: UTF8.self)
    }

    func summary(of offerings: [Offering]) -> String { tr("{1} files", count: offerings.count) }

    // MARK: Receiving

    func accepts(_ provider: ItemProvider) -> Bool { DroppedItem.hasPlainForm(provider) }

    func load(_ provider: ItemProvider) async -> [DroppedItem] { [await DroppedItem(plainFormOf: provider)] }

    func record(of item: DroppedItem) -> [UInt8]? { item.line(asPath: arguments.has(ToteFlag.printPath)) }

    func report(_ event: TerminalEvent) {
        guard arguments.has(ToteFlag.verbose) else { return }
        switch event {
        case .dragBegan:
            break
        case .dragWasCancelled:
            Command.say("Selected drop action: invalid (0); Succeeded: 0")
        case .delivered(let offerings):
            let addresses = offerings.compactMap(\.address).joined(separator: " ")
            let isAll = options.gathering != .bySelection
            Command.say(isAll ? "Sending all as URI" : "Sending as URI: \(addresses)")
            Command.say("Selected drop action: COPY; Succeeded: 1")
        case .received(let items):
            let isText = items.allSatisfy { $0.text != nil }
            Command.say(isText ? "Received Text" : "Received URIs")
        }
    }
}
