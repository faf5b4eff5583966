import Foundation
import Synchronization
internal import ToteBase

/// A `GError`.
public struct GLibError: LocalizedError, CustomStringConvertible {
    public let description: String
    /// Whether the call was given up for want of an answer.
    public private(set) var isTimeout = false

    public init(_ description: String) { self.description = description }

    init(noAnswerFor seconds: Double) {
        description = tr(error: "There was no answer for {1} seconds.", count: Int(seconds))
        isTimeout = true
    }

    public var errorDescription: String? { description }
}

/// Calls a function that reports through a `GError`.
@discardableResult
public func checked<Value>(_ call: (UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value) throws -> Value {
    var error: UnsafeMutablePointer<GError>?
    let value = call(&error)
    guard let error else { return value }
    defer { g_error_free(error) }
    if error.pointee.domain == g_io_error_quark(), error.pointee.code == G_IO_ERROR_CANCELLED.rawValue {
        throw CocoaError(.userCancelled)
    }
    throw GLibError(String(cString: error.pointee.message))
}

/// Awaits one of GIO's asynchronous calls, which is cancelled with the task, or fails after `timeout` seconds.
///
/// `abandoning` is for a call that may ignore its cancellation. It must use no memory of the caller's.
@MainActor @discardableResult
public func awaitGIO<Value>(
    timeout: Double? = nil, abandoning: Bool = false,
    start: (UnsafeMutablePointer<GCancellable>, GAsyncReadyCallback, gpointer) -> Void,
    finish: (OpaquePointer, UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value
) async throws -> Value {
    let cancellable = Ref(taking: g_cancellable_new())
    let waiter = Waiter()
    let cancel: @MainActor () -> Void = {
        g_cancellable_cancel(cast(cancellable.pointer))
        if abandoning { waiter.resume(with: nil) }
    }
    var didTimeOut = false
    var timer: guint?
    if let timeout {
        timer = schedule(after: timeout) {
            didTimeOut = true
            cancel()
        }
    }
    let result: Ref? = await withTaskCancellationHandler {
        await withCheckedContinuation { continuation in
            waiter.continuation.withLock { $0 = continuation }
            start(cast(cancellable.pointer), resumeWithResult, UserData.retain(waiter))
        }
    } onCancel: {
        DispatchQueue.main.async { cancel() }
    }
    if let timer, !didTimeOut { g_source_remove(timer) }
    do {
        guard let result else { throw CocoaError(.userCancelled) }
        return try checked { finish(cast(result.pointer), $0) }
    } catch  where didTimeOut {
        throw GLibError(noAnswerFor: timeout ?? 0)
    }
}

private final class Waiter: Sendable {
    let continuation = Mutex<CheckedContinuation<Ref?, Never>?>(nil)

    /// Only the first call counts.
    func resume(with result: Ref?) {
        continuation.withLock {
            $0?.resume(returning: result)
            $0 = nil
        }
    }
}

private let resumeWithResult: GAsyncReadyCallback = { _, result, data in
    guard let result, let data else { return }
    UserData<Waiter>.take(data).resume(with: Ref(result))
}

/// The next piece of a stream, or nothing at its end.
@MainActor public func readChunk(from stream: Ref, timeout: Double, abandoning: Bool = false) async throws -> Data {
    let largestPiece: gsize = 1 << 20
    let bytes = try await awaitGIO(timeout: timeout, abandoning: abandoning) {
        g_input_stream_read_bytes_async(cast(stream.pointer), largestPiece, G_PRIORITY_DEFAULT, $0, $1, $2)
    } finish: {
        g_input_stream_read_bytes_finish(cast(stream.pointer), $0, $1)
    }
    defer { g_bytes_unref(bytes) }
    var size: gsize = 0
    guard let start = g_bytes_get_data(bytes, &size) else { return Data() }
    return Data(bytes: start, count: Int(size))
}
