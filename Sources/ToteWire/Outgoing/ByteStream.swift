import Foundation
internal import ToteBase
import ToteTransfer

/// The bytes of one answer to another app, taken a piece at a time so that a file is never held in memory.
package struct ByteStream: Sendable {
    private enum Segment {
        case bytes(Data)
        case file(FileHandle, left: Int)

        /// Up to `limit` bytes, and what is left after them.
        func read(upTo limit: Int) throws -> (piece: Data, rest: Segment?) {
            switch self {
            case .bytes(let data):
                if data.count <= limit { return (data, nil) }
                return (data.prefix(limit), .bytes(data.dropFirst(limit)))
            case .file(_, left: 0):
                return (Data(), nil)
            case .file(let file, let left):
                let piece = try file.readQuickly(upTo: min(left, limit))
                guard !piece.isEmpty else {
                    throw ItemProviderError(.unknown, tr(error: "The file became shorter while it was being sent."))
                }
                return (piece, .file(file, left: left - piece.count))
            }
        }
    }

    /// The size that X11 moves fastest, and well below the size that hangs it.
    package static let chunkSize = 1 << 20

    package private(set) var length: Int
    /// What has not been taken yet, in order.
    private var segments: [Segment]

    package init(_ data: Data) {
        length = data.count
        segments = [.bytes(data)]
    }

    /// The text in UTF-8.
    init(_ text: String) { self.init(Data(text.utf8)) }

    /// A file is opened at once, so its source may delete it from then on. A folder is zipped.
    init(_ payload: Payload) throws {
        switch payload {
        case .data(let data):
            self.init(data)
        case .scratchFile(let scratch):
            self = try withExtendedLifetime(scratch) { try ByteStream(.lentFile(scratch.path)) }
        case .lentFile(let path), .fileInPlace(let path):
            if path.kind == .folder {
                self.init(try payload.data())
            } else {
                try self.init(opening: path)
            }
        }
    }

    private init(opening path: FilePath) throws {
        let (file, size) = try path.openForReading()
        length = size
        segments = [.file(file, left: size)]
    }

    func prefixed(with header: Data) -> ByteStream {
        var stream = self
        stream.segments.insert(.bytes(header), at: 0)
        stream.length += header.count
        return stream
    }

    /// The next piece, or nothing at the end. It may read from disk, so keep it off the main thread.
    package mutating func next() throws -> Data {
        var chunk = Data()
        while chunk.count < Self.chunkSize, let segment = segments.first {
            let (piece, rest) = try segment.read(upTo: Self.chunkSize - chunk.count)
            segments.removeFirst()
            if let rest { segments.insert(rest, at: 0) }
            // Most chunks are one piece, which then is not copied.
            if chunk.isEmpty { chunk = piece } else { chunk.append(piece) }
        }
        return chunk
    }
}
