import Foundation
internal import ToteBase
import ToteTransfer

/// `text/uri-list`, read in all the forms that programs write and written in the one that all accept.
package enum URIList {
    /// Absolute URIs. That of a local file is written by the book, and any other stays exactly as it was sent.
    package static func parse(_ data: Data) -> [String] {
        let lines = lines(of: data).map { $0.drop(while: isBlank) }
        let isSloppy = lines.contains { FileAddress($0).hasRawSpace }
        return lines.flatMap { uris(in: $0, isSloppy: isSloppy) }
    }

    /// CRLF after every line, and no comments: PCManFM-Qt copies nothing when it meets one.
    package static func write(_ uris: [String]) -> Data {
        Data(uris.map { $0 + "\r\n" }.joined().utf8)
    }

    /// One address that is no file's, with only what can't be text escaped. Nil unless it has a scheme.
    static func link(_ bytes: some Collection<UInt8>) -> String? {
        let line = trimmed(ArraySlice(bytes))
        let hasControls = line.contains { $0 < UInt8(ascii: " ") || $0 == 0x7F }
        let exact = hasControls ? nil : String(validating: line, as: UTF8.self)
        let text = exact ?? PercentCoding.encode(line, keeping: PercentCoding.uriPunctuation)
        return URL(lenient: text) == nil ? nil : text
    }

    private static func lines(of data: Data) -> [ArraySlice<UInt8>] {
        // Without a mark the bytes stay undecoded, since file names need not be UTF-8.
        let decoded = ByteOrderMark.starting(data) == nil ? nil : try? TextDecoding.decode(data)
        let bytes = decoded.map { Array($0.utf8) } ?? Array(data)
        return bytes.split(whereSeparator: endsLine)
    }

    private static func endsLine(_ byte: UInt8) -> Bool {
        byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") || byte == 0
    }

    private static func uris(in line: ArraySlice<UInt8>, isSloppy: Bool) -> [String] {
        let files = FileAddress(line, isFromSloppyList: isSloppy).files
        if !files.isEmpty { return files.map(\.uri) }
        return link(line).map { [$0] } ?? []
    }

    private static func isBlank(_ byte: UInt8) -> Bool { byte == UInt8(ascii: " ") || byte == UInt8(ascii: "\t") }

    static func trimmed(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        var line = line.drop(while: isBlank)
        while let last = line.last, isBlank(last) { line.removeLast() }
        return line
    }
}
