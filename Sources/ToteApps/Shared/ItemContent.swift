import Tote

extension ItemProvider {
    /// The type that a file made of the item should have, or nil if it is only a snippet, a link or a colour.
    var fileContentType: ContentType? {
        registeredContentTypes.first { type in
            if [.url, .urlName, .imageAddress, .color, .place].contains(where: type.conforms(to:)) { return false }
            let isSnippet = [.plainText, .html, .rtf].contains(where: type.conforms(to:))
            if suggestedName != nil, type == registeredContentTypes.first { return true }
            return type == .data || type == .folder || type.preferredFilenameExtension != nil && !isSnippet
        }
    }
}

extension String {
    /// The address, if the text is one web address and nothing else.
    var loneWebAddress: URL? {
        let trimmed = trimmingCharacters(in: .whitespacesAndNewlines)
        guard utf8.count < 1 << 16, !trimmed.contains(where: \.isWhitespace), let url = URL(string: trimmed), url.isWeb
        else { return nil }
        return url
    }
}

extension URL {
    var isWeb: Bool { ["http", "https"].contains(scheme?.lowercased()) && host()?.isEmpty == false }
}

/// "1 picture", "2 pictures".
func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
