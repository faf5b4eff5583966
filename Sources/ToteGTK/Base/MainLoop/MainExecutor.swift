import Foundation
internal import ToteGTKSupport

/// The main actor's executor. It is Dispatch's main queue, as usual, but for one case.
///
/// After an `await`, the rest of an asynchronous `main` would run as a block of that queue. If it then ran a GTK
/// loop, the queue would wait for it, and with the queue every drop. So an asynchronous `main` is served by GLib's
/// loop, and its own steps are called from there, outside the queue.
final class MainExecutor: SerialExecutor {
    static let shared = MainExecutor()
    /// Touched on the main thread alone.
    nonisolated(unsafe) private static var isServingAsyncMain = false

    static func serveAsyncMain() -> Never {
        isServingAsyncMain = true
        MainActor.assumeIsolated { MainLoop.join() }
        while true { g_main_context_iteration(nil, 1) }
    }

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        DispatchQueue.main.async { self.run(job) }
    }

    func isIsolatingCurrentContext() -> Bool? { Thread.isMainThread ? true : nil }

    func checkIsolated() { MainLoop.requireMainThread("Code that belongs to the main actor") }

    @MainActor private func run(_ job: UnownedJob) {
        let executor = asUnownedSerialExecutor()
        // Deeper down, the program's own loop is running already.
        let mayStartALoop = Self.isServingAsyncMain && g_main_depth() == 1
        guard mayStartALoop else { return job.runSynchronously(on: executor) }
        schedule { job.runSynchronously(on: executor) }
    }
}

@_cdecl("tote_get_main_executor")
package func getMainExecutor(into result: UnsafeMutableRawPointer) {
    result.storeBytes(of: MainExecutor.shared.asUnownedSerialExecutor(), as: UnownedSerialExecutor.self)
}

@_cdecl("tote_run_async_main")
package func runAsyncMain() {
    MainExecutor.serveAsyncMain()
}
