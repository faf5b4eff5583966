internal import CToteGLib
import Foundation
internal import ToteBase

/// Turns other programs' bytes into text, by the charset that they declare.
package enum TextDecoding {
    package static let utf8 = "UTF-8"
    /// Mozilla's own formats, and LibreOffice's `utf-16`, have this order and no mark.
    package static let utf16 = "UTF-16LE"

    /// A byte order mark outranks `charset`. With neither, the text must be UTF-8.
    package static func decode(_ data: Data, charset: String? = nil) throws -> String {
        let mark = ByteOrderMark.starting(data)
        let body = data.dropFirst(mark?.bytes.count ?? 0)
        var text = try convert(body, from: mark?.charset ?? charset)
        // C programs often send their string's terminator too.
        while text.unicodeScalars.last == "\0" { text.unicodeScalars.removeLast() }
        return text
    }

    package static func utf16LittleEndian(_ text: String) -> Data {
        Data(text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] })
    }

    private static func convert(_ data: Data, from charset: String?) throws -> String {
        if data.isEmpty { return "" }
        // A stray byte in what is known to be UTF-8 shows as U+FFFD, and costs none of the rest.
        if charset?.uppercased() == utf8 { return String(decoding: data, as: UTF8.self) }
        var read = 0
        var written = 0
        let converted = data.withUnsafeBytes {
            tote_convert_to_utf8($0.baseAddress, $0.count, charset ?? utf8, &read, &written)
        }
        defer { free(converted) }
        // It leaves half a character at the end unread, which may be a terminator of one byte.
        let isWhole = data.dropFirst(read).allSatisfy { $0 == 0 }
        guard let converted, isWhole else { throw failure(in: charset) }
        return String(decoding: UnsafeRawBufferPointer(start: converted, count: written), as: UTF8.self)
    }

    private static func failure(in charset: String?) -> ItemProviderError {
        guard let charset else {
            return ItemProviderError(
                .unexpectedValueClass, tr(error: "The text is not UTF-8, and does not name its encoding."))
        }
        return ItemProviderError(
            .unexpectedValueClass, tr(error: "The text can't be read as “{1}”.", charset.prefix(40)))
    }
}
