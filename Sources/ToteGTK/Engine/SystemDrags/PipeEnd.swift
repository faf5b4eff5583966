import Synchronization
import Tote
internal import ToteGTKSupport
import ToteWire

/// Our end of the pipe that a Wayland transfer goes through. It works on a thread of its own.
final class PipeEnd: Sendable {
    private static let setPipeSize: Int32 = 1031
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
        let copy = fcntl(Int32(property("fd", of: stream.pointer) as Int), F_DUPFD_CLOEXEC, 0)
        guard copy >= 0 else { return nil }
        self.init(taking: copy)
    }

    deinit { close(descriptor) }

    func write(_ data: Data) async throws {
        try await offMain { [self] in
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
            while case let count = try attempt(
                POLLIN, within: TransferLimits.readStall, { read(descriptor, buffer, ByteStream.chunkSize) }), count > 0
            {
                try chunk(Data(bytes: buffer, count: count))
            }
        }
    }

    private func attempt(_ event: Int32, within limit: TimeInterval, _ call: () -> Int) throws -> Int {
        let deadline = ContinuousClock.now + .seconds(limit)
        while !isCancelled.load(ordering: .relaxed) {
            let count = call()
            if count >= 0 { return count }
            guard errno == EAGAIN || errno == EINTR else {
                throw ItemProviderError(.unknown, "The transfer broke: \(String(cString: strerror(errno))).")
            }
            guard ContinuousClock.now < deadline else { throw TransferLimits.stalled(for: limit) }
            var watched = pollfd(fd: descriptor, events: Int16(event), revents: 0)
            poll(&watched, 1, 200)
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
