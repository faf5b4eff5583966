import Foundation

/// A `GError`.
public struct GLibError: LocalizedError, CustomStringConvertible {
    public let description: String

    public init(_ description: String) { self.description = description }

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
@MainActor @discardableResult
public func awaitGIO<Value>(
    timeout: Double? = nil, start: (UnsafeMutablePointer<GCancellable>, GAsyncReadyCallback, gpointer) -> Void,
    finish: (OpaquePointer, UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Value
) async throws -> Value {
    let cancellable = Ref(taking: g_cancellable_new())
    var didTimeOut = false
    let timer = timeout.map {
        schedule(after: $0) {
            didTimeOut = true
            g_cancellable_cancel(cast(cancellable.pointer))
        }
    }
    let result: Ref = await withTaskCancellationHandler {
        await withCheckedContinuation { continuation in
            start(cast(cancellable.pointer), resumeWithResult, UserData.retain(continuation))
        }
    } onCancel: {
        DispatchQueue.main.async { g_cancellable_cancel(cast(cancellable.pointer)) }
    }
    if let timer, !didTimeOut { g_source_remove(timer) }
    do {
        return try checked { finish(cast(result.pointer), $0) }
    } catch  where didTimeOut {
        throw GLibError("There was no answer for \(Int(timeout ?? 0)) seconds.")
    }
}

private let resumeWithResult: GAsyncReadyCallback = { _, result, data in
    guard let result, let data else { return }
    UserData<CheckedContinuation<Ref, Never>>.take(data).resume(returning: Ref(result))
}

/// The next piece of a stream, or nothing at its end.
@MainActor public func readChunk(from stream: Ref, timeout: Double) async throws -> Data {
    let bytes = try await awaitGIO(timeout: timeout) {
        g_input_stream_read_bytes_async(cast(stream.pointer), 1 << 20, G_PRIORITY_DEFAULT, $0, $1, $2)
    } finish: {
        g_input_stream_read_bytes_finish(cast(stream.pointer), $0, $1)
    }
    defer { g_bytes_unref(bytes) }
    var size: gsize = 0
    return g_bytes_get_data(bytes, &size).map { Data(bytes: $0, count: Int(size)) } ?? Data()
}

/// The MIME type of some bytes, told by their content.
public func sniffMIMEType(of data: Data) -> String {
    let head = [UInt8](data.prefix(4096))
    let guess = takeString(g_content_type_guess(nil, head, gsize(head.count), nil)) ?? "application/octet-stream"
    // A long comment can push the root element past where the MIME database looks.
    return guess == "application/xml" && data.prefix(1 << 16).firstRange(of: Data("<svg".utf8)) != nil
        ? "image/svg+xml" : guess
}
