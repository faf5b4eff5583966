import Foundation
internal import ToteBase

/// One line of a URI list, as it may name a local file. Many programs do not write it by the book.
struct FileAddress {
    private static let slash = UInt8(ascii: "/")
    private static let schemeAndSlashes = Array("file://".utf8)

    private let line: ArraySlice<UInt8>
    private let isFromSloppyList: Bool

    /// A sloppy list is one with a raw space inside a file's address. Its sender probably escapes nothing.
    init(_ line: ArraySlice<UInt8>, isFromSloppyList: Bool = false) {
        self.line = line
        self.isFromSloppyList = isFromSloppyList
    }

    var hasRawSpace: Bool { hasFileScheme && URIList.trimmed(line).contains(UInt8(ascii: " ")) }

    /// The reading by the book stands, unless there is no such file and another reading names one. Empty if the line
    /// is no local file's.
    var files: [FilePath] {
        if isFromSloppyList, let unescaped = otherReadings.first, unescaped.exists { return [unescaped] }
        let proper = byTheBook
        if let proper, proper.exists { return [proper] }
        if let found = otherReadings.first(where: \.exists) { return [found] }
        if let several = joinedBySpaces { return several }
        return proper.map { [$0] } ?? []
    }

    private var byTheBook: FilePath? {
        let trimmed = URIList.trimmed(line)
        if trimmed.first == Self.slash { return FilePath(absolute: Array(trimmed)) }
        guard hasFileScheme else { return nil }
        return FilePath(uri: PercentCoding.encode(trimmed, keeping: PercentCoding.uriPunctuation))
    }

    private var hasFileScheme: Bool { String(decoding: line.prefix(5), as: UTF8.self).lowercased() == "file:" }

    /// The path as it is written, with any blanks at its end. Nil if the line names none.
    private var writtenPath: ArraySlice<UInt8>? {
        if line.first == Self.slash { return line }
        guard hasFileScheme else { return nil }
        let afterScheme = line.dropFirst("file:".count)
        guard afterScheme.starts(with: "//".utf8) else { return afterScheme.first == Self.slash ? afterScheme : nil }
        let afterSlashes = afterScheme.dropFirst(2)
        let host = afterSlashes.prefix { $0 != Self.slash }
        let isThisComputer = FilePath(uri: "file://\(String(decoding: host, as: UTF8.self))/") != nil
        // With a slash too few, the first folder stands where a host would.
        return isThisComputer ? afterSlashes.dropFirst(host.count) : afterScheme.dropFirst()
    }

    /// Likeliest first.
    private var otherReadings: [FilePath] {
        guard let written = writtenPath, written.count <= 3 * Int(PATH_MAX) else { return [] }
        let unescaped = Array(written)
        let decoded = PercentCoding.decode(written)
        let escapedTwice = PercentCoding.decode(decoded[...])
        let withPlusForSpace = PercentCoding.decode(written.replacing("+".utf8, with: " ".utf8))
        let inLatin1 = Array(String(String.UnicodeScalarView(decoded.map(Unicode.Scalar.init))).utf8)
        let readings = [unescaped, decoded, escapedTwice, withPlusForSpace, inLatin1]
        return readings.filter { $0.first == Self.slash && !$0.contains(0) }.map(FilePath.init(absolute:))
    }

    private var joinedBySpaces: [FilePath]? {
        guard line.starts(with: Self.schemeAndSlashes) else { return nil }
        let rest = line.dropFirst(Self.schemeAndSlashes.count)
        let pieces = rest.split(separator: " ".utf8 + Self.schemeAndSlashes)
        guard pieces.count > 1 else { return nil }
        return pieces.flatMap { FileAddress(ArraySlice(Self.schemeAndSlashes + $0)).files }
    }
}
