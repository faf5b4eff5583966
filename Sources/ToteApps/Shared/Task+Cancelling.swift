extension Task where Failure == Never {
    /// The task's value. Cancelling the one who waits for it cancels the task too, which then gives what it has.
    var valuePassingOnCancel: Success {
        get async {
            await withTaskCancellationHandler {
                await value
            } onCancel: {
                cancel()
            }
        }
    }
}

extension Result where Failure == any Error {
    @MainActor init(catching work: @MainActor () async throws -> Success) async {
        do {
            self = .success(try await work())
        } catch {
            self = .failure(error)
        }
    }
}
