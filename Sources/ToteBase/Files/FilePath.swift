import Foundation

/// An absolute path, held as bytes because Linux names need not be UTF-8 and Foundation's paths must be.
///
/// It may be used from any thread. The members that look at the disk block until it answers.
public struct FilePath: Hashable, Sendable {
    private static let separator = UInt8(ascii: "/")

    /// The bytes of the path, without a terminating zero.
    public let bytes: [UInt8]

    /// Makes a path from its bytes, without looking at the disk.
    ///
    /// - Parameter bytes: An absolute path. It is taken as it is written, except that slashes at its end are removed.
    public init(absolute bytes: [UInt8]) {
        var bytes = bytes
        while bytes.count > 1, bytes.last == Self.separator { bytes.removeLast() }
        self.bytes = bytes
    }

    /// The path for people to read. Bytes that are not UTF-8 are replaced, so it may not lead back to the file.
    public var text: String { String(decoding: bytes, as: UTF8.self) }

    /// The last part of the path. Bytes that are not UTF-8 are replaced.
    public var name: String { String(decoding: bytes.split(separator: Self.separator).last ?? [], as: UTF8.self) }

    /// The path with a terminating zero, for system calls.
    public var cString: [CChar] { bytes.map(CChar.init(bitPattern:)) + [0] }

    /// Returns the path of an entry in this folder.
    ///
    /// - Parameter name: The bytes of the entry's name. They are not checked, so they must not lead elsewhere, as `..`
    ///   does.
    public func child(_ name: [UInt8]) -> FilePath { FilePath(absolute: bytes + [Self.separator] + name) }

    /// Returns the path of an entry in this folder, whose name is text.
    ///
    /// - Parameter name: The entry's name. It is not checked, so it must not lead elsewhere, as `..` does.
    public func child(_ name: String) -> FilePath { child(Array(name.utf8)) }

    /// Returns whether this path lies below a folder, at any depth.
    ///
    /// - Parameter folder: The folder's path. Only the bytes are compared, so symbolic links are not followed.
    public func isInside(_ folder: FilePath) -> Bool { bytes.starts(with: folder.bytes + [Self.separator]) }
}

extension FilePath {
    private static let scheme = "file:"
    private static let localHosts = ["", "localhost", hostName()]

    /// Makes a path from a `file:` URI.
    ///
    /// - Parameter uri: The URI, with percent escapes. For another scheme, or a file on another host, the initializer
    ///   returns nil.
    public init?(uri: String) {
        guard uri.prefix(Self.scheme.count).lowercased() == Self.scheme else { return nil }
        var rest = ArraySlice(uri.utf8.dropFirst(Self.scheme.count))
        if rest.starts(with: "//".utf8) {
            rest = rest.dropFirst(2)
            let host = rest.prefix { $0 != Self.separator }
            guard Self.localHosts.contains(String(decoding: host, as: UTF8.self).lowercased()) else { return nil }
            rest = rest.dropFirst(host.count)
        }
        let decoded = PercentCoding.decode(rest)
        guard decoded.first == Self.separator, !decoded.contains(0) else { return nil }
        self.init(absolute: decoded)
    }

    /// Makes a path from a file URL.
    ///
    /// - Parameter url: The URL. For another scheme, or a file on another host, the initializer returns nil.
    public init?(url: URL) { self.init(uri: url.absoluteString) }

    /// The path as a `file:` URI, escaped in the way that GLib escapes it.
    public var uri: String { "file://" + PercentCoding.encode(bytes, keeping: "/-._~!$&'()*+,=:@") }

    /// The path as a file URL.
    public var url: URL { URL(string: uri) ?? URL(fileURLWithPath: text) }

    private static func hostName() -> String {
        var name = [CChar](repeating: 0, count: 256)
        gethostname(&name, name.count - 1)
        return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self).lowercased()
    }
}
