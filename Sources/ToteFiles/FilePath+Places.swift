import Foundation
@_exported import ToteBase
import ToteGTKSupport

// Paths that people and stored files give, and the folders that the apps use.
extension FilePath {
    /// Makes the path absolute, from the current folder, and takes out every "." and "..".
    public init(bytes: [UInt8]) {
        let separator = UInt8(ascii: "/")
        let isAbsolute = bytes.first == separator
        let whole = isAbsolute ? bytes : Self.take(g_get_current_dir()) + [separator] + bytes
        let written = whole.map(CChar.init(bitPattern:)) + [0]
        // After a symbolic link, ".." leads elsewhere than the text suggests.
        let climbs = whole.split(separator: separator).contains { $0.elementsEqual("..".utf8) }
        if climbs, let real = realpath(written, nil) {
            self.init(absolute: Self.take(real))
        } else {
            self.init(absolute: Self.take(g_canonicalize_filename(written, nil)))
        }
    }

    public init(_ path: String) { self.init(bytes: Array(path.utf8)) }

    /// Reads a command's argument as GLib's programs do: the host is ignored, and a URL with a fragment is no file.
    public init?(argument url: URL) {
        guard url.isFileURL, let path = g_filename_from_uri(url.absoluteString, nil, nil) else { return nil }
        self.init(absolute: Self.take(path))
    }

    public static var data: FilePath { FilePath(String(cString: g_get_user_data_dir())).appending("tote") }

    /// The folder of all the user's settings.
    public static var config: FilePath { FilePath(String(cString: g_get_user_config_dir())) }

    public static var cache: FilePath { FilePath(String(cString: g_get_user_cache_dir())).appending("tote") }

    public static var pictures: FilePath {
        if let chosen = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES) { return FilePath(String(cString: chosen)) }
        return home.appending("Pictures")
    }

    public static var home: FilePath { FilePath(String(cString: g_get_home_dir())) }

    public var parent: FilePath { FilePath(bytes: Self.take(g_path_get_dirname(cString))) }

    /// With every symbolic link followed. Nil if there is no such file.
    public var resolved: FilePath? {
        guard let real = realpath(cString, nil) else { return nil }
        return FilePath(absolute: Self.take(real))
    }

    /// Follows a relative path, which may lead out of this folder. ``isInside(_:)`` tells whether it has.
    public func appending(_ relative: String) -> FilePath { FilePath(bytes: child(relative).bytes) }

    /// The bytes of a C string, which is freed.
    public static func take(_ text: UnsafeMutablePointer<CChar>) -> [UInt8] {
        defer { g_free(text) }
        return UnsafeBufferPointer(start: text, count: strlen(text)).map(UInt8.init(bitPattern:))
    }
}
