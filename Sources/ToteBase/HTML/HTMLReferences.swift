internal import CToteHTML
import Foundation

/// Character references such as `&amp;` and `&#x41;`.
///
/// Gumbo decodes them, since libxml2 before 2.14 knows only 253 of the 2,231 names. It is given no markup of other
/// apps', because its tree builder aborts on some.
package enum HTMLReferences {
    package static func escape(_ text: String) -> String {
        let escapes: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
    }

    /// By the rules for an attribute's value, under which `?a=1&copy=2` stays as it is.
    static func decode(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "&")) else { return text }
        let value = text.replacingOccurrences(of: "\"", with: "&quot;", options: .literal)
        guard let decoded = tote_html_root_title("<html title=\"\(value)\">") else { return text }
        defer { free(decoded) }
        return String(cString: decoded)
    }
}
