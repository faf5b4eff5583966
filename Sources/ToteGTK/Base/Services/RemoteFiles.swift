import Tote
internal import ToteGTKSupport
import ToteWire

/// Files on shares and devices, through GIO.
@MainActor enum RemoteFiles {
    static func fetch(_ uri: String) async throws -> Payload {
        // GIO would take another host's file for the local one of the same path.
        guard !uri.lowercased().hasPrefix("file:") else {
            throw ItemProviderError(.itemUnavailable, "\(uri) is on another computer.")
        }
        let file = Ref(taking: g_file_new_for_uri(uri))
        do {
            let opened = try await awaitGIO(timeout: TransferLimits.readStall) {
                g_file_read_async(cast(file.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
            } finish: {
                g_file_read_finish(cast(file.pointer), $0, $1)
            }
            let (stream, sink) = (opened.map(Ref.init(taking:)), try ByteSink(toFile: true))
            while let stream, case let piece = try await readChunk(from: stream, timeout: TransferLimits.readStall),
                !piece.isEmpty
            {
                try await Task.detached { try sink.take(piece) }.value
            }
            return try sink.finish()
        } catch let error as GLibError {
            throw ItemProviderError(.itemUnavailable, "\(uri): \(error)")
        }
    }
}
