import Foundation
import ToteGTKSupport

/// One of GIO's async pairs, served by a Swift task. Its result is an object.
@MainActor struct AsyncCall {
    private let task: Ref
    private let cancellable: Ref?

    /// Nil if `cancellable` is something else.
    init?(on source: Object, cancellable: Object?, callback: UnsafeRawPointer?, data: gpointer?, in function: String) {
        if cancellable != nil,
            checked(cancellable, is: g_cancellable_get_type(), as: "cancellable", in: function) == nil
        {
            return nil
        }
        let ready = unsafeBitCast(callback, to: GAsyncReadyCallback?.self)
        task = Ref(taking: g_task_new(source, cancellable.map { cast($0) }, ready, data))
        self.cancellable = cancellable.map { Ref($0) }
        // Work that has been done is reported as done, however late the cancel.
        g_task_set_check_cancellable(cast(task.pointer), 0)
    }

    func run(_ work: @escaping @MainActor () async throws -> Ref) {
        let running = Task {
            do {
                try Task.checkCancellation()
                let result = try await work()
                g_task_return_pointer(cast(task.pointer), g_object_ref(result.pointer), g_object_unref)
            } catch {
                g_task_return_error(cast(task.pointer), error.makeGError(.transfer))
            }
        }
        guard let cancellable else { return }
        let connection = connectOnAnyThread(cancellable.pointer, "cancelled") { @Sendable _ in running.cancel() }
        if g_cancellable_is_cancelled(cast(cancellable.pointer)) != 0 { running.cancel() }
        Task {
            await running.value
            connection.disconnect()
        }
    }

    /// The caller owns the object.
    nonisolated static func finish(
        _ result: Object?, on source: Object?, error: UnsafeMutableRawPointer?, in function: String = #function
    ) -> Object? {
        guard let result, g_task_is_valid(result, source) != 0 else {
            reportMisuse("The result is not one of this object's.", in: function)
            return nil
        }
        return g_task_propagate_pointer(cast(result), error.map { cast($0) })
    }
}
