import Foundation

/// The orientation and the colour profile of a picture, in the formats whose loaders pass them over.
struct PictureMetadata {
    /// How a format lays out its chunks. Each has a name and a length, of four bytes each, and then a body.
    private struct Chunking {
        let start: Int
        let nameOffset: Int
        let lengthOffset: Int
        let isBigEndian: Bool
        /// How many bytes follow a body of some length.
        let trailer: @Sendable (Int) -> Int

        static let png = Chunking(start: 8, nameOffset: 4, lengthOffset: 0, isBigEndian: true) { _ in 4 }
        static let webP = Chunking(start: 12, nameOffset: 0, lengthOffset: 4, isBigEndian: false) { $0 % 2 }
    }

    private static let headerLength = 8
    private static let orientationTag = 0x0112

    /// The picture with those chunks under a name that means nothing. Some loaders do apply them, and that would be
    /// once too often.
    private(set) var bareData: Data
    /// Exif's number, from 1 to 8.
    private(set) var orientation: Int?
    private(set) var profile: Data?

    init(of data: Data) {
        bareData = data
        if data.starts(with: [0x89] + "PNG".utf8) {
            orientation = takeChunk("eXIf", .png).flatMap(Self.orientation(inExif:))
        } else if data.starts(with: "RIFF".utf8) {
            orientation = takeChunk("EXIF", .webP).flatMap(Self.orientation(inExif:))
            profile = takeChunk("ICCP", .webP)
        }
    }

    /// An Exif block is laid out as a TIFF file is, so this reads those too.
    static func orientation(inExif block: Data) -> Int? {
        let tiff = block.trimmingPrefix("Exif\0\0".utf8)
        let isBigEndian = tiff.starts(with: "MM".utf8)
        guard isBigEndian || tiff.starts(with: "II".utf8) else { return nil }
        func number(at offset: Int, length: Int) -> Int {
            tiff.number(at: offset, length: length, isBigEndian: isBigEndian)
        }

        let directory = number(at: 4, length: 4)
        let entryLength = 12
        for index in 0..<number(at: directory, length: 2) {
            let entry = directory + 2 + index * entryLength
            guard number(at: entry, length: 2) == orientationTag else { continue }
            let value = number(at: entry + 8, length: 2)
            return (1...8).contains(value) ? value : nil
        }
        return nil
    }

    private mutating func takeChunk(_ name: String, _ chunking: Chunking) -> Data? {
        var offset = chunking.start
        while offset + Self.headerLength <= bareData.count {
            let length = bareData.number(
                at: offset + chunking.lengthOffset, length: 4, isBigEndian: chunking.isBigEndian)
            let nameStart = bareData.startIndex + offset + chunking.nameOffset
            let nameRange = nameStart..<nameStart + 4
            if bareData[nameRange].elementsEqual(name.utf8) {
                bareData.replaceSubrange(nameRange, with: "juNk".utf8)
                if chunking.isBigEndian { mendChecksum(of: nameStart..<nameRange.upperBound + length) }
                return bareData.dropFirst(offset + Self.headerLength).prefix(length)
            }
            offset += Self.headerLength + length + chunking.trailer(length)
        }
        return nil
    }

    /// A PNG chunk's checksum follows it, and covers its name.
    private mutating func mendChecksum(of chunk: Range<Int>) {
        let place = chunk.upperBound..<chunk.upperBound + 4
        guard place.upperBound <= bareData.endIndex else { return }
        let checksum = UInt32(crc32(0, [UInt8](bareData[chunk]), uInt(chunk.count)))
        withUnsafeBytes(of: checksum.bigEndian) { bareData.replaceSubrange(place, with: $0) }
    }
}

extension Data {
    /// Bytes beyond the end count for nothing.
    func number(at offset: Int, length: Int, isBigEndian: Bool) -> Int {
        let bytes = [UInt8](dropFirst(offset).prefix(length))
        let highestFirst = isBigEndian ? bytes : bytes.reversed()
        return highestFirst.reduce(0) { $0 << 8 | Int($1) }
    }
}
