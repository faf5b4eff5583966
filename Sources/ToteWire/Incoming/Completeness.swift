import Foundation
internal import ToteBase
import ToteTransfer

/// A source that dies midway looks like one that has finished. Some formats show whether their end is there.
enum Completeness {
    /// On Wayland this is also how a source refuses.
    static let nothingSent = ItemProviderError(
        .itemUnavailable, tr(error: "The source stopped before it had sent anything."))

    /// Formats that end in a mark of their own, by how they start. Other bytes may follow the mark.
    private static let endMarks: [(start: Data, end: Data)] = [
        (Data([0x89] + "PNG".utf8), Data("IEND".utf8)),
        (Data("%PDF-".utf8), Data("%%EOF".utf8)),
        (Data("BEGIN:VCARD".utf8), Data("END:VCARD".utf8)),
        (Data("BEGIN:VCALENDAR".utf8), Data("END:VCALENDAR".utf8)),
    ]
    private static let zipStart: [UInt8] = "PK".utf8 + [3, 4]
    private static let zipEnd = Data("PK".utf8 + [5, 6])
    /// The record that ends a zip archive, and the longest comment after it.
    private static let zipEndRange = 22 + 0xFFFF
    private static let jpegStart: [UInt8] = [0xFF, 0xD8]
    private static let jpegEnd = Data([0xFF, 0xD9])
    private static let jpegStartOfScan = 0xFFDA
    private static let jpegPadding = 0xFFFF
    private static let gifEnd: [UInt8] = [0, 0x3B]
    /// A program that records as it writes puts a length of at least this in a header.
    private static let unknownLength = 0x7FFF_0000

    static func require(_ payload: Payload) throws {
        let data = try bytes(of: payload)
        guard !data.isEmpty else { throw nothingSent }
        guard isWhole(data) else { throw TransferLimits.cutShort }
    }

    /// All that UTF-8 can show is a last character that is not whole.
    static func requireWholeUTF8(_ data: Data) throws {
        let continuations = data.suffix(3).reversed().prefix { UTF8.isContinuation($0) }.count
        guard let lead = data.dropLast(continuations).last else { return }
        let announced = (~lead).leadingZeroBitCount
        if (2...4).contains(announced), continuations + 1 < announced { throw TransferLimits.cutShort }
    }

    private static func bytes(of payload: Payload) throws -> Data {
        guard case .scratchFile(let file) = payload else { return try payload.data() }
        return file.path.size == 0 ? Data() : try Data(contentsOf: file.path.url, options: .alwaysMapped)
    }

    private static func isWhole(_ data: Data) -> Bool {
        if let marks = endMarks.first(where: { data.starts(with: $0.start) }) {
            return data.range(of: marks.end, options: .backwards) != nil
        }
        if data.starts(with: zipStart) { return data.suffix(zipEndRange).range(of: zipEnd) != nil }
        if data.starts(with: "RIFF".utf8) { return isWholeRIFF(data) }
        if data.starts(with: jpegStart) { return isWholeJPEG(data) }
        if data.starts(with: "GIF8".utf8) { return isWholeGIF(data) }
        if data.dropFirst(4).starts(with: "ftyp".utf8) { return hasWholeBoxes(data) }
        if data.starts(with: "{\\rtf".utf8) { return hasWholeGroups(data) }
        return true
    }

    /// The container of WebP, WAVE and AVI. Its header is a tag and the little-endian length of all that follows.
    private static func isWholeRIFF(_ data: Data) -> Bool {
        let headerSize = 8
        let length = Int(UInt32(bigEndianNumber(in: data, at: 4, size: 4)).byteSwapped)
        return length >= unknownLength || headerSize + length <= data.count
    }

    private static func isWholeJPEG(_ data: Data) -> Bool {
        // The segments before the scan may hold a thumbnail with an end of its own.
        let fieldSize = 2
        var offset = jpegStart.count
        while startsSegmentBeforeScan(bigEndianNumber(in: data, at: offset, size: fieldSize)) {
            // A marker is followed by its segment's length, which counts itself.
            offset += fieldSize
            offset += bigEndianNumber(in: data, at: offset, size: fieldSize)
        }
        return data.dropFirst(offset).range(of: jpegEnd, options: .backwards) != nil
    }

    private static func startsSegmentBeforeScan(_ marker: Int) -> Bool {
        marker >> 8 == 0xFF && marker != jpegStartOfScan && marker != jpegPadding
    }

    /// Two bytes turn up anywhere by chance, so only a few may follow them.
    private static func isWholeGIF(_ data: Data) -> Bool { data.suffix(32).range(of: Data(gifEnd)) != nil }

    /// The container of MP4, HEIC and AVIF: a row of boxes, each of which starts with its length and a name.
    private static func hasWholeBoxes(_ data: Data) -> Bool {
        let headerSize = 8
        var offset = 0
        while offset + headerSize <= data.count {
            let name = data.dropFirst(offset + 4).prefix(4)
            let length = bigEndianNumber(in: data, at: offset, size: 4)
            // Cameras append data of their own. A length of 0 or 1 says that the box is too large for the field.
            let isBox = name.allSatisfy { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) }
            guard isBox, length >= headerSize else { return true }
            offset += length
        }
        return offset <= data.count
    }

    /// RTF is one group in braces. A backslash protects the byte after it.
    private static func hasWholeGroups(_ data: Data) -> Bool {
        var depth = 0
        var isProtected = false
        for byte in data {
            if !isProtected, byte == UInt8(ascii: "{") { depth += 1 }
            if !isProtected, byte == UInt8(ascii: "}") { depth -= 1 }
            if depth == 0 { return true }
            isProtected = !isProtected && byte == UInt8(ascii: "\\")
        }
        return false
    }

    private static func bigEndianNumber(in data: Data, at offset: Int, size: Int) -> Int {
        data.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
}
