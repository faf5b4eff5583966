import Foundation

/// A person's card. It travels as a vCard, and keeps every field of one that it was read from.
public struct Contact: Hashable, Sendable {
    /// The card's text.
    public let vCard: String

    /// Makes a card.
    public init(name: String, emailAddresses: [String] = [], phoneNumbers: [String] = []) {
        let fields = [("FN", name)] + emailAddresses.map { ("EMAIL", $0) } + phoneNumbers.map { ("TEL", $0) }
        let lines = fields.map { key, value in
            key + ":" + value.map { $0.isNewline ? "\\n" : "\\,;".contains($0) ? "\\\($0)" : String($0) }.joined()
        }
        vCard = (["BEGIN:VCARD", "VERSION:4.0"] + lines + ["END:VCARD", ""]).joined(separator: "\r\n")
    }

    private init(vCard: String) { self.vCard = vCard }

    /// The name to show.
    public var name: String { values(of: "FN").first ?? "" }
    /// The e-mail addresses.
    public var emailAddresses: [String] { values(of: "EMAIL") }
    /// The telephone numbers.
    public var phoneNumbers: [String] { values(of: "TEL").map { String($0.trimmingPrefix("tel:")) } }

    /// From the first card, if the text holds several.
    private func values(of key: String) -> [String] {
        var lines: [String] = []
        for line in vCard.split(whereSeparator: \.isNewline).prefix(while: { $0.uppercased() != "END:VCARD" }) {
            if !lines.isEmpty, line.first == " " || line.first == "\t" {
                lines[lines.count - 1] += line.dropFirst()
            } else {
                lines.append(String(line))
            }
        }
        return lines.compactMap { line in
            guard line.prefix(while: { $0 != ":" && $0 != ";" }).split(separator: ".").last?.uppercased() == key else {
                return nil
            }
            var (rest, value) = (line.drop { $0 != ":" }.dropFirst(), "")
            while let next = rest.popFirst() {
                value.append(next == "\\" ? rest.popFirst().map { "nN".contains($0) ? "\n" : $0 } ?? next : next)
            }
            return value
        }
    }
}

extension Contact: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] {
        [ContentType.vCard, .utf8PlainText].map(\.identifier)
    }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.vCard.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Contact {
        let text = TextDecoding.decode(data)
        guard text.drop(while: \.isWhitespace).prefix(11).uppercased() == "BEGIN:VCARD" else {
            throw ItemProviderError(.unexpectedValueClass, "The data is not a vCard.")
        }
        return Contact(vCard: text)
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data((ContentType(identifier: typeIdentifier) == .vCard ? vCard : name).utf8) }
    }
}
