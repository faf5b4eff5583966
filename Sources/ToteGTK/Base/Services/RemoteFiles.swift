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
        do {
            return try await download(Ref(taking: g_file_new_for_uri(uri)))
        } catch let error as GLibError {
            throw ItemProviderError(.itemUnavailable, "\(uri): \(error)")
        }
    }

    private static func download(_ file: Ref) async throws -> Payload {
        let opened = try await awaitGIO(timeout: TransferLimits.readStall) {
            g_file_read_async(cast(file.pointer), G_PRIORITY_DEFAULT, $0, $1, $2)
        } finish: {
            g_file_read_finish(cast(file.pointer), $0, $1)
        }
        guard let opened else { throw GLibError("It gave no stream.") }
        let stream = Ref(taking: opened)
        let sink = try ByteSink(toFile: true)
        while true {
            let piece = try await readChunk(from: stream, timeout: TransferLimits.readStall)
            if piece.isEmpty { return try sink.finish() }
            try await Task.detached { try sink.take(piece) }.value
        }
    }
}
