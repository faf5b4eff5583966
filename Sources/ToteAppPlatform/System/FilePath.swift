import Foundation
internal import ToteGTKSupport

/// A local file. Linux names need not be UTF-8, as Foundation's must.
public struct FilePath: Hashable, Sendable {
    public enum Kind: Sendable { case file, folder, other }

    /// Absolute.
    public let bytes: [UInt8]

    /// A relative path is taken from the current folder.
    public init(bytes: [UInt8]) {
        let whole =
            bytes.first == UInt8(ascii: "/") ? bytes : Self.take(g_get_current_dir()) + [UInt8(ascii: "/")] + bytes
        // After a symbolic link, ".." leads elsewhere than the text suggests.
        let climbs = whole.split(separator: UInt8(ascii: "/")).contains { $0.elementsEqual("..".utf8) }
        let text = whole.map(CChar.init(bitPattern:)) + [0]
        self.bytes = Self.take((climbs ? realpath(text, nil) : nil) ?? g_canonicalize_filename(text, nil))
    }

    public init(_ path: String) { self.init(bytes: Array(path.utf8)) }

    public init?(url: URL) {
        guard url.isFileURL, let path = g_filename_from_uri(url.absoluteString, nil, nil) else { return nil }
        bytes = Self.take(path)
    }

    public static var data: FilePath { FilePath(String(cString: g_get_user_data_dir())).appending("tote") }
    public static var cache: FilePath { FilePath(String(cString: g_get_user_cache_dir())).appending("tote") }
    public static var pictures: FilePath {
        FilePath(
            g_get_user_special_dir(G_USER_DIRECTORY_PICTURES).map(String.init(cString:)) ?? String(
                cString: g_get_home_dir()) + "/Pictures")
    }

    public var url: URL {
        takeString(g_filename_to_uri(terminated, nil, nil)).flatMap { URL(string: $0) } ?? URL(fileURLWithPath: text)
    }
    /// For people to read; lossy if it is not UTF-8.
    public var text: String { String(decoding: bytes, as: UTF8.self) }
    public var name: String { String(decoding: bytes.split(separator: UInt8(ascii: "/")).last ?? [], as: UTF8.self) }
    public var parent: FilePath { FilePath(bytes: Self.take(g_path_get_dirname(terminated))) }
    /// With every symbolic link followed. Nil if there is no such file.
    public var resolved: FilePath? { realpath(terminated, nil).map { FilePath(bytes: Self.take($0)) } }
    public var isWritable: Bool { access(terminated, W_OK) == 0 }
    /// True for a broken link too.
    public var exists: Bool { status(following: false) != nil }
    public var isLink: Bool { status(following: false).map { $0.st_mode & S_IFMT == S_IFLNK } ?? false }
    public var kind: Kind? {
        status().map { $0.st_mode & S_IFMT == S_IFREG ? .file : $0.st_mode & S_IFMT == S_IFDIR ? .folder : .other }
    }
    public var size: Int? { status().map(\.st_size) }
    public var modified: Date? {
        status().map { Date(timeIntervalSince1970: Double($0.st_mtim.tv_sec) + Double($0.st_mtim.tv_nsec) / 1e9) }
    }

    public func appending(_ name: String) -> FilePath { FilePath(bytes: bytes + [UInt8(ascii: "/")] + name.utf8) }

    public func isInside(_ folder: FilePath) -> Bool { bytes.starts(with: folder.bytes + [UInt8(ascii: "/")]) }

    public func requireExistence() throws { if status() == nil { throw failure() } }

    var terminated: [CChar] { bytes.map(CChar.init(bitPattern:)) + [0] }

    func failure(_ code: Int32 = errno) -> FileError { FileError(path: self, code: code) }

    static func take(_ text: UnsafeMutablePointer<CChar>) -> [UInt8] {
        defer { g_free(text) }
        return UnsafeBufferPointer(start: text, count: strlen(text)).map(UInt8.init(bitPattern:))
    }

    private func status(following: Bool = true) -> stat? {
        var status = stat()
        return (following ? stat(terminated, &status) : lstat(terminated, &status)) == 0 ? status : nil
    }
}

/// A failed system call on a file.
public struct FileError: LocalizedError {
    public let path: FilePath
    public let code: Int32

    public var cause: String { String(cString: strerror(code)) }
    public var errorDescription: String? { "\(path.text): \(cause)" }
}
