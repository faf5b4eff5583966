import Foundation
internal import ToteBase

/// A person's contact details, which are transferred as a vCard.
///
/// A contact that was read from a vCard keeps all of its fields, including those that have no property here. It may be
/// used from any thread.
public struct Contact: Hashable, Sendable {
    private static let firstLine = "BEGIN:VCARD"
    private static let lastLine = "END:VCARD"

    /// The whole text of the vCard.
    public let vCard: String
    /// What travels on. A card that names its charset must stay in it.
    private let encoded: Data

    /// Makes a contact as a vCard of version 4.0.
    ///
    /// - Parameters:
    ///   - name: The person's full name, as it is to be shown.
    ///   - emailAddresses: The addresses, which are stored in this order and are not validated.
    ///   - phoneNumbers: The numbers, which are stored in this order and are not validated.
    public init(name: String, emailAddresses: [String] = [], phoneNumbers: [String] = []) {
        var lines = [Self.firstLine, "VERSION:4.0", "FN:" + VCardField.escape(name)]
        lines += emailAddresses.map { "EMAIL:" + VCardField.escape($0) }
        lines += phoneNumbers.map { "TEL:" + VCardField.escape($0) }
        lines.append(Self.lastLine)
        vCard = lines.map { $0 + "\r\n" }.joined()
        encoded = Data(vCard.utf8)
    }

    private init(decoding data: Data) throws {
        let charset = VCardField.charsetOfUnescapedText(in: data)
        vCard = try TextDecoding.decode(data, charset: charset)
        encoded = charset == nil ? Data(vCard.utf8) : data
        // A name must not show as its escapes.
        for field in VCardField.ofFirstCard(in: vCard) where field.key == "FN" || field.key == "N" {
            _ = try field.decoded()
        }
    }

    /// The person's name as it is to be shown, or an empty string if the card has none.
    public var name: String {
        if let formatted = fields(named: "FN").first?.value, !formatted.isEmpty { return formatted }
        // Version 2.1 may have only the parts: family, given and middle names, and then titles.
        guard let parts = fields(named: "N").first?.parts else { return "" }
        let spoken = parts.dropFirst().prefix(2) + parts.prefix(1)
        return spoken.filter { !$0.isEmpty }.joined(separator: " ")
    }
    /// The e-mail addresses, in the card's order.
    public var emailAddresses: [String] { fields(named: "EMAIL").map(\.value) }
    /// The telephone numbers, in the card's order and without any `tel:` prefix.
    public var phoneNumbers: [String] { fields(named: "TEL").map { String($0.value.trimmingPrefix("tel:")) } }

    private func fields(named key: String) -> [VCardField] {
        VCardField.ofFirstCard(in: vCard).filter { $0.key == key }
    }
}

extension Contact: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] {
        [ContentType.vCard, .utf8PlainText].map(\.identifier)
    }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.vCard.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Contact {
        let contact = try Contact(decoding: data)
        let start = contact.vCard.drop(while: \.isWhitespace).prefix(firstLine.count)
        guard start.uppercased() == firstLine else {
            throw ItemProviderError(.unexpectedValueClass, tr(error: "The data is not a vCard."))
        }
        return contact
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        let isCard = ContentType(identifier: typeIdentifier) == .vCard
        return answer(completionHandler) { isCard ? encoded : Data(name.utf8) }
    }
}
