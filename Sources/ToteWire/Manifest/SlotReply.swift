import Foundation
import Synchronization
internal import ToteBase
import ToteTransfer

/// The answer to a manifest slot: a kind, a length and a body. The display server can't report a failure or tell a
/// short transfer from a whole one; this framing can.
enum SlotReply {
    private enum Kind: UInt8 {
        case content = 0x43
        case fileInPlace = 0x50
        case fileToCopy = 0x46
        case error = 0x45
    }

    private static let headerSize = 9
    /// May come any number of times before the header.
    static let heartbeat = Data([0])

    static func stream(for payload: Payload, type: ContentType) throws -> ByteStream {
        switch payload {
        case .data(let data):
            return frame(.content, data)
        case .fileInPlace(let path):
            return frame(.fileInPlace, Data(path.uri.utf8))
        case .lentFile(let path) where path.kind == .folder:
            return frame(.fileToCopy, Data(try payload.copy(named: nil, type: type).keep().uri.utf8))
        case .lentFile, .scratchFile:
            let body = try ByteStream(payload)
            return body.prefixed(with: header(.content, length: body.length))
        }
    }

    static func stream(for error: any Error) -> ByteStream {
        frame(.error, Data(error.localizedDescription.utf8))
    }

    private static func frame(_ kind: Kind, _ body: Data) -> ByteStream {
        ByteStream(body).prefixed(with: header(kind, length: body.count))
    }

    private static func header(_ kind: Kind, length: Int) -> Data {
        Data([kind.rawValue]) + withUnsafeBytes(of: UInt64(length).bigEndian) { Data($0) }
    }

    final class Reader: Sendable {
        private struct State {
            var header = Data()
            var body: (kind: Kind, length: Int, sink: ByteSink)?
        }

        private let toFile: Bool
        private let progress: Progress
        private let state = Mutex(State())

        init(toFile: Bool, progress: Progress) {
            self.toFile = toFile
            self.progress = progress
        }

        @Sendable func take(_ chunk: Data) throws {
            try state.withLock { state in
                let chunk = state.header.isEmpty ? chunk.drop { $0 == 0 } : chunk
                let missing = headerSize - state.header.count
                state.header += chunk.prefix(missing)
                guard state.header.count == headerSize else { return }
                let body = try state.body ?? begin(state.header)
                state.body = body
                let rest = chunk.dropFirst(missing)
                guard body.sink.count + rest.count <= body.length else {
                    throw ItemProviderError(
                        .unknown, "The source sent more than the \(body.length) bytes it announced.")
                }
                try body.sink.take(rest)
                progress.completedUnitCount = Int64(body.sink.count)
            }
        }

        func finish() throws -> Payload {
            guard let body = state.withLock({ $0.body }), body.sink.count == body.length else {
                throw ItemProviderError(.unknown, "The source stopped before it had sent the whole item.")
            }
            let payload = try body.sink.finish()
            if body.kind == .content { return payload }
            let text = String(decoding: try payload.data(), as: UTF8.self)
            guard body.kind != .error, let path = FilePath(uri: text) else { throw ItemProviderError(.unknown, text) }
            return body.kind == .fileInPlace ? .fileInPlace(path) : .lentFile(path)
        }

        private func begin(_ header: Data) throws -> (kind: Kind, length: Int, sink: ByteSink) {
            let announced = header.dropFirst().reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
            guard let kind = header.first.flatMap(Kind.init(rawValue:)), let length = Int(exactly: announced) else {
                throw ItemProviderError(.unknown, "The source's answer is not in Tote's format.")
            }
            let sink = kind == .content ? try ByteSink(toFile: toFile) : ByteSink(limit: 1 << 16)
            try sink.reserve(length)
            progress.totalUnitCount = Int64(length)
            return (kind, length, sink)
        }
    }
}
