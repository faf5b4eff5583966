import Foundation
import ToteAppPlatform

/// `tote shelf` and its actions. See docs/shelf.md.
@MainActor struct ShelfCommand {
    enum Flag {
        static let auto = Option("auto", help: tr("Stay hidden, and come to the screen's edge when a drag starts"))
        static let text = Option(
            "text", value: tr("TEXT", context: "option value"), help: tr("add, remove: this text; may be repeated"))
        static let stdin = Option(
            "stdin", short: "I", help: tr("add, remove: read files and links from standard input"))
        static let pipe = Option(
            "pipe", value: tr("NAME", context: "option value"), help: tr("add: standard input, as a file called NAME"))
        static let index = Option(
            "index", value: tr("N", context: "option value"),
            help: tr("remove: the Nth item of the list; may be repeated"))
        static let json = Option("json", help: tr("list: print one JSON object a line, as tote drop does"))
        static let null = Option("null", short: "0", help: tr("Names on standard input, and listed items, end in NUL"))

        static let every = [auto, text, stdin, pipe, index, json, null]
    }

    private enum Action: String, CaseIterable {
        case open = ""
        case add, list, remove, clear, toggle

        var flags: [Option] {
            switch self {
            case .open: [Flag.auto]
            case .add: [Flag.text, Flag.stdin, Flag.pipe, Flag.null]
            case .remove: [Flag.text, Flag.stdin, Flag.index, Flag.null]
            case .list: [Flag.json, Flag.null]
            case .clear, .toggle: []
            }
        }

        var takesOperands: Bool { self == .add || self == .remove }
    }

    // Translators: Leave the names of the actions (add, list, remove, clear, toggle) as they are everywhere.
    private static let summary = tr(
        """
        Gather things from several apps, and drag them out together.

        Actions, which work whether or not the shelf is running:
          add [FILE|URL|-]…     Put things on it, in the order given; - or nothing reads standard input
          list                  Print its items, oldest first
          remove [FILE|URL]…    Take things off it, by path, address or name
          clear                 Take everything off it
          toggle                Show or hide its window, for a hotkey
        """)

    /// Without the action's own name.
    private let arguments: Arguments
    private let remote = ShelfRemote(folder: FilePath.data.appending("shelf"))

    static func run(_ words: [[UInt8]]) throws -> Int32 {
        let all = try Arguments(
            words, command: "tote shelf", operands: tr("[ACTION]"), summary: summary, options: Flag.every)
        var entries = all.entries
        let actionEntry = entries.firstIndex { $0.option == nil }.map { entries.remove(at: $0) }
        let name = String(decoding: actionEntry?.value ?? [], as: UTF8.self)
        guard let action = Action(rawValue: name) else {
            throw Failure(tr(error: "the shelf has no action “{1}”; it has add, list, remove, clear and toggle", name))
        }
        let command = ShelfCommand(arguments: Arguments(entries))
        try command.validate(for: action)
        return try command.perform(action)
    }

    private func validate(for action: Action) throws {
        let command = "tote shelf \(action.rawValue)".trimmingCharacters(in: .whitespaces)
        if let stray = arguments.entries.compactMap(\.option).first(where: { !action.flags.contains($0) }) {
            throw Failure(tr(error: "{1} does not take --{2}", command, stray.names[0]))
        }
        if !action.takesOperands, !arguments.operands.isEmpty {
            throw Failure(tr(error: "{1} takes no arguments", command))
        }
    }

    private func perform(_ action: Action) throws -> Int32 {
        switch action {
        case .open: return try open()
        case .toggle: try toggle()
        case .add: return try App.runWithoutDisplay(add)
        case .list: try App.runWithoutDisplay(list)
        case .remove: try App.runWithoutDisplay(remove)
        case .clear: try App.runWithoutDisplay { try await remote.remove(remote.items().map(\.id)) }
        }
        return 0
    }

    // MARK: The window

    private static func openDisplay() throws { try App.start(id: "org.tote.Shelf", name: tr("Shelf"), adwaita: true) }

    private func open() throws -> Int32 {
        let dockKind = arguments.has(Flag.auto) ? try DockKind.ofThisDesktop() : nil
        if let dockKind {
            try dockKind.openDisplay(by: Self.openDisplay)
        } else {
            try Self.openDisplay()
        }
        guard let shelf = try remote.open() else {
            if dockKind == nil { try remote.inbox.post(.show) }
            Command.warn(tr("the shelf is running already"))
            return 0
        }
        App.addStyle(AppStyle.css)
        return App.run(ShelfWindow(shelf, dockKind: dockKind))
    }

    private func toggle() throws {
        if try remote.isRunning() {
            try remote.inbox.post(.toggle)
            return
        }
        // The new process says nothing here, so what would stop it is found out first.
        try Self.openDisplay()
        try ShelfFolder(path: remote.folder).requireReadableVersion()
        try Command.launch("shelf", isDetached: true)
    }

    // MARK: Scripts

    private var separator: UInt8 { arguments.has(Flag.null) ? 0 : UInt8(ascii: "\n") }

    private func add() async throws -> Int32 {
        let input = try ShelfInput(toAdd: arguments, separator: separator)
        defer { input.discardPipedFiles() }
        var hasFailures = input.hasFailures
        try await remote.add(input.offerings) { offering, error in
            guard let file = offering.file, input.listedFiles.contains(file) else { throw error }
            Command.warn(error.localizedDescription)
            hasFailures = true
        }
        if try !remote.isRunning() {
            Command.warn(tr("the shelf is not running; it will show the files when it starts"))
        }
        return hasFailures ? Command.errorStatus : 0
    }

    private func list() async throws {
        let asJSON = arguments.has(Flag.json)
        for item in try await remote.items() {
            let record = DroppedItem(describing: item, in: remote.folder, measuresPictures: asJSON)
            let plainLine = record.line(asPath: true) ?? Array(item.shownTitle.utf8)
            try StandardOutput.write(asJSON ? record.json : plainLine, endingIn: separator)
        }
    }

    private func remove() async throws {
        var names = arguments.operands.filter { !$0.isEmpty }
        if arguments.has(Flag.stdin) { names += try StandardInput.allRecords(endingIn: separator) }
        let texts = arguments.texts(Flag.text)
        let numbers = try arguments.numbers(Flag.index, in: 1...Int(Int32.max))
        let namesNothing = names.isEmpty && texts.isEmpty && numbers.isEmpty && !arguments.has(Flag.stdin)
        if namesNothing { throw Failure(tr(error: "nothing to remove: name an item, or use tote shelf clear")) }

        let index = ShelfIndex(try await remote.items(), in: remote.folder)
        var ids = try names.flatMap(index.ids(named:))
        ids += try texts.flatMap(index.ids(withText:))
        ids += try numbers.map(index.id)
        try await remote.remove(ids)
    }
}
