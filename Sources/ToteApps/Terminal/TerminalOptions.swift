import Tote
import ToteAppPlatform

/// The options of `tote drag` and `tote drop`, which are those of dragon and ripdrag, and more.
struct TerminalOptions {
    enum Flag {
        static let target = Option("target", short: "t", help: "Take drops, as tote drop does")
        static let keep = Option("keep", short: "k", help: "Keep what is dropped, to drag it out again")
        static let exit = Option("and-exit", short: "x", help: "Exit after one delivery")
        static let exitWhenAll = Option("exit-when-all", short: "X", help: "Exit once every item has been delivered")
        static let all = Option("all", short: "a", help: "Any row drags all the items")
        static let compact = Option(
            "all-compact", short: "A", help: "Show only a count; the whole window drags all the items")
        static let printPath = Option("print-path", short: "p", help: "Print files as paths rather than URIs")
        static let json = Option("json", help: "Print one JSON object a line for each dropped item")
        static let save = Option("save", value: "DIR", help: "Write dropped content that has no file into DIR")
        static let type = Option(
            "type", value: "TYPE", help: "Accept only this MIME type (image/* too) or type identifier; may be repeated")
        static let stdin = Option(
            "stdin", "from-stdin", short: "I", help: "Read file names from standard input, as they come")
        static let null = Option("null", short: "0", help: "Names on standard input, and printed items, end in NUL")
        static let text = Option("text", value: "TEXT", help: "Offer text; may be repeated")
        static let pipe = Option("pipe", value: "NAME", help: "Offer standard input as a file called NAME")
        static let iconOnly = Option("icon-only", "icons-only", short: "i", help: "Show icons without names")
        static let nameOnly = Option("name-only", short: "f", help: "Show each file's name without its folder")
        static let basename = Option("basename", short: "b", help: "The same as --name-only")
        static let fullPath = Option("full-path", short: "F", help: "Show each file's absolute path")
        static let iconSize = Option(
            "thumb-size", "icon-size", short: "s", value: "PIXELS", help: "The size of thumbnails and icons (48)")
        static let noThumbnails = Option("disable-thumbnails", short: "d", help: "Show icons for pictures too")
        static let width = Option("content-width", short: "W", value: "PIXELS", help: "The window's width (360)")
        static let height = Option("content-height", short: "H", value: "PIXELS", help: "The window's height (to fit)")
        static let resizable = Option("resizable", short: "r", help: "Let the window be resized")
        static let onTop = Option("on-top", short: "T", help: "Keep the window above others, on X11")
        static let noClick = Option("no-click", short: "n", help: "A click does not open the file")
        static let verbose = Option("verbose", short: "v", help: "Report drags and drops on standard error")
        static let version = Option("version", help: "Show the version")

        static let every = [
            target, keep, exit, exitWhenAll, all, compact, printPath, json, save, type, stdin, null, text, pipe,
            iconOnly, nameOnly, basename, fullPath, iconSize,
            noThumbnails, width, height, resizable, onTop, noClick, verbose, version,
        ]
    }

    let arguments: Arguments
    let isTarget: Bool
    let saveFolder: FilePath?
    let iconSize: Int
    let width: Int?
    let height: Int?

    init(command: String, _ words: [[UInt8]]) throws {
        arguments = try Arguments(
            words, command: "tote \(command)", operands: command == "drag" ? "[FILE…]" : "",
            summary: command == "drag"
                ? "Offer files, links, text or piped bytes to drag into other apps."
                : "Open a window and print what is dropped on it.",
            epilogue:
                "Escape or q quits. The exit status is 0 if anything was delivered, 1 if nothing was, and 2 after an error.",
            options: Flag.every)
        isTarget = command == "drop" || arguments.has(Flag.target)
        iconSize = try arguments.number(Flag.iconSize, in: 8...1024) ?? 48
        (width, height) = (
            try arguments.number(Flag.width, in: 1...16384), try arguments.number(Flag.height, in: 1...16384)
        )
        saveFolder = arguments.bytes(Flag.save).map(FilePath.init(bytes:))
        if arguments.has(Flag.stdin), arguments.has(Flag.pipe) {
            throw Failure("--stdin and --pipe both need standard input")
        }
        if !isTarget, [Flag.json, Flag.save, Flag.type, Flag.keep].contains(where: arguments.has),
            !arguments.has(Flag.keep)
        {
            throw Failure("--json, --save and --type are for drops: use tote drop, or add --target")
        }
        for type in arguments.texts(Flag.type) where !type.contains("/") && !type.contains(".") {
            throw Failure(
                "--type needs a MIME type such as image/png or an identifier such as public.image, not “\(type)”")
        }
    }

    subscript(option: Option) -> Bool { arguments.has(option) }

    var separator: UInt8 { self[Flag.null] ? 0 : 0x0A }

    func accepts(_ provider: ItemProvider) -> Bool {
        let wanted = arguments.texts(Flag.type)
        guard !wanted.isEmpty else { return true }
        let (isFile, guessed) = (
            provider.hasItem(conformingTo: .fileURL), provider.suggestedName.map(Pixels.mimeType(ofFileNamed:))
        )
        // File managers also offer a file's path as text, which makes it no text file.
        let types = provider.registeredContentTypes.enumerated().filter { index, type in
            !isFile || index == 0 || !type.conforms(to: .plainText)
        }.map(\.element)
        let mimeTypes = types.compactMap(\.preferredMIMEType).filter { $0 != "text/uri-list" } + [guessed ?? ""]
        return wanted.contains { name in
            if name.hasSuffix("/*") { return mimeTypes.contains { $0.hasPrefix(name.dropLast()) } }
            let type = ContentType(mimeType: name) ?? ContentType(identifier: name)
            return guessed == name || types.contains { $0.conforms(to: type) }
        }
    }
}
