import Foundation
import Synchronization
internal import ToteBase
import ToteTransfer

/// How much of a ``FramedReply`` has arrived. Chunks may end anywhere.
enum ReplyPhase: Equatable {
    /// Nothing but heartbeats.
    case waiting
    case inHeader(soFar: Data)
    case inBody(FramedReply.Header, received: Int)

    /// The next phase, and the part of `chunk` that belongs to the body.
    func after(_ chunk: Data) throws -> (phase: ReplyPhase, body: Data) {
        switch self {
        case .waiting:
            let rest = chunk.drop { $0 == FramedReply.heartbeat }
            if rest.isEmpty { return (.waiting, Data()) }
            return try ReplyPhase.inHeader(soFar: Data()).after(rest)
        case .inHeader(let soFar):
            let missing = FramedReply.Header.size - soFar.count
            let bytes = soFar + chunk.prefix(missing)
            if chunk.count < missing { return (.inHeader(soFar: bytes), Data()) }
            let header = try FramedReply.Header(reading: bytes)
            return try ReplyPhase.inBody(header, received: 0).after(chunk.dropFirst(missing))
        case .inBody(let header, let received):
            guard received + chunk.count <= header.length else {
                throw ItemProviderError(
                    .unknown,
                    tr(
                        error: "The source sent more than the {1} bytes it announced.",
                        count: Int(clamping: header.length)))
            }
            return (.inBody(header, received: received + chunk.count), chunk)
        }
    }
}

/// Makes a payload of a ``FramedReply`` as it arrives.
final class FramedReplyReader: Sendable {
    private struct State {
        var phase = ReplyPhase.waiting
        /// It is made once the header has said what will come.
        var sink: ByteSink?
    }

    /// The most bytes in a URI or a message.
    private static let textLimit = 64 << 10

    private let toFile: Bool
    private let progress: Progress
    private let state = Mutex(State())

    init(toFile: Bool, progress: Progress) {
        self.toFile = toFile
        self.progress = progress
    }

    @Sendable func take(_ chunk: Data) throws {
        try state.withLock { state in
            let (phase, body) = try state.phase.after(chunk)
            if case .inBody(let header, let received) = phase {
                if state.sink == nil { state.sink = try makeSink(for: header) }
                try state.sink?.take(body)
                progress.completedUnitCount = Int64(received)
            }
            state.phase = phase
        }
    }

    func finish() throws -> Payload {
        let state = state.withLock { $0 }
        guard case .inBody(let header, let received) = state.phase, received == header.length, let sink = state.sink
        else {
            throw TransferLimits.cutShort
        }
        let body = try sink.finish()
        switch header.kind {
        case .content: return body
        case .fileInPlace: return .fileInPlace(try Self.path(in: body))
        case .fileToCopy: return .lentFile(try Self.path(in: body))
        case .error: throw ItemProviderError(.unknown, try Self.text(in: body))
        }
    }

    private func makeSink(for header: FramedReply.Header) throws -> ByteSink {
        let sink = header.kind == .content ? try ByteSink(toFile: toFile) : ByteSink(limit: Self.textLimit)
        try sink.reserve(header.length)
        progress.totalUnitCount = Int64(header.length)
        return sink
    }

    private static func text(in body: Payload) throws -> String { String(decoding: try body.data(), as: UTF8.self) }

    private static func path(in body: Payload) throws -> FilePath {
        let uri = try text(in: body)
        guard let path = FilePath(uri: uri) else { throw ItemProviderError(.unknown, uri) }
        return path
    }
}
