import Foundation
internal import ToteBase
import ToteTransfer

/// `text/uri-list`, read in all the forms that programs write and written in the one that all accept.
package enum URIList {
    /// Absolute URIs, with any bytes that the sender left raw escaped.
    package static func parse(_ data: Data) -> [String] {
        // Otherwise the bytes stay undecoded, since file names need not be UTF-8.
        var bytes = ByteOrderMark.saysUTF16(data) ? ArraySlice(TextDecoding.decode(data).utf8) : ArraySlice(data)
        if bytes.starts(with: ByteOrderMark.utf8) { bytes.removeFirst(ByteOrderMark.utf8.count) }
        return bytes.split(whereSeparator: endsLine).compactMap(uri)
    }

    /// CRLF after every line, and no comments: PCManFM-Qt copies nothing when it meets one.
    package static func write(_ uris: [String]) -> Data {
        Data(uris.map { $0 + "\r\n" }.joined().utf8)
    }

    private static func endsLine(_ byte: UInt8) -> Bool {
        byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") || byte == 0
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }

    private static func uri(_ line: ArraySlice<UInt8>) -> String? {
        var line = line.drop(while: isBlank)
        while let last = line.last, isBlank(last) { line.removeLast() }
        if line.first == UInt8(ascii: "/") { return FilePath(absolute: Array(line)).uri }
        let escaped = PercentCoding.encode(line, keeping: PercentCoding.uriPunctuation)
        if let path = FilePath(uri: escaped) { return path.uri }
        return URL(lenient: escaped)?.absoluteString
    }
}
