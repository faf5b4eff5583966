import Foundation
internal import ToteBase
import ToteTransfer

/// `text/uri-list`, read in all the forms that programs write and written in the one that all accept.
package enum URIList {
    /// Absolute URIs, with any bytes that the sender left raw escaped.
    package static func parse(_ data: Data) -> [String] {
        let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        let bytes = isUTF16 ? Array(TextDecoding.decode(data).utf8) : Array(data)
        let body = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
        return body.split { $0 == 0x0A || $0 == 0x0D || $0 == 0 }.compactMap(uri)
    }

    /// CRLF after every line, and no comments: PCManFM-Qt copies nothing when it meets one.
    package static func write(_ uris: [String]) -> Data {
        Data(uris.map { $0 + "\r\n" }.joined().utf8)
    }

    private static func uri(_ line: ArraySlice<UInt8>) -> String? {
        var line = line.drop { $0 == 0x20 || $0 == 0x09 }
        while line.last == 0x20 || line.last == 0x09 { line.removeLast() }
        if line.first == UInt8(ascii: "/") { return FilePath(absolute: Array(line)).uri }
        let escaped = PercentCoding.encode(line, keeping: "%-._~:/?#[]@!$&'()*+,;=")
        if let path = FilePath(uri: escaped) { return path.uri }
        return URL(lenient: escaped)?.absoluteString
    }
}
