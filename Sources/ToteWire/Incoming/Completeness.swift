import Foundation
internal import ToteBase
import ToteTransfer

/// A source that dies midway looks like one that has finished. Some formats show whether their end is there.
enum Completeness {
    private static let pngStart: [UInt8] = [0x89] + "PNG".utf8
    private static let jpegStart: [UInt8] = [0xFF, 0xD8]
    private static let jpegEnd = Data([0xFF, 0xD9])
    private static let jpegStartOfScan = 0xFFDA
    private static let jpegPadding = 0xFFFF

    static func require(_ payload: Payload) throws {
        guard isWhole(try bytes(of: payload)) else {
            throw ItemProviderError(.unknown, "The source stopped before it had sent the whole picture.")
        }
    }

    private static func bytes(of payload: Payload) throws -> Data {
        switch payload {
        case .data(let data): data
        case .scratchFile(let file): try Data(contentsOf: file.path.url, options: .alwaysMapped)
        // What comes through a channel is never one of these.
        case .lentFile, .fileInPlace: Data()
        }
    }

    private static func isWhole(_ data: Data) -> Bool {
        if data.starts(with: pngStart) { return data.range(of: Data("IEND".utf8), options: .backwards) != nil }
        if data.starts(with: "RIFF".utf8) { return isWholeRIFF(data) }
        if data.starts(with: jpegStart) { return isWholeJPEG(data) }
        return !data.isEmpty
    }

    /// WebP's container. Its header is a tag and the little-endian length of all that follows.
    private static func isWholeRIFF(_ data: Data) -> Bool {
        let headerSize = 8
        let length = UInt32(bigEndianNumber(in: data, at: 4, size: 4)).byteSwapped
        return headerSize + Int(length) <= data.count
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

    private static func bigEndianNumber(in data: Data, at offset: Int, size: Int) -> Int {
        data.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
    }
}
