import Foundation

extension FilePath {
    /// What a path leads to.
    ///
    /// It may be used from any thread.
    public enum Kind: Sendable {
        /// A regular file.
        case file
        /// A directory.
        case folder
        /// A pipe, a socket or a device.
        case other
    }

    /// What the path leads to once symbolic links are followed, or nil if there is no such file.
    public var kind: Kind? {
        guard let status = status() else { return nil }
        switch status.st_mode & S_IFMT {
        case S_IFREG: return .file
        case S_IFDIR: return .folder
        default: return .other
        }
    }

    /// Whether anything is at the path, even if it is a broken symbolic link.
    public var exists: Bool { linkStatus() != nil }

    /// Whether the path itself is a symbolic link.
    public var isLink: Bool {
        guard let status = linkStatus() else { return false }
        return status.st_mode & S_IFMT == S_IFLNK
    }

    /// Whether the user may read the file.
    public var isReadable: Bool { access(cString, R_OK) == 0 }

    /// Whether the user may write to the file.
    public var isWritable: Bool { access(cString, W_OK) == 0 }

    /// The file's size in bytes, or nil if there is no such file. Symbolic links are followed.
    public var size: Int? { status()?.st_size }

    /// When the file was last changed, or nil if there is no such file. Symbolic links are followed.
    public var modified: Date? {
        guard let time = status()?.st_mtim else { return nil }
        return Date(timeIntervalSince1970: Double(time.tv_sec) + Double(time.tv_nsec) / 1e9)
    }

    /// Checks that the path leads to a file or a folder.
    ///
    /// - Throws: ``FileError`` if it does not, which includes a broken symbolic link.
    public func requireExistence() throws(FileError) {
        if status() == nil { throw failure() }
    }

    /// Returns the names in this folder, in no particular order and without `.` and `..`.
    ///
    /// - Throws: ``FileError`` if the folder can't be opened.
    public func childNames() throws(FileError) -> [[UInt8]] {
        guard let folder = opendir(cString) else { throw failure() }
        defer { closedir(folder) }
        var names: [[UInt8]] = []
        while let entry = readdir(folder) {
            let name = Self.name(of: entry)
            let isSelfOrParent = name.elementsEqual(".".utf8) || name.elementsEqual("..".utf8)
            if !isSelfOrParent { names.append(name) }
        }
        return names
    }

    /// Returns the error for a system call that has just failed on this path.
    ///
    /// - Parameter code: The error number, which by default is the calling thread's `errno`.
    public func failure(_ code: Int32 = errno) -> FileError { FileError(path: self, code: code) }

    /// Symbolic links are followed. On nil, `errno` has the cause.
    package func status() -> stat? {
        var status = stat()
        guard stat(cString, &status) == 0 else { return nil }
        return status
    }

    private func linkStatus() -> stat? {
        var status = stat()
        guard lstat(cString, &status) == 0 else { return nil }
        return status
    }

    /// An entry may be shorter than its declared type, so its name is read where it lies and never copied whole.
    private static func name(of entry: UnsafeMutablePointer<dirent>) -> [UInt8] {
        let start = UnsafeRawPointer(entry) + MemoryLayout<dirent>.offset(of: \.d_name)!
        let length = strlen(start.assumingMemoryBound(to: CChar.self))
        return Array(UnsafeRawBufferPointer(start: start, count: length))
    }
}

/// The error of a system call that failed on a file.
///
/// It may be used from any thread.
public struct FileError: LocalizedError {
    /// The file that the call failed on.
    public let path: FilePath
    /// The value that `errno` had.
    public let code: Int32

    /// The system's words for ``code``, such as “Permission denied”.
    public var cause: String { String(cString: strerror(code)) }
    /// The path, followed by the cause.
    public var errorDescription: String? { "\(path.text): \(cause)" }
}
