import Foundation
internal import ToteBase

/// One property of a vCard, such as `item1.tel;type=cell:123`.
struct VCardField {
    private static let quotedPrintable = "QUOTED-PRINTABLE"

    /// In upper case, and without its group: `TEL`.
    let key: String
    /// In upper case. Version 2.1 may leave a parameter's name out.
    private let parameters: [Substring]
    /// The value as it is written, once it is unfolded.
    private var written: String

    private init?(line: Substring) {
        guard let colon = Self.colonBeforeValue(in: line) else { return nil }
        let head = line[..<colon].uppercased().split(separator: ";")
        guard let key = head.first?.split(separator: ".").last else { return nil }
        self.key = String(key)
        parameters = Array(head.dropFirst())
        written = String(line[colon...].dropFirst())
    }

    /// A parameter in quotes may hold a colon too.
    private static func colonBeforeValue(in line: Substring) -> String.Index? {
        var isQuoted = false
        return line.firstIndex { character in
            if character == "\"" { isQuoted.toggle() }
            return character == ":" && !isQuoted
        }
    }

    var value: String { parts.joined(separator: ";") }

    /// The value, split at the semicolons that no backslash protects.
    var parts: [String] {
        var parts = [""]
        var rest = Substring((try? decoded()) ?? written)
        while let character = rest.popFirst() {
            if character == ";" {
                parts.append("")
            } else if character == "\\", let escaped = rest.popFirst() {
                let isLineBreak = escaped == "n" || escaped == "N"
                parts[parts.count - 1].append(isLineBreak ? "\n" : escaped)
            } else {
                parts[parts.count - 1].append(character)
            }
        }
        return parts
    }

    static func ofFirstCard(in text: String) -> [VCardField] {
        var fields: [VCardField] = []
        var lines = ArraySlice(text.split(whereSeparator: \.isNewline))
        // In version 2.1 a card may hold that of its agent.
        var depth = 0
        while !lines.isEmpty {
            guard var field = VCardField(line: takeHead(from: &lines)) else { continue }
            if field.key == "BEGIN" { depth += 1 }
            if field.key == "END" { depth -= 1 }
            if field.key == "END", depth <= 0 { break }
            field.takeRestOfValue(from: &lines)
            if depth <= 1 { fields.append(field) }
        }
        return fields
    }

    /// In version 2.1 a field names its charset. That of a quoted-printable one is for its escapes alone.
    static func charsetOfUnescapedText(in card: Data) -> String? {
        let fields = ofFirstCard(in: String(decoding: card, as: UTF8.self))
        return fields.lazy.filter { !$0.isQuotedPrintable }.compactMap(\.charset).first
    }

    static func escape(_ value: String) -> String {
        var escaped = ""
        for character in value {
            if character.isNewline {
                escaped += "\\n"
            } else if "\\,;".contains(character) {
                escaped += "\\\(character)"
            } else {
                escaped.append(character)
            }
        }
        return escaped
    }

    /// The next line, with those that a long list of parameters is folded into.
    private static func takeHead(from lines: inout ArraySlice<Substring>) -> Substring {
        var pieces = [lines.removeFirst()]
        while pieces.last?.contains(":") == false, let next = lines.first, isFolded(next) {
            pieces.append(lines.removeFirst().dropFirst())
        }
        return Substring(pieces.joined())
    }

    private static func isFolded(_ line: Substring) -> Bool { line.first == " " || line.first == "\t" }

    private var isQuotedPrintable: Bool { parameters.contains { $0.hasSuffix(Self.quotedPrintable) } }

    private var charset: String? {
        let parameter = parameters.first { $0.hasPrefix("CHARSET=") }
        return parameter.map { String($0.trimmingPrefix("CHARSET=")) }
    }

    /// A line goes on in one that starts with a space, and a quoted-printable one also after a last `=`.
    private mutating func takeRestOfValue(from lines: inout ArraySlice<Substring>) {
        let mayBreakSoftly = isQuotedPrintable
        while let next = lines.first {
            if mayBreakSoftly, written.hasSuffix("=") {
                written.removeLast()
                written += next
            } else if Self.isFolded(next) {
                written += next.dropFirst()
            } else {
                return
            }
            lines.removeFirst()
        }
    }

    /// It throws for escapes that are not in the field's charset.
    func decoded() throws -> String {
        guard isQuotedPrintable else { return written }
        let bytes = PercentCoding.decode(ArraySlice(written.utf8), escapedBy: "=")
        return try TextDecoding.decode(Data(bytes), charset: charset)
    }
}
