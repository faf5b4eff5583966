import Foundation
internal import ToteGTKSupport

/// GLib's main loop is the one that runs. Dispatch's main queue and Foundation's run loop are its guests.
enum MainLoop {
    /// GLib's `G_SOURCE_CONTINUE`, which Swift can't import.
    static let keepSource: gboolean = 1

    @MainActor private static var hasMainQueue = false
    @MainActor private static var hasRunLoop = false

    @MainActor static func join() {
        joinMainQueue()
        guard !hasRunLoop else { return }
        hasRunLoop = true
        MainRunLoop.attach()
    }

    @MainActor static func joinMainQueue() {
        guard !hasMainQueue else { return }
        hasMainQueue = true
        MainQueue.attach()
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
}
