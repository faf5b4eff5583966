internal import CToteGLib
import Foundation
package import ToteBase

extension FilePath {
    /// Progress is reported, and a cancel is noticed, after each step.
    private static let copyStep = 32 << 20

    /// Copies a file or a folder. It replaces nothing, stops with the running load, and leaves nothing if it fails.
    package func copy(to destination: FilePath, by manner: CopyManner = .copying) throws {
        guard kind == .folder else { return try copyFile(to: destination, by: manner, reportsProgress: true) }
        guard !encloses(destination) else {
            throw ItemProviderError(.itemUnavailable, tr(error: "“{1}” can't be copied into itself.", text))
        }
        try destination.makeFolder(like: self)
        do {
            try copyChildren(to: destination, by: manner)
        } catch {
            try? FileManager.default.removeItem(at: destination.url)
            throw error
        }
    }

    /// Whether `newFile` would be in this folder, by whatever links.
    private func encloses(_ newFile: FilePath) -> Bool {
        let outer = url.resolvingSymlinksInPath()
        let inner = newFile.url.deletingLastPathComponent().resolvingSymlinksInPath()
        return inner.pathComponents.starts(with: outer.pathComponents)
    }

    private func mode() throws -> mode_t {
        guard let status = status() else { throw unavailable() }
        return status.st_mode
    }

    private func permissions() throws -> mode_t { try mode() & (S_IRWXU | S_IRWXG | S_IRWXO) }

    /// The owner may always use the copy, or it could be neither filled nor removed.
    private func makeFolder(like model: FilePath) throws {
        let permissions = try model.permissions() | S_IRWXU
        guard mkdir(cString, permissions) == 0 else { throw unavailable() }
    }

    /// Links stay links. Pipes, sockets and devices are left out.
    private func copyChildren(to destination: FilePath, by manner: CopyManner) throws {
        for name in try sortedChildNames() {
            try Self.stopIfCancelled()
            let original = child(name)
            let copy = destination.child(name)
            if original.isLink {
                try original.copyLink(to: copy)
                continue
            }
            switch try original.mode() & S_IFMT {
            case S_IFDIR:
                try copy.makeFolder(like: original)
                try original.copyChildren(to: copy, by: manner)
            case S_IFREG:
                try original.copyFile(to: copy, by: manner, reportsProgress: false)
            default:
                break
            }
        }
    }

    private func copyLink(to destination: FilePath) throws {
        var target = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
        guard readlink(cString, &target, Int(PATH_MAX)) > 0 else { throw unavailable() }
        guard symlink(target, destination.cString) == 0 else { throw destination.unavailable() }
    }

    private func copyFile(to destination: FilePath, by manner: CopyManner, reportsProgress: Bool) throws {
        let (source, size) = try openForReading()
        if link(as: destination, ifAllowedBy: manner) { return }
        let progress = Progress(totalUnitCount: Int64(size))
        if reportsProgress { LoadProgress.running?.follow(progress) }
        let permissions = try permissions() | S_IRUSR | S_IWUSR
        let target = open(destination.cString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
        guard target >= 0 else { throw destination.unavailable() }
        defer { close(target) }
        do {
            while true {
                try Self.stopIfCancelled()
                let count = Self.copySome(from: source, to: target)
                if count == 0 { return }
                if count < 0, errno != EINTR { throw destination.unavailable() }
                progress.completedUnitCount += Int64(max(count, 0))
            }
        } catch {
            unlink(destination.cString)
            throw error
        }
    }

    /// Returns the number of bytes, as the system calls do.
    private static func copySome(from source: FileHandle, to target: Int32) -> Int {
        withExtendedLifetime(source) {
            // This shares blocks where the file system can, but works only within one.
            let cloned = tote_copy_file_range(source.fileDescriptor, target, copyStep)
            if cloned > 0 { return cloned }
            return sendfile(target, source.fileDescriptor, nil, copyStep)
        }
    }

    private static func stopIfCancelled() throws {
        if LoadProgress.running?.isCancelled == true { throw CocoaError(.userCancelled) }
    }
}
