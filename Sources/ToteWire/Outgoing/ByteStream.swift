import Foundation
import ToteTransfer

/// The bytes of one answer to another app, taken a piece at a time so that a file is never held in memory.
package struct ByteStream: Sendable {
    /// The size that X11 moves fastest, and well below the size that hangs it.
    package static let chunkSize = 1 << 20

    package private(set) var length: Int
    private var pending: [Data]
    private var file: FileHandle?
    private var leftInFile = 0

    package init(_ data: Data) {
        length = data.count
        pending = [data]
    }

    /// A file is opened at once, so its source may delete it from then on.
    init(_ payload: Payload) throws {
        switch payload {
        case .data(let data):
            self.init(data)
        case .scratchFile(let scratch):
            self = try withExtendedLifetime(scratch) { try ByteStream(.lentFile(scratch.path)) }
        case .lentFile(let path), .fileInPlace(let path):
            self.init(path.kind == .folder ? try payload.data() : Data())
            guard path.kind != .folder else { return }
            (file, length) = try path.openForReading()
            leftInFile = length
        }
    }

    func prefixed(with header: Data) -> ByteStream {
        var stream = self
        stream.pending.insert(header, at: 0)
        stream.length += header.count
        return stream
    }

    /// The next piece, or nothing at the end. It may read from disk, so keep it off the main thread.
    package mutating func next() throws -> Data {
        var chunk = Data()
        while chunk.count < Self.chunkSize, let first = pending.first {
            let piece = first.prefix(Self.chunkSize - chunk.count)
            if chunk.isEmpty { chunk = piece } else { chunk.append(piece) }
            if piece.count == first.count { pending.removeFirst() } else { pending[0] = first.dropFirst(piece.count) }
        }
        guard chunk.count < Self.chunkSize, leftInFile > 0 else { return chunk }
        guard let piece = try file?.read(upToCount: min(leftInFile, Self.chunkSize - chunk.count)), !piece.isEmpty
        else {
            throw ItemProviderError(.unknown, "The file became shorter while it was being sent.")
        }
        leftInFile -= piece.count
        return chunk.isEmpty ? piece : chunk + piece
    }
}
