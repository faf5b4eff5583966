import Foundation

/// A person's card. It travels as a vCard, and keeps every field of one that it was read from.
public struct Contact: Hashable, Sendable {
    private static let firstLine = "BEGIN:VCARD"
    private static let lastLine = "END:VCARD"

    /// The card's text.
    public let vCard: String

    /// Makes a card.
    public init(name: String, emailAddresses: [String] = [], phoneNumbers: [String] = []) {
        var lines = [Self.firstLine, "VERSION:4.0", "FN:" + Self.escape(name)]
        lines += emailAddresses.map { "EMAIL:" + Self.escape($0) }
        lines += phoneNumbers.map { "TEL:" + Self.escape($0) }
        lines.append(Self.lastLine)
        vCard = lines.map { $0 + "\r\n" }.joined()
    }

    private init(vCard: String) { self.vCard = vCard }

    /// The name to show.
    public var name: String { values(of: "FN").first ?? "" }
    /// The e-mail addresses.
    public var emailAddresses: [String] { values(of: "EMAIL") }
    /// The telephone numbers.
    public var phoneNumbers: [String] { values(of: "TEL").map { String($0.trimmingPrefix("tel:")) } }

    private func values(of key: String) -> [String] {
        unfoldedLines.filter { Self.key(of: $0) == key }.map { line in
            let afterColon = line.drop { $0 != ":" }.dropFirst()
            return Self.unescape(afterColon)
        }
    }

    /// The lines of the first card, if the text holds several. One that starts with a space continues the one before.
    private var unfoldedLines: [String] {
        var lines: [String] = []
        for line in vCard.split(whereSeparator: \.isNewline) {
            if line.uppercased() == Self.lastLine { break }
            let continues = line.first == " " || line.first == "\t"
            if continues, !lines.isEmpty {
                lines[lines.count - 1] += line.dropFirst()
            } else {
                lines.append(String(line))
            }
        }
        return lines
    }

    /// The key of `item1.tel;type=cell:123` is `TEL`.
    private static func key(of line: String) -> String? {
        let groupAndKey = line.prefix { $0 != ":" && $0 != ";" }
        return groupAndKey.split(separator: ".").last?.uppercased()
    }

    private static func escape(_ value: String) -> String {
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

    private static func unescape(_ value: Substring) -> String {
        var plain = ""
        var rest = value
        while let character = rest.popFirst() {
            guard character == "\\", let escaped = rest.first else {
                plain.append(character)
                continue
            }
            rest.removeFirst()
            let isLineBreak = escaped == "n" || escaped == "N"
            plain.append(isLineBreak ? "\n" : escaped)
        }
        return plain
    }
}

extension Contact: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] {
        [ContentType.vCard, .utf8PlainText].map(\.identifier)
    }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.vCard.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Contact {
        let text = TextDecoding.decode(data)
        let start = text.drop(while: \.isWhitespace).prefix(firstLine.count)
        guard start.uppercased() == firstLine else {
            throw ItemProviderError(.unexpectedValueClass, "The data is not a vCard.")
        }
        return Contact(vCard: text)
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        let text = ContentType(identifier: typeIdentifier) == .vCard ? vCard : name
        return answer(completionHandler) { Data(text.utf8) }
    }
}
