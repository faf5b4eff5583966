import Foundation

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
