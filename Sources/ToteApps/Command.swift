import Foundation
import ToteAppPlatform

/// The `tote` executable's subcommands.
@MainActor public enum Command {
    nonisolated static let version = "1.0.0"
    static let errorStatus: Int32 = 2

    // Translators: Leave the names of commands and options, such as drag and --help, as they are.
    private static let help = tr(
        """
        Usage: tote COMMAND [OPTION…]

        Drag and drop for the Linux desktop.

        Commands:
          drag FILE…        Offer files, text or piped bytes to drag into other apps
          drop              Open a window and print what is dropped on it
          shelf [ACTION]    Gather things from several apps, and drag them out together
          gallery [FOLDER]  Collect and arrange pictures
          tour [PAGE]       See what the library can do

        Options:
          -h, --help        Show this help; after a command, show that command's
          -V, --version     Show the version
        """)

    /// Runs the process's command line, and returns its exit status.
    public static func main() -> Int32 {
        App.useUsersLanguage()
        let words = Arguments.ofProcess
        let program = String(decoding: words.first ?? [], as: UTF8.self)
        let arguments = Array(words.dropFirst())
        do {
            guard let standIn = try standIn(calledAs: program, arguments) else { return try run(arguments) }
            return try TerminalCommand.run(standIn)
        } catch let early as EarlyExit {
            return early.status
        } catch {
            warn(error.localizedDescription)
            return errorStatus
        }
    }

    /// Under a link with another program's name, Tote behaves as that program does.
    private static func standIn(calledAs program: String, _ arguments: [[UInt8]]) throws -> (any Dialect)? {
        // A `FilePath` would follow the link.
        let name = (program as NSString).lastPathComponent
        if DragonDialect.names.contains(name) { return try DragonDialect(program: program, name: name, arguments) }
        if name == RipdragDialect.name { return try RipdragDialect(arguments) }
        return nil
    }

    private static func run(_ arguments: [[UInt8]]) throws -> Int32 {
        let name = String(decoding: arguments.first ?? [], as: UTF8.self)
        let rest = Array(arguments.dropFirst())
        switch name {
        case "drag", "drop": return try TerminalCommand.run(ToteDialect(command: name, rest))
        case "tour": return try TourWindow.run(rest)
        case "gallery": return try GalleryCommand.run(rest)
        case "shelf": return try ShelfCommand.run(rest)
        case "-h", "--help", "help": print(help)
        case "-V", "--version": printVersion()
        case "": throw Failure(tr(error: "no command given; try tote --help"))
        case _ where name.hasPrefix("-"): throw Failure(tr(error: "unknown option “{1}”; try tote --help", name))
        default: throw Failure(tr(error: "unknown command “{1}”; try tote --help", name))
        }
        return 0
    }

    static func printVersion() { print("tote \(version)") }

    /// Writes one line to standard error, after the program's name.
    nonisolated static func warn(_ message: String) { say("tote: \(message)") }

    /// Writes one line to standard error.
    nonisolated static func say(_ message: String) {
        let line = TerminalText.escapedLine(message) + "\n"
        try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
    }

    /// Starts another of the programs, in a process of its own. A detached one leaves this one's terminal and pipes.
    static func launch(_ command: String, isDetached: Bool = false) throws {
        let process = Process()
        process.executableURL = App.executable.url
        process.arguments = [command]
        if isDetached {
            process.standardInput = FileHandle.nullDevice
            process.standardOutput = FileHandle.nullDevice
            process.standardError = FileHandle.nullDevice
        }
        try process.run()
    }
}
