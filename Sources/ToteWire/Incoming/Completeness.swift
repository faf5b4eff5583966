import Foundation
import ToteTransfer

/// A source that dies midway looks like one that has finished. Some formats show whether their end is there.
enum Completeness {
    static func require(_ payload: Payload) throws {
        var data = Data()
        if case .data(let whole) = payload { data = whole }
        if case .scratchFile(let file) = payload { data = try Data(contentsOf: file.path.url, options: .alwaysMapped) }
        if !isWhole(data) {
            throw ItemProviderError(.unknown, "The source stopped before it had sent the whole picture.")
        }
    }

    private static func isWhole(_ data: Data) -> Bool {
        func number(at offset: Int, size: Int) -> Int {
            data.dropFirst(offset).prefix(size).reduce(0) { $0 << 8 | Int($1) }
        }
        if data.starts(with: [0x89] + "PNG".utf8) {
            return data.range(of: Data("IEND".utf8), options: .backwards) != nil
        }
        if data.starts(with: "RIFF".utf8) { return Int(UInt32(number(at: 4, size: 4)).byteSwapped) + 8 <= data.count }
        guard data.starts(with: [0xFF, 0xD8]) else { return !data.isEmpty }
        // The segments before the scan may hold a thumbnail with an end of its own.
        var offset = 2
        while case let marker = number(at: offset, size: 2), marker >> 8 == 0xFF, marker != 0xFFDA, marker != 0xFFFF {
            offset += 2 + number(at: offset + 2, size: 2)
        }
        return data.dropFirst(offset).range(of: Data([0xFF, 0xD9]), options: .backwards) != nil
    }
}
