import Foundation
import ToteAppPlatform

enum StandardOutput {
    /// A pipe gets the bytes as they are, but a terminal would obey the control characters among them.
    static func write(_ record: [UInt8], endingIn separator: UInt8) throws {
        let isTerminal = isatty(STDOUT_FILENO) != 0
        let bytes = isTerminal ? Array(TerminalText.escapedLines(String(decoding: record, as: UTF8.self)).utf8) : record
        do {
            try FileHandle.standardOutput.write(contentsOf: bytes + [separator])
        } catch {
            throw Failure(tr(error: "cannot write to standard output"))
        }
    }
}
