import ToteAppPlatform

/// The options of `tote drag` and `tote drop`.
enum ToteFlag {
    static let target = Option("target", short: "t", help: tr("Take drops, as tote drop does"))
    static let keep = Option("keep", short: "k", help: tr("Keep what is dropped, to drag it out again"))
    static let exit = Option("and-exit", short: "x", help: tr("Exit after one delivery"))
    static let exitWhenAll = Option("exit-when-all", short: "X", help: tr("Exit once every item has been delivered"))
    static let all = Option("all", short: "a", help: tr("Any row drags all the items"))
    static let compact = Option(
        "all-compact", short: "A", help: tr("Show only a count; the whole window drags all the items"))
    static let printPath = Option("print-path", short: "p", help: tr("Print files as paths rather than URIs"))
    static let json = Option("json", help: tr("Print one JSON object a line for each dropped item"))
    static let save = Option(
        "save", value: tr("DIR", context: "option value"), help: tr("Write dropped content that has no file into DIR"))
    static let type = Option(
        "type", value: tr("TYPE", context: "option value"),
        help: tr("Accept only this MIME type (image/* too) or type identifier; may be repeated"))
    static let stdin = Option(
        "stdin", "from-stdin", short: "I", help: tr("Read file names from standard input, as they come"))
    static let null = Option("null", short: "0", help: tr("Names on standard input, and printed items, end in NUL"))
    static let text = Option(
        "text", value: tr("TEXT", context: "option value"), help: tr("Offer text; may be repeated"))
    static let pipe = Option(
        "pipe", value: tr("NAME", context: "option value"), help: tr("Offer standard input as a file called NAME"))
    static let iconOnly = Option("icon-only", "icons-only", short: "i", help: tr("Show icons without names"))
    static let nameOnly = Option("name-only", short: "f", help: tr("Show each file's name without its folder"))
    static let basename = Option("basename", short: "b", help: tr("The same as --name-only"))
    static let fullPath = Option("full-path", short: "F", help: tr("Show each file's absolute path"))
    static let iconSize = Option(
        "thumb-size", "icon-size", short: "s", value: tr("PIXELS", context: "option value"),
        help: tr("The size of thumbnails and icons (48)"))
    static let noThumbnails = Option("disable-thumbnails", short: "d", help: tr("Show icons for pictures too"))
    static let width = Option(
        "content-width", short: "W", value: tr("PIXELS", context: "option value"),
        help: tr("The window's width (360, or more for long names)"))
    static let height = Option(
        "content-height", short: "H", value: tr("PIXELS", context: "option value"),
        help: tr("The window's height (to fit)"))
    static let resizable = Option("resizable", short: "r", help: tr("Let the window be resized"))
    static let onTop = Option("on-top", short: "T", help: tr("Keep the window above others, on X11"))
    static let noClick = Option("no-click", short: "n", help: tr("A click does not open the file"))
    static let verbose = Option("verbose", short: "v", help: tr("Report drags and drops on standard error"))
    static let version = Option("version", short: "V", help: tr("Show the version"))

    /// In the order of the help.
    static let every = [
        target, keep, exit, exitWhenAll, all, compact, printPath, json, save, type, stdin, null, text, pipe,
        iconOnly, nameOnly, basename, fullPath, iconSize, noThumbnails, width, height, resizable, onTop, noClick,
        verbose, version,
    ]
}
