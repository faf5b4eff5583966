import Foundation
import Synchronization

/// A file that is still arriving. It has no name until it is whole, so not even a kill leaves a part behind.
package final class PartFile: Sendable {
    /// Glibc's module does not declare `O_TMPFILE`.
    private static let unnamed = 0o20000000 | O_DIRECTORY
    private static let name = "incoming"

    /// A source that never stops must not fill the disk.
    package static let diskReserve = 256 << 20
    private static let checkInterval = 32 << 20

    private let reserve: Int
    private let uncheckedBytes = Mutex(0)
    private let handle: FileHandle
    /// For a file system that has no unnamed files.
    private let named: ScratchFile?

    package init(leavingFree reserve: Int = diskReserve) throws {
        self.reserve = reserve
        let descriptor = open(ScratchFile.root.path, Self.unnamed | O_WRONLY | O_CLOEXEC, 0o666)
        guard descriptor < 0 else {
            (handle, named) = (FileHandle(fileDescriptor: descriptor, closeOnDealloc: true), nil)
            return
        }
        let scratch = try ScratchFile(named: Self.name)
        try Data().write(to: scratch.path.url)
        (handle, named) = (try FileHandle(forWritingTo: scratch.path.url), scratch)
    }

    package func append(_ chunk: Data) throws {
        let isCheckDue = uncheckedBytes.withLock { count in
            defer { count = (count + chunk.count) % Self.checkInterval }
            return count + chunk.count >= Self.checkInterval
        }
        var disk = statvfs()
        if isCheckDue, fstatvfs(handle.fileDescriptor, &disk) == 0, disk.f_blocks > 0,
            disk.f_bavail * disk.f_frsize < reserve
        {
            throw ItemProviderError(
                .unknown, "The source's data would leave less than \(reserve >> 20) MB on the disk.")
        }
        try handle.write(contentsOf: chunk)
    }

    package func finish() throws -> ScratchFile {
        if let named { return named }
        let scratch = try ScratchFile(named: Self.name)
        let source = "/proc/self/fd/\(handle.fileDescriptor)"
        guard linkat(AT_FDCWD, source, AT_FDCWD, scratch.path.cString, AT_SYMLINK_FOLLOW) == 0 else {
            throw scratch.path.unavailable()
        }
        return scratch
    }
}
