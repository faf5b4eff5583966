import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Reads a Wayland drag, or the clipboard, through GDK.
@MainActor final class GDKChannel: DragChannel {
    /// Each read takes a descriptor and a thread.
    private static let readLimit = 48

    private var source: Ref?
    private var reads = 0
    private var waiting: [CheckedContinuation<Void, Never>] = []

    /// `source` is a `GdkDrop` or a `GdkClipboard`.
    init(source: Ref) { self.source = source }

    /// Later reads fail. GDK would never answer them.
    func close() { source = nil }

    func read(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        await takeTurn()
        defer { passTurnOn() }
        try Task.checkCancellation()
        do {
            try await readInTurn(format, chunk: chunk)
        } catch let error as GLibError where error.isTimeout {
            throw TransferLimits.stalled(for: TransferLimits.readStall)
        }
    }

    private func readInTurn(_ format: String, chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        let stream = try await open(format)
        if let pipe = PipeEnd(behind: stream) { return try await pipe.readAll(chunk: chunk) }
        // GDK's streams on X11 wait for a frozen source for ever.
        while true {
            let piece = try await readChunk(from: stream, timeout: TransferLimits.readStall, abandoning: true)
            if piece.isEmpty { return }
            try await Task.detached { try chunk(piece) }.value
        }
    }

    private func takeTurn() async {
        if reads < Self.readLimit {
            reads += 1
        } else {
            await withCheckedContinuation { waiting.append($0) }
        }
    }

    private func passTurnOn() {
        if waiting.isEmpty {
            reads -= 1
        } else {
            waiting.removeFirst().resume()
        }
    }

    private func open(_ format: String) async throws -> Ref {
        guard let source else { throw TransferLimits.superseded }
        let object: OpaquePointer = cast(source.pointer)
        let isDrop = isInstance(object, of: gdk_drop_get_type())
        let startReading = isDrop ? gdk_drop_read_async : gdk_clipboard_read_async
        let finishReading = isDrop ? gdk_drop_read_finish : gdk_clipboard_read_finish
        do {
            let stream = try await awaitGIO(timeout: TransferLimits.readStall, abandoning: true) {
                cancellable, callback, data in
                withCStrings([format]) { startReading(object, $0, G_PRIORITY_DEFAULT, cancellable, callback, data) }
            } finish: {
                finishReading(object, $0, nil, $1)
            }
            guard let stream else { throw GLibError(tr(error: "It gave no stream.")) }
            return Ref(taking: stream)
        } catch let error as GLibError where !error.isTimeout {
            throw ItemProviderError(.itemUnavailable, tr(error: "The source refused {1}: {2}", format, error))
        }
    }
}
