import Tote

extension ItemProvider {
    /// The type to write to disk. Beside what counts as a file, it covers content that would otherwise be lost.
    var typeToSave: ContentType? {
        if let ownFormat { return ownFormat }
        if let fileContentType { return fileContentType }
        return registeredContentTypes.first { $0 == .data || $0 == .folder }
    }

    /// A named document's first type, of which the others are only exports.
    private var ownFormat: ContentType? {
        guard suggestedName != nil, let first = registeredContentTypes.first else { return nil }
        let isDocument = ![.url, .color, .place].contains(where: first.conforms(to:))
        return isDocument ? first : nil
    }
}

extension String {
    private static let addressByteLimit = 64 << 10

    /// In small letters. Nil unless the text starts as a URI does.
    var uriScheme: String? { prefixMatch(of: /([A-Za-z][A-Za-z0-9+.\-]*):/)?.1.lowercased() }

    /// The address, if the text is one web address and nothing else.
    var loneWebAddress: String? {
        guard utf8.count < Self.addressByteLimit else { return nil }
        let trimmed = trimmingCharacters(in: .whitespacesAndNewlines)
        guard !trimmed.contains(where: \.isWhitespace), URL(address: trimmed)?.isWeb == true else { return nil }
        return trimmed
    }
}

extension URL {
    /// Reads an address as a drop does. `URL(string:)` doubles its escapes if it holds a bracket or a space.
    init?(address: String) {
        guard let url = try? URL.object(withItemProviderData: Data(address.utf8), typeIdentifier: "") else {
            return nil
        }
        self = url
    }

    var isWeb: Bool { ["http", "https"].contains(scheme?.lowercased()) && host()?.isEmpty == false }
}
