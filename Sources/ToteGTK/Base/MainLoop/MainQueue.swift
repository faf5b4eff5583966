import Glibc
internal import ToteGTKSupport

/// Runs Dispatch's main queue, and with it the main actor, whenever it has work. It costs nothing while idle.
enum MainQueue {
    /// Below drawing, so that a busy queue can't freeze the window.
    private static let priority = G_PRIORITY_HIGH_IDLE + 20

    static func attach() {
        let handle = _dispatch_get_main_queue_handle_4CF()
        // Another toolkit may drain the same queue from a timer, between the poll and the read.
        _ = fcntl(handle, F_SETFL, fcntl(handle, F_GETFL) | O_NONBLOCK)
        g_unix_fd_add_full(priority, handle, G_IO_IN, drain, nil, nil)
    }

    private static let drain: GUnixFDSourceFunc = { handle, _, _ in
        var wakeups: UInt64 = 0
        _ = read(handle, &wakeups, MemoryLayout<UInt64>.size)
        _dispatch_main_queue_callback_4CF(nil)
        return MainLoop.keepSource
    }
}
