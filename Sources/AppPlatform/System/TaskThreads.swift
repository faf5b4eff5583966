internal import CAdwaita
internal import GTKSupport
import Glibc

/// Runs Swift's background tasks on a GLib thread pool. On Dispatch's own pool, the first task would start a timer that
/// wakes the process every second from then on.
enum TaskThreads {

    nonisolated(unsafe) private static let pool = g_thread_pool_new(
        { job, _ in
            // On Linux this is for the calling thread alone, so that decoding never holds up drawing.
            _ = setpriority(__priority_which_t(PRIO_PROCESS.rawValue), 0, 10)
            unsafeBitCast(job, to: UnownedJob.self).runSynchronously(
                on: unsafeBitCast((0, 0), to: UnownedSerialExecutor.self))
        },
        nil, gint(g_get_num_processors() + 6), 0, nil)

    static func install() {
        tote_hook_task_enqueueing { job in g_thread_pool_push(TaskThreads.pool, job, nil) }
    }
}
