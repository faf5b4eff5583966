import Foundation
internal import ToteBase
import ToteTransfer

/// Plain text and HTML as other apps encode them.
package enum WireText {
    /// The plain-text formats in an offer, most faithful first.
    package static func formats(in offer: [String]) -> [String] {
        offer.compactMap { format in rank(format).map { (format, $0) } }.sorted { $0.1 < $1.1 }.map(\.0)
    }

    package static func decode(_ data: Data, format: String) -> String {
        let charset = format == "UTF8_STRING" ? "utf-8" : WireFormat.parameter("charset", of: format)
        return TextDecoding.decode(data, charset: charset)
    }

    package static func decodeHTML(_ data: Data, format: String = WireFormat.html) -> String {
        if data.count > 1, data.dropFirst().first == 0, data.first != 0 {
            return TextDecoding.decode(data, charset: "utf-16")
        }
        // A page's own declaration often outlives its conversion to UTF-8, so valid UTF-8 outranks it.
        let declared = String(validating: data, as: UTF8.self) == nil ? declaredCharset(in: data) : nil
        return TextDecoding.decode(data, charset: WireFormat.parameter("charset", of: format) ?? declared)
    }

    /// The address of the first picture in an HTML fragment.
    package static func imageAddress(inHTML html: String) -> String? {
        HTMLImages.firstSource(in: html) { URL(lenient: $0)?.absoluteString }
    }

    /// `UTF8_STRING` leads because GTK 3 turns line ends into CRLF in the MIME formats.
    private static func rank(_ format: String) -> Int? {
        guard WireFormat.essence(of: format) == "text/plain" else {
            return ["UTF8_STRING": 0, "STRING": 5, "TEXT": 6][format]
        }
        guard let charset = WireFormat.parameter("charset", of: format)?.lowercased().filter({ $0 != "-" }) else {
            return 4
        }
        return charset == "utf8" ? 1 : charset.hasPrefix("utf16") ? 2 : 3
    }

    private static func declaredCharset(in data: Data) -> String? {
        for case .open("meta", let attributes) in HTMLScanner(String(decoding: data.prefix(1024), as: UTF8.self)) {
            if let charset = attributes["charset"] ?? WireFormat.parameter("charset", of: attributes["content"] ?? "") {
                return charset
            }
        }
        return nil
    }
}
