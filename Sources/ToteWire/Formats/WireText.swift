import Foundation
internal import ToteBase
import ToteTransfer

/// Plain text and HTML as other apps encode them.
package enum WireText {
    /// The kinds of plain-text format, most faithful first.
    private enum Rank: Comparable {
        /// It leads because GTK 3 turns line ends into CRLF in the MIME formats.
        case x11UTF8
        case utf8
        case utf16
        case otherCharset
        case noCharset
        case x11Latin1
        case x11AnyEncoding
    }

    /// How far into a page browsers look for its charset.
    private static let declarationRange = 1024

    /// The plain-text formats in an offer, most faithful first.
    package static func formats(in offer: [String]) -> [String] {
        var ranked: [(format: String, rank: Rank)] = []
        for format in offer {
            if let rank = rank(of: format) { ranked.append((format, rank)) }
        }
        return ranked.sorted { $0.rank < $1.rank }.map(\.format)
    }

    package static func decode(_ data: Data, format: String) -> String {
        let charset = format == "UTF8_STRING" ? "utf-8" : WireFormat.parameter("charset", of: format)
        return TextDecoding.decode(data, charset: charset)
    }

    package static func decodeHTML(_ data: Data, format: String = WireFormat.html) -> String {
        let startsAsUTF16 = data.first != 0 && data.dropFirst().first == 0
        if startsAsUTF16 { return TextDecoding.decode(data, charset: "utf-16") }
        // A page's own declaration often outlives its conversion to UTF-8, so valid UTF-8 outranks it.
        let isUTF8 = String(validating: data, as: UTF8.self) != nil
        let declared = isUTF8 ? nil : declaredCharset(in: data)
        return TextDecoding.decode(data, charset: WireFormat.parameter("charset", of: format) ?? declared)
    }

    /// The address of the first picture in an HTML fragment.
    package static func imageAddress(inHTML html: String) -> String? {
        HTMLImages.firstSource(in: html) { URL(lenient: $0)?.absoluteString }
    }

    /// Nil if the format is not plain text.
    private static func rank(of format: String) -> Rank? {
        if format == "UTF8_STRING" { return .x11UTF8 }
        if format == "STRING" { return .x11Latin1 }
        if format == "TEXT" { return .x11AnyEncoding }
        guard WireFormat.essence(of: format) == "text/plain" else { return nil }
        guard let charset = WireFormat.parameter("charset", of: format) else { return .noCharset }
        let name = charset.lowercased().filter { $0 != "-" }
        if name == "utf8" { return .utf8 }
        return name.hasPrefix("utf16") ? .utf16 : .otherCharset
    }

    private static func declaredCharset(in data: Data) -> String? {
        let head = String(decoding: data.prefix(declarationRange), as: UTF8.self)
        for case .open("meta", let attributes) in HTMLScanner(head) {
            if let charset = attributes["charset"] { return charset }
            if let type = attributes["content"], let charset = WireFormat.parameter("charset", of: type) {
                return charset
            }
        }
        return nil
    }
}
