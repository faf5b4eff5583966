import Foundation

extension LocalPath {
    /// Copies a file or a folder. It replaces nothing, stops with the running load, and leaves nothing if it fails.
    package func copy(to destination: LocalPath) throws {
        guard isDirectory else { return try copyFile(to: destination, reportsProgress: true) }
        let (outer, inner) = (url.resolvingSymlinksInPath(), destination.url.deletingLastPathComponent())
        guard !inner.resolvingSymlinksInPath().pathComponents.starts(with: outer.pathComponents) else {
            throw ItemProviderError(.itemUnavailable, "“\(text)” can't be copied into itself.")
        }
        try destination.makeFolder(like: self)
        do { try copyChildren(to: destination) } catch {
            try? FileManager.default.removeItem(at: destination.url)
            throw error
        }
    }

    private func makeFolder(like model: LocalPath) throws {
        let mode = try model.status().st_mode & 0o777 | 0o700
        guard withCString({ mkdir($0, mode) }) == 0 else { throw systemError() }
    }

    /// Links stay links. Pipes, sockets and devices are left out.
    private func copyChildren(to destination: LocalPath) throws {
        for name in try childNames() {
            if LoadProgress.running?.isCancelled == true { throw CocoaError(.userCancelled) }
            let step = Array("/".utf8) + name
            let (child, copy) = (LocalPath(bytes: bytes + step), LocalPath(bytes: destination.bytes + step))
            if child.isSymbolicLink {
                var target = [CChar](repeating: 0, count: 4097)
                guard child.withCString({ readlink($0, &target, 4096) }) > 0 else { throw child.systemError() }
                guard copy.withCString({ symlink(target, $0) }) == 0 else { throw copy.systemError() }
            } else if child.isDirectory {
                try copy.makeFolder(like: child)
                try child.copyChildren(to: copy)
            } else if try child.status().st_mode & S_IFMT == S_IFREG {
                try child.copyFile(to: copy, reportsProgress: false)
            }
        }
    }

    private func copyFile(to destination: LocalPath, reportsProgress: Bool) throws {
        let (source, size) = try openForReading()
        let progress = Progress(totalUnitCount: Int64(size))
        if reportsProgress { LoadProgress.running?.follow(progress) }
        var isWhole = false
        let mode = try status().st_mode & 0o777 | 0o600
        let target = destination.withCString { open($0, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode) }
        guard target >= 0 else { throw destination.systemError() }
        defer {
            close(target)
            if !isWhole { _ = destination.withCString(unlink) }
        }
        while !isWhole {
            if LoadProgress.running?.isCancelled == true { throw CocoaError(.userCancelled) }
            let sent = withExtendedLifetime(source) {
                // It shares blocks where the file system can, but works only within one.
                let cloned = Self.copyFileRange?(source.fileDescriptor, nil, target, nil, 32 << 20, 0) ?? -1
                return cloned > 0 ? cloned : sendfile(target, source.fileDescriptor, nil, 32 << 20)
            }
            if sent < 0, errno != EINTR { throw destination.systemError() }
            progress.completedUnitCount += Int64(max(sent, 0))
            isWhole = sent == 0
        }
    }

    private typealias CopyFileRange =
        @convention(c) (Int32, UnsafeRawPointer?, Int32, UnsafeRawPointer?, Int, UInt32) -> Int

    /// Glibc's module does not declare it.
    private static let copyFileRange = dlsym(nil, "copy_file_range").map { unsafeBitCast($0, to: CopyFileRange.self) }
}
