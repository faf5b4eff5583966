import Foundation

/// An absolute path as bytes, because Linux names need not be UTF-8 and Foundation's paths must be.
public struct FilePath: Hashable, Sendable {
    private static let separator = UInt8(ascii: "/")

    public let bytes: [UInt8]

    /// Takes the path as it is written, but for slashes at its end. It never looks at the disk.
    public init(absolute bytes: [UInt8]) {
        var bytes = bytes
        while bytes.count > 1, bytes.last == Self.separator { bytes.removeLast() }
        self.bytes = bytes
    }

    /// For people to read; lossy if it is not UTF-8.
    public var text: String { String(decoding: bytes, as: UTF8.self) }

    /// The last part of the path; lossy if it is not UTF-8.
    public var name: String { String(decoding: bytes.split(separator: Self.separator).last ?? [], as: UTF8.self) }

    /// For system calls.
    public var cString: [CChar] { bytes.map(CChar.init(bitPattern:)) + [0] }

    /// An entry of this folder. The name is taken as it is, so it must not be one that leads elsewhere.
    public func child(_ name: [UInt8]) -> FilePath { FilePath(absolute: bytes + [Self.separator] + name) }

    public func child(_ name: String) -> FilePath { child(Array(name.utf8)) }

    public func isInside(_ folder: FilePath) -> Bool { bytes.starts(with: folder.bytes + [Self.separator]) }
}

extension FilePath {
    private static let scheme = "file:"
    private static let localHosts = ["", "localhost", hostName()]

    /// Reads a `file:` URI. Nil for any other scheme, and for a file on another host.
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

    public init?(url: URL) { self.init(uri: url.absoluteString) }

    /// Escaped as GLib does it.
    public var uri: String { "file://" + PercentCoding.encode(bytes, keeping: "/-._~!$&'()*+,=:@") }

    public var url: URL { URL(string: uri) ?? URL(fileURLWithPath: text) }

    private static func hostName() -> String {
        var name = [CChar](repeating: 0, count: 256)
        gethostname(&name, name.count - 1)
        return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self).lowercased()
    }
}
