import Foundation
internal import ToteBase
import ToteTransfer

/// The answer to one of a manifest's numbered formats: a kind, a length and a body. The display server can't report a
/// failure or tell a short transfer from a whole one; this framing can.
enum FramedReply {
    /// What the body holds. On the wire these are the letters C, P, F and E.
    enum Kind: UInt8 {
        case content = 0x43
        /// The URI of the source's own file.
        case fileInPlace = 0x50
        /// The URI of a folder, which can't be sent as bytes.
        case fileToCopy = 0x46
        /// A message.
        case error = 0x45
    }

    struct Header: Equatable {
        /// One byte of kind, and eight of big-endian length.
        static let size = 9

        let kind: Kind
        let length: Int

        var bytes: Data { Data([kind.rawValue]) + withUnsafeBytes(of: UInt64(length).bigEndian) { Data($0) } }
    }

    /// May come any number of times before the header.
    static let heartbeat: UInt8 = 0

    static func stream(for payload: Payload, type: ContentType) throws -> ByteStream {
        switch payload {
        case .data(let data):
            return frame(.content, ByteStream(data))
        case .fileInPlace(let path):
            return frame(.fileInPlace, ByteStream(path.uri))
        case .lentFile(let path) where path.kind == .folder:
            // The source may delete its folder before the receiver has copied it.
            let copy = try payload.copy(named: nil, type: type).keep()
            return frame(.fileToCopy, ByteStream(copy.uri))
        case .lentFile, .scratchFile:
            return frame(.content, try ByteStream(payload))
        }
    }

    static func stream(for error: any Error) -> ByteStream {
        frame(.error, ByteStream(error.localizedDescription))
    }

    private static func frame(_ kind: Kind, _ body: ByteStream) -> ByteStream {
        body.prefixed(with: Header(kind: kind, length: body.length).bytes)
    }
}

extension FramedReply.Header {
    init(reading bytes: Data) throws {
        let announced = bytes.dropFirst().reduce(UInt64(0)) { $0 << 8 | UInt64($1) }
        guard let kind = bytes.first.flatMap(FramedReply.Kind.init(rawValue:)), let length = Int(exactly: announced)
        else {
            throw ItemProviderError(.unknown, tr(error: "The source's answer is not in Tote's format."))
        }
        self.init(kind: kind, length: length)
    }
}
