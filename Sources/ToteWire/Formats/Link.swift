import Foundation
import ToteTransfer

/// A URL and its title, as browsers trade them.
package struct Link: Equatable, Sendable {
    package var url: String
    /// Empty if there is none.
    package var title: String

    package init(url: String, title: String = "") {
        self.url = url
        self.title = title
    }

    /// Reads `text/x-moz-url` or `_NETSCAPE_URL`: a URL on one line and its title on the next.
    package init?(pair data: Data) {
        // Browsers write the first in UTF-16, and Qt in UTF-8. A URL starts with an ASCII letter, which tells.
        let isUTF16 = data.dropFirst().first == 0
        let charset = isUTF16 ? TextDecoding.utf16 : TextDecoding.utf8
        guard let text = try? TextDecoding.decode(data, charset: charset) else { return nil }
        let lines = text.split(maxSplits: 2, omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        guard let first = lines.first, let url = URIList.parse(Data(first.utf8)).first else { return nil }
        let title = String(lines.dropFirst().first ?? "")
        // Firefox repeats the address where there is no title.
        self.init(url: url, title: title == first ? "" : title)
    }

    var pair: String { url + "\n" + title.split(whereSeparator: \.isNewline).joined(separator: " ") }

    /// Firefox's private container, without which `getData("URL")` is empty in its pages.
    static func mozillaCustomData(for links: [Link]) -> Data {
        func number(_ value: Int) -> Data { withUnsafeBytes(of: UInt32(clamping: value).bigEndian) { Data($0) } }
        func field(_ text: String) -> Data {
            let bytes = TextDecoding.utf16LittleEndian(text)
            return number(bytes.count) + bytes
        }
        let startOfStringEntry = number(1)
        let end = number(0)
        let urls = links.map(\.url).joined(separator: "\r\n")
        return startOfStringEntry + field(WireFormat.uriList) + field(urls) + end
    }
}
