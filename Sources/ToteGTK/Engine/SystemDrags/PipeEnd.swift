import Synchronization
import Tote
internal import ToteBase
internal import ToteGTKSupport
import ToteWire

/// Our end of the pipe that a Wayland transfer goes through. It works on a thread of its own.
final class PipeEnd: Sendable {
    /// Linux's `F_SETPIPE_SZ`, which Glibc does not export to Swift.
    private static let setPipeSize: Int32 = 1031
    /// How long a wait goes on before it looks whether it was cancelled.
    private static let pollMilliseconds: Int32 = 200

    private let descriptor: Int32
    private let queue = DispatchQueue(label: "tote.pipe")
    private let isCancelled = Atomic(false)

    init(taking descriptor: Int32) {
        self.descriptor = descriptor
        _ = fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK)
    }

    /// Nil if the stream has no descriptor.
    convenience init?(behind stream: Ref) {
        guard isInstance(stream.pointer, of: g_type_from_name("GFileDescriptorBased")) else { return nil }
        let original: Int = property("fd", of: stream.pointer)
        let copy = fcntl(Int32(original), F_DUPFD_CLOEXEC, 0)
        guard copy >= 0 else { return nil }
        self.init(taking: copy)
    }

    deinit { close(descriptor) }

    func write(_ data: Data) async throws {
        try await offMain { [self] in
            // A full chunk means a long transfer, which is faster through a larger pipe.
            if data.count == ByteStream.chunkSize {
                _ = fcntl(descriptor, Self.setPipeSize, Int32(ByteStream.chunkSize))
            }
            try data.withUnsafeBytes { bytes in
                var sent = 0
                while sent < bytes.count {
                    sent += try attempt(POLLOUT, within: TransferLimits.writeStall) {
                        Glibc.write(descriptor, bytes.baseAddress?.advanced(by: sent), bytes.count - sent)
                    }
                }
            }
        }
    }

    func readAll(chunk: @escaping @Sendable (Data) throws -> Void) async throws {
        try await offMain { [self] in
            let buffer = UnsafeMutableRawPointer.allocate(byteCount: ByteStream.chunkSize, alignment: 16)
            defer { buffer.deallocate() }
            while true {
                let count = try attempt(POLLIN, within: TransferLimits.readStall) {
                    read(descriptor, buffer, ByteStream.chunkSize)
                }
                if count == 0 { return }
                try chunk(Data(bytesNoCopy: buffer, count: count, deallocator: .none))
            }
        }
    }

    /// Repeats a read or a write until the pipe is ready for it, and returns its count of bytes.
    private func attempt(_ event: Int32, within limit: TimeInterval, _ call: () -> Int) throws -> Int {
        let deadline = ContinuousClock.now + .seconds(limit)
        while !isCancelled.load(ordering: .relaxed) {
            let count = call()
            if count >= 0 { return count }
            guard errno == EAGAIN || errno == EINTR else {
                throw ItemProviderError(
                    .unknown, tr(error: "The transfer broke: {1}.", String(cString: strerror(errno))))
            }
            guard ContinuousClock.now < deadline else { throw TransferLimits.stalled(for: limit) }
            var watched = pollfd(fd: descriptor, events: Int16(event), revents: 0)
            poll(&watched, 1, Self.pollMilliseconds)
        }
        throw CocoaError(.userCancelled)
    }

    private func offMain(_ work: @escaping @Sendable () throws -> Void) async throws {
        try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                queue.async { continuation.resume(with: Result(catching: work)) }
            }
        } onCancel: {
            isCancelled.store(true, ordering: .relaxed)
        }
    }
}
