import Foundation
import Synchronization
internal import ToteBase

/// A file that is still arriving. It has no name until it is whole, so not even a kill leaves a part behind.
package final class PartFile: Sendable {
    /// Glibc's module does not declare `O_TMPFILE`.
    private static let unnamed = 0o20000000 | O_DIRECTORY
    private static let name = "incoming"

    /// A source that never stops must not fill the disk.
    package static let diskReserve = 256 << 20
    private static let checkInterval = 32 << 20

    private enum Backing {
        case unnamed
        /// For a file system that has no unnamed files.
        case named(ScratchFile)
    }

    private let reserve: Int
    private let uncheckedBytes = Mutex(0)
    private let handle: FileHandle
    private let backing: Backing

    package init(leavingFree reserve: Int = diskReserve) throws {
        self.reserve = reserve
        let descriptor = open(ScratchFile.root.path, Self.unnamed | O_WRONLY | O_CLOEXEC, 0o666)
        if descriptor >= 0 {
            handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
            backing = .unnamed
        } else {
            let scratch = try ScratchFile(named: Self.name)
            try Data().write(to: scratch.path.url)
            handle = try FileHandle(forWritingTo: scratch.path.url)
            backing = .named(scratch)
        }
    }

    package func append(_ chunk: Data) throws {
        let isCheckDue = uncheckedBytes.withLock { unchecked in
            let total = unchecked + chunk.count
            unchecked = total % Self.checkInterval
            return total >= Self.checkInterval
        }
        if isCheckDue { try requireRoom() }
        try handle.write(contentsOf: chunk)
    }

    package func finish() throws -> ScratchFile {
        if case .named(let scratch) = backing { return scratch }
        let scratch = try ScratchFile(named: Self.name)
        // Linking the descriptor itself would need a privilege.
        let source = "/proc/self/fd/\(handle.fileDescriptor)"
        guard linkat(AT_FDCWD, source, AT_FDCWD, scratch.path.cString, AT_SYMLINK_FOLLOW) == 0 else {
            throw scratch.path.unavailable()
        }
        return scratch
    }

    private func requireRoom() throws {
        var disk = statvfs()
        // Some file systems report no size at all.
        guard fstatvfs(handle.fileDescriptor, &disk) == 0, disk.f_blocks > 0 else { return }
        let freeBytes = disk.f_bavail * disk.f_frsize
        guard freeBytes < reserve else { return }
        throw ItemProviderError(
            .unknown, tr(error: "The source's data would leave less than {1} MB on the disk.", reserve >> 20))
    }
}
