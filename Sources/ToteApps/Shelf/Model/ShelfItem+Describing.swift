import Tote
import ToteAppPlatform

extension ShelfItem {
    /// How many bytes of a part are read to describe it.
    private static let excerptLength = 1000
    /// A contact's card is read whole, since its name may follow its photo.
    private static let cardLimit = 4 << 20

    /// It ends the stored detail of a file that has no spare copy, although it needs one.
    static let unkeptMark = ", temporary and too large to keep"

    /// The detail is stored in English, so that a shelf follows a change of language.
    var shownDetail: String {
        guard original != nil, detail.hasSuffix(Self.unkeptMark) else { return Self.translated(detail) }
        let kind = Self.translated(String(detail.dropLast(Self.unkeptMark.count)))
        // Translators: {1} is the size of a file, or the word Folder.
        return tr("{1}, temporary and too large to keep", kind)
    }

    private static func translated(_ detail: String) -> String {
        switch detail {
        case "Colour": tr("Colour")
        case "Contact": tr("Contact", context: "kind of item")
        case "Folder": tr("Folder")
        case "Link": tr("Link", context: "kind of item")
        case "Picture": tr("Picture")
        case "Text": tr("Text")
        default: detail
        }
    }

    /// Sets the title, the detail and the colour from the parts that have been stored.
    mutating func describe(in shelf: FilePath) {
        if let name {
            describeFile(named: name, in: shelf)
        } else if let shade = storedColor(in: shelf) {
            color = shade.channels
            title = hexNotation(of: shade.channelBytes.dropLast())
            detail = "Colour"
        } else if let address = line(of: .url, in: shelf) {
            describeLink(to: address, in: shelf)
        } else if let words = line(of: .plainText, in: shelf) {
            title = words
            detail = "Text"
        }
    }

    private mutating func describeFile(named name: String, in shelf: FilePath) {
        title = name
        if let contact = storedContact(in: shelf) {
            title = contact.name
            detail = "Contact"
        } else if excerpt(of: .image, in: shelf) != nil {
            let origin = line(of: .imageAddress, in: shelf).flatMap { URL(address: $0) }
            detail = origin?.host() ?? "Picture"
        }
    }

    private mutating func describeLink(to address: String, in shelf: FilePath) {
        if let linkTitle = line(of: .urlName, in: shelf) {
            title = linkTitle
            detail = address
        } else {
            title = address
            detail = "Link"
        }
    }

    private func storedColor(in shelf: FilePath) -> Color? {
        guard let data = excerpt(of: .color, in: shelf) else { return nil }
        return try? Color.object(withItemProviderData: data, typeIdentifier: "")
    }

    private func storedContact(in shelf: FilePath) -> Contact? {
        guard let data = excerpt(of: .vCard, in: shelf, limit: Self.cardLimit) else { return nil }
        return try? Contact.object(withItemProviderData: data, typeIdentifier: "")
    }

    /// The start of a part, as one line. Nil if that is blank.
    private func line(of type: ContentType, in shelf: FilePath) -> String? {
        guard let data = excerpt(of: type, in: shelf) else { return nil }
        let words = String(decoding: data, as: UTF8.self).split(whereSeparator: \.isWhitespace)
        return words.isEmpty ? nil : words.joined(separator: " ")
    }

    private func excerpt(of type: ContentType, in shelf: FilePath, limit: Int = excerptLength) -> Data? {
        guard let part = part(conformingTo: type), let file = file(of: part, in: shelf) else { return nil }
        return try? file.read(limit: limit)
    }
}
