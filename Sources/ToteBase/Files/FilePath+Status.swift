import Foundation

extension FilePath {
    public enum Kind: Sendable {
        case file
        case folder
        /// A pipe, a socket or a device.
        case other
    }

    /// Symbolic links are followed. Nil if there is no such file.
    public var kind: Kind? {
        guard let status = status() else { return nil }
        switch status.st_mode & S_IFMT {
        case S_IFREG: return .file
        case S_IFDIR: return .folder
        default: return .other
        }
    }

    /// True for a broken link too.
    public var exists: Bool { linkStatus() != nil }

    public var isLink: Bool {
        guard let status = linkStatus() else { return false }
        return status.st_mode & S_IFMT == S_IFLNK
    }

    public var isReadable: Bool { access(cString, R_OK) == 0 }

    public var isWritable: Bool { access(cString, W_OK) == 0 }

    public var size: Int? { status()?.st_size }

    public var modified: Date? {
        guard let time = status()?.st_mtim else { return nil }
        return Date(timeIntervalSince1970: Double(time.tv_sec) + Double(time.tv_nsec) / 1e9)
    }

    /// Throws for a broken link too.
    public func requireExistence() throws(FileError) {
        if status() == nil { throw failure() }
    }

    /// The names in a folder, in no order.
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

    /// The error for a system call that has just failed on this path.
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

/// A failed system call on a file.
public struct FileError: LocalizedError {
    public let path: FilePath
    public let code: Int32

    public var cause: String { String(cString: strerror(code)) }
    public var errorDescription: String? { "\(path.text): \(cause)" }
}
