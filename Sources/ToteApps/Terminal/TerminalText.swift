import Foundation

/// Keeps other apps' text from driving a terminal.
enum TerminalText {
    /// Shows control characters as `\x1b`, tabs and line ends too.
    static func escapedLine(_ text: String) -> String { escaped(text, sparing: []) }

    /// Shows control characters as `\x1b`, but leaves tabs and line ends alone.
    static func escapedLines(_ text: String) -> String {
        escaped(text.replacing("\r\n", with: "\n"), sparing: ["\n", "\t"])
    }

    /// One line. JSON itself leaves DEL and the C1 controls raw.
    static func json(_ value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let json = String(decoding: try encoder.encode(value), as: UTF8.self)
        var line = ""
        for scalar in json.unicodeScalars {
            let isUnicodeLineEnd = scalar == "\u{2028}" || scalar == "\u{2029}"
            if isControl(scalar) || isUnicodeLineEnd {
                line += String(format: "\\u%04x", scalar.value)
            } else {
                line.unicodeScalars.append(scalar)
            }
        }
        return line
    }

    private static func escaped(_ text: String, sparing spared: [Unicode.Scalar]) -> String {
        var shown = ""
        for scalar in text.unicodeScalars {
            if isControl(scalar), !spared.contains(scalar) {
                shown += String(format: "\\x%02x", scalar.value)
            } else {
                shown.unicodeScalars.append(scalar)
            }
        }
        return shown
    }

    /// The C0 controls, DEL and the C1 controls.
    private static func isControl(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value)
    }
}
