import Foundation
internal import ToteGTKSupport

/// GLib's main loop is the one that runs. Dispatch's main queue and Foundation's run loop are its guests.
enum MainLoop {
    @MainActor private static var isJoined = false

    @MainActor static func join() {
        guard !isJoined else { return }
        isJoined = true
        MainQueue.attach()
        MainRunLoop.attach()
    }

    /// GTK would corrupt its memory on another thread, and crash later without a word.
    static func requireMainThread(_ what: @autoclosure () -> String) {
        guard !Thread.isMainThread else { return }
        let advice =
            "Views and drags belong to the main thread: use `await MainActor.run` or `DispatchQueue.main.async`."
        // A release build of `fatalError` may print nothing.
        FileHandle.standardError.write(Data("Tote: \(what()) was used on a worker thread. \(advice)\n".utf8))
        abort()
    }

    /// Says why nothing will arrive, if the caller is a block of the main queue and is about to run a loop.
    @MainActor static func warnIfMainQueueIsBlocked() {
        let warning = schedule(after: 5, priority: G_PRIORITY_LOW) {
            tote_warn(
                "Desktop.run was called from a block of the main queue, which stops all drops. Call it from main.")
        }
        DispatchQueue.main.async {
            g_main_context_find_source_by_id(nil, warning).map(g_source_destroy)
        }
    }
}
