import Foundation

/// Keeps other apps' text from driving a terminal.
enum TerminalText {
    /// Shows control characters as `\x1b`. `keepingLayout` leaves tabs and line ends alone.
    static func escaped(_ text: String, keepingLayout: Bool) -> String {
        text.replacing("\r\n", with: keepingLayout ? "\n" : "\r\n").unicodeScalars.reduce(into: "") { shown, scalar in
            let isLayout = keepingLayout && (scalar == "\n" || scalar == "\t")
            if isControl(scalar), !isLayout {
                shown += String(format: "\\x%02x", scalar.value)
            } else {
                shown.unicodeScalars.append(scalar)
            }
        }
    }

    /// One line. JSON itself leaves DEL and the C1 controls raw.
    static func json(_ value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(value), as: UTF8.self).unicodeScalars.reduce(into: "") {
            line, scalar in
            if isControl(scalar) || scalar == "\u{2028}" || scalar == "\u{2029}" {
                line += String(format: "\\u%04x", scalar.value)
            } else {
                line.unicodeScalars.append(scalar)
            }
        }
    }

    private static func isControl(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value)
    }
}
