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

    /// The plain-text formats in an offer, most faithful first.
    package static func formats(in offer: [String]) -> [String] {
        var ranked: [(format: String, rank: Rank)] = []
        for format in offer {
            if let rank = rank(of: format) { ranked.append((format, rank)) }
        }
        return ranked.sorted { $0.rank < $1.rank }.map(\.format)
    }

    package static func decode(_ data: Data, format: String) throws -> String {
        let charset = charset(of: format)
        if charset == TextDecoding.utf8, ByteOrderMark.starting(data) == nil {
            try Completeness.requireWholeUTF8(data)
        }
        return try TextDecoding.decode(data, charset: charset)
    }

    package static func decodeHTML(_ data: Data, format: String = WireFormat.html) throws -> String {
        // Mozilla's older programs send UTF-16 without a mark.
        let startsAsUTF16 = data.first != 0 && data.dropFirst().first == 0
        return try HTMLDecoding.decode(data, charset: startsAsUTF16 ? TextDecoding.utf16 : charset(of: format))
    }

    /// The address of the first picture in an HTML fragment.
    package static func imageAddress(inHTML html: String) -> String? {
        HTMLImages.firstSource(in: html) { URIList.link($0.utf8) }
    }

    /// Nil if the format declares none.
    private static func charset(of format: String) -> String? {
        switch rank(of: format) {
        case .x11UTF8, .utf8: return TextDecoding.utf8
        case .x11Latin1: return "ISO-8859-1"
        default: break
        }
        let declared = WireFormat.parameter("charset", of: format)
        return declared?.lowercased() == "utf-16" ? TextDecoding.utf16 : declared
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
}
