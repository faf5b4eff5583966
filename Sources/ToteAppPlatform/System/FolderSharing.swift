import Foundation
import ToteBase
internal import ToteGTKSupport

/// Keeps other processes, and other windows of this one, from holding the same folder. It ends with its holder.
public final class FolderLock: Sendable {
    private let descriptor: Int32

    /// Nil if someone else has it.
    public init?(_ folder: FilePath) {
        descriptor = open(folder.cString, O_RDONLY | O_CLOEXEC)
        let result = flock(descriptor, LOCK_EX | LOCK_NB)
        // On a file system without locks, the folder is used all the same.
        if result != 0, errno == EWOULDBLOCK { return nil }
    }

    /// Blocks until nobody else has it.
    public init(waitingFor folder: FilePath) {
        descriptor = open(folder.cString, O_RDONLY | O_CLOEXEC)
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    }

    deinit {
        // A child that is being started shares the descriptor for a moment.
        flock(descriptor, LOCK_UN)
        close(descriptor)
    }
}

/// Calls back when a folder's entries change. It costs nothing meanwhile.
@MainActor public final class FolderWatch {
    private let monitor: Ref?

    public init(_ folder: FilePath, onChange: @escaping () -> Void) {
        let file = folder.makeGFile()
        monitor = g_file_monitor_directory(cast(file.pointer), GFileMonitorFlags(rawValue: 0), nil, nil).map {
            Ref(taking: $0)
        }
        if let monitor { connect(monitor.pointer, "changed") { _ in onChange() } }
    }
}

/// Calls back when a file goes, comes back or changes. It costs nothing meanwhile.
@MainActor public final class FileWatch {
    private let monitor: Ref?

    public init(_ file: FilePath, onChange: @escaping () -> Void) {
        let file = file.makeGFile()
        monitor = g_file_monitor_file(cast(file.pointer), GFileMonitorFlags(rawValue: 0), nil, nil).map {
            Ref(taking: $0)
        }
        if let monitor { connect(monitor.pointer, "changed") { _ in onChange() } }
    }

    /// GIO keeps a monitor alive while an event is on its way to it.
    deinit {
        if let monitor { g_file_monitor_cancel(cast(monitor.pointer)) }
    }
}
