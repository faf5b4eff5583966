import Tote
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
        if reads == Self.readLimit { await withCheckedContinuation { waiting.append($0) } } else { reads += 1 }
        defer { if waiting.isEmpty { reads -= 1 } else { waiting.removeFirst().resume() } }
        try Task.checkCancellation()
        let stream = try await open(format)
        if let pipe = PipeEnd(behind: stream) { return try await pipe.readAll(chunk: chunk) }
        // GDK's streams on X11 wait for a frozen source for ever.
        while case let piece = try await readChunk(from: stream, timeout: TransferLimits.readStall, abandoning: true),
            !piece.isEmpty
        {
            try await Task.detached { try chunk(piece) }.value
        }
    }

    private func open(_ format: String) async throws -> Ref {
        guard let source else { throw TransferLimits.superseded }
        let (object, isDrop): (OpaquePointer, Bool) = (
            cast(source.pointer), isInstance(source.pointer, of: gdk_drop_get_type())
        )
        do {
            let stream = try await awaitGIO(timeout: TransferLimits.readStall, abandoning: true) {
                cancellable, callback, data in
                withCStrings([format]) {
                    (isDrop ? gdk_drop_read_async : gdk_clipboard_read_async)(
                        object, $0, G_PRIORITY_DEFAULT, cancellable, callback, data)
                }
            } finish: {
                (isDrop ? gdk_drop_read_finish : gdk_clipboard_read_finish)(object, $0, nil, $1)
            }
            guard let stream else { throw GLibError("It gave no stream.") }
            return Ref(taking: stream)
        } catch let error as GLibError {
            throw ItemProviderError(.itemUnavailable, "The source refused \(format): \(error)")
        }
    }
}
