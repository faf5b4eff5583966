internal import CToteGLib
import Foundation

/// Threads for code that may block, which must hold none of the few that Swift's tasks share.
final class BlockingPool: TaskExecutor, @unchecked Sendable {
    private final class Work {
        let run: () -> Void

        init(_ run: @escaping () -> Void) { self.run = run }
    }

    /// Threads are made as they are needed. Beyond this many, work waits.
    static let threadLimit: Int32 = 2000
    /// For load handlers, and the making of files and objects.
    static let handlers = BlockingPool()
    /// Apart from the handlers, so that a cancel is reported however many of those block.
    static let completions = BlockingPool()

    private let threads: UnsafeMutableRawPointer

    private init() {
        let runWork: @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Void = { work, _ in
            if let work { Unmanaged<Work>.fromOpaque(work).takeRetainedValue().run() }
        }
        threads = tote_thread_pool_new(runWork, Self.threadLimit)
    }

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let work = Work { [self] in job.runSynchronously(on: asUnownedTaskExecutor()) }
        tote_thread_pool_push(threads, Unmanaged.passRetained(work).toOpaque())
    }

    /// Runs an app's asynchronous code, which may block all the same. So a cancel does not wait for it.
    func run<Value: Sendable>(_ work: @escaping @Sendable () async throws -> Value) async throws -> Value {
        let outcome = Promise<Result<Value, any Error>>()
        let task = Task(executorPreference: self, operation: work)
        Task(executorPreference: self) { outcome.keep(with: await task.result) }
        return try await withTaskCancellationHandler {
            try await outcome.value().get()
        } onCancel: {
            outcome.keep(with: .failure(CocoaError(.userCancelled)))
            task.cancel()
        }
    }
}
