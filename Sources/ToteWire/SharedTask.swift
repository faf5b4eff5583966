import Synchronization

/// Work that starts when it is first needed, and is shared from then on.
final class SharedTask<Value: Sendable>: Sendable {
    private let task = Mutex<Task<Value, any Error>?>(nil)

    /// Nil until someone has needed it.
    var started: Task<Value, any Error>? { task.withLock { $0 } }

    /// Starts `work`, unless the task has started already.
    func start(_ work: @escaping @Sendable () async throws -> Value) -> Task<Value, any Error> {
        task.withLock { task in
            if let task { return task }
            let new = Task { try await work() }
            task = new
            return new
        }
    }

    /// Starts the task if need be, and awaits it. Cancelling the caller cancels it for everyone.
    func value(of work: @escaping @Sendable () async throws -> Value) async throws -> Value {
        let task = start(work)
        return try await withTaskCancellationHandler {
            try await task.value
        } onCancel: {
            task.cancel()
        }
    }

    /// Hands over the task and forgets it, so that the next need starts anew.
    func reset() -> Task<Value, any Error>? { task.withLock { $0.take() } }
}
