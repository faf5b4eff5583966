import Foundation
import ToteAppPlatform

/// A picture that is written out in text: as a `data:` address, or as SVG markup.
struct InlinePicture: Hashable, Sendable {
    private static let scheme = "data:"

    private let text: Substring

    /// Nil for any other text. An address may be in quotes, or in a style sheet's `url()`.
    init?(_ written: String) {
        var text = Substring(written.trimmingCharacters(in: .whitespacesAndNewlines))
        if text.hasPrefix("url("), text.hasSuffix(")") { text = text.dropFirst("url(".count).dropLast() }
        text = text.unquoted
        let isMarkup = text.hasPrefix("<") && text.hasSuffix("</svg>")
        guard isMarkup || text.prefix(Self.scheme.count).lowercased() == Self.scheme else { return nil }
        self.text = text
    }

    /// Pages leave spaces, quotes, `#` and lone percent signs in an address as they are, so it is not read as a URL.
    func bytes() throws -> Data {
        let written = Array(text.utf8)
        if text.hasPrefix("<") { return Data(written) }
        guard let comma = written.firstIndex(of: UInt8(ascii: ",")) else {
            throw Failure(tr(error: "The data: address is not well formed."))
        }
        let header = String(decoding: written[..<comma], as: UTF8.self)
        let body = PercentCoding.decode(written[(comma + 1)...])
        guard header.lowercased().hasSuffix("base64") else { return Data(body) }
        // Pages break the digits into lines and leave out the padding, and Foundation accepts neither.
        var digits = Data(body.filter { $0 > UInt8(ascii: " ") })
        while !digits.count.isMultiple(of: 4) { digits.append(UInt8(ascii: "=")) }
        guard let data = Data(base64Encoded: digits) else {
            throw Failure(tr(error: "The data: address holds bad base64."))
        }
        return data
    }
}

extension Substring {
    /// Without the quotes that a shell or a style sheet has put around it.
    var unquoted: Substring {
        guard let first, first == last, first == "'" || first == "\"" else { return self }
        return dropFirst().dropLast()
    }
}
