import Foundation
import Synchronization

/// Background threads. Dispatch's global queues would do, but on Linux their first use starts a timer that wakes the
/// process every second from then on. Serial queues don't.
package enum Workers {
    package typealias Job = @Sendable () -> Void

    /// Load handlers may block, so there are more than there are cores.
    private static let limit = 4 * ProcessInfo.processInfo.activeProcessorCount + 8
    private static let state = Mutex((backlog: ArraySlice<Job>(), active: 0))
    private static let timers = DispatchQueue(label: "tote.timers")

    package static func run(_ job: @escaping Job) {
        let needsWorker = state.withLock { state in
            state.backlog.append(job)
            guard state.active < limit else { return false }
            state.active += 1
            return true
        }
        guard needsWorker else { return }
        DispatchQueue(label: "tote.worker").async {
            while let next = state.withLock({ takeNext(&$0) }) { next() }
        }
    }

    /// The job must be short.
    package static func run(after seconds: TimeInterval, _ job: @escaping Job) {
        timers.asyncAfter(deadline: .now() + seconds, execute: job)
    }

    /// Returns early if the task is cancelled.
    package static func sleep(for seconds: TimeInterval) async {
        let (alarm, ring) = AsyncStream.makeStream(of: Void.self)
        run(after: seconds) { ring.finish() }
        for await _ in alarm {}
    }

    private static func takeNext(_ state: inout (backlog: ArraySlice<Job>, active: Int)) -> Job? {
        guard state.backlog.isEmpty else {
            // A slice keeps what has left it, and a job may hold gigabytes.
            defer { state.backlog.removeFirst() }
            let nothing: Job = {}
            return exchange(&state.backlog[state.backlog.startIndex], with: nothing)
        }
        state = ([], state.active - 1)
        return nil
    }
}
