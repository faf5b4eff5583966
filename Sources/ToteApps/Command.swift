import Foundation
import ToteAppPlatform

/// A fault that ends a command with one line on standard error.
struct Failure: LocalizedError {
    let errorDescription: String?

    init(_ message: String) { errorDescription = message }
}

/// The `tote` executable's subcommands.
@MainActor public enum Command {
    nonisolated static let version = "1.0.0"
    static let errorStatus: Int32 = 2

    private static let help = """
        Usage: tote COMMAND [OPTION…]

        Drag and drop for the Linux desktop.

        Commands:
          drag FILE…        Offer files, text or piped bytes to drag into other apps
          drop              Open a window and print what is dropped on it
          shelf [add FILE…] Gather things from several apps, and drag them out together
          gallery [FOLDER]  Collect and arrange pictures
          tour [PAGE]       See what the library can do

        Options:
          -h, --help        Show this help; after a command, show that command's
          --version         Show the version
        """

    /// Runs the process's command line, and returns its exit status.
    public static func main() -> Int32 { run(Arguments.ofProcess) }

    static func run(_ arguments: [[UInt8]]) -> Int32 {
        let (name, rest) = (String(decoding: arguments.first ?? [], as: UTF8.self), Array(arguments.dropFirst()))
        do {
            switch name {
            case "drag", "drop": return try TerminalCommand.run(name, rest)
            case "tour": return try TourWindow.run(rest)
            case "gallery": return try GalleryWindow.run(rest)
            case "shelf": return try ShelfWindow.run(rest)
            case "-h", "--help", "help": print(help)
            case "--version": print("tote \(version)")
            case "": throw Failure("no command given; try tote --help")
            default: throw Failure("unknown \(name.hasPrefix("-") ? "option" : "command") “\(name)”; try tote --help")
            }
            return 0
        } catch {
            warn(error.localizedDescription)
            return errorStatus
        }
    }

    nonisolated static func warn(_ message: String) {
        try? FileHandle.standardError.write(
            contentsOf: Data("tote: \(TerminalText.escaped(message, keepingLayout: false))\n".utf8))
    }

    /// Starts another of the programs, in a process of its own.
    static func launch(_ arguments: String...) throws {
        _ = try Process.run(
            FilePath("/proc/self/exe").resolved?.url ?? URL(fileURLWithPath: "/proc/self/exe"), arguments: arguments)
    }
}
