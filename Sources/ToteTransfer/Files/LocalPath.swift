import Foundation

/// An absolute path as bytes, because Linux names need not be UTF-8 and Foundation's paths must be.
package struct LocalPath: Hashable, Sendable {
    package let bytes: [UInt8]

    package init(bytes: [UInt8]) {
        var bytes = bytes
        while bytes.count > 1, bytes.last == UInt8(ascii: "/") { bytes.removeLast() }
        self.bytes = bytes
    }

    package init?(url: URL) { self.init(uri: url.absoluteString) }

    /// Reads a `file:` URI. Nil for any other scheme, and for a file on another host.
    package init?(uri: String) {
        guard uri.prefix(5).lowercased() == "file:" else { return nil }
        var rest = Array(uri.utf8.dropFirst(5))[...]
        if rest.starts(with: "//".utf8) {
            let host = rest.dropFirst(2).prefix { $0 != UInt8(ascii: "/") }
            guard ["", "localhost", Self.hostName].contains(String(decoding: host, as: UTF8.self).lowercased()) else {
                return nil
            }
            rest = rest.dropFirst(2 + host.count)
        }
        let decoded = PercentCoding.decode(rest)
        guard decoded.first == UInt8(ascii: "/"), !decoded.contains(0) else { return nil }
        self.init(bytes: decoded)
    }

    package var uri: String { "file://" + PercentCoding.encode(bytes, keeping: "/-._~!$&'()*+,=:@") }

    package var url: URL { URL(string: uri) ?? URL(fileURLWithPath: text) }

    /// The path for people to read; lossy if it is not UTF-8.
    package var text: String { String(decoding: bytes, as: UTF8.self) }

    package var name: String {
        String(decoding: bytes.split(separator: UInt8(ascii: "/")).last ?? [], as: UTF8.self)
    }

    package func appending(_ name: String) -> LocalPath {
        LocalPath(bytes: bytes + [UInt8(ascii: "/")] + name.utf8)
    }

    package var isDirectory: Bool { (try? status()).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

    package var isReadable: Bool { withCString { access($0, R_OK) } == 0 }

    package var isSymbolicLink: Bool {
        var status = stat()
        return withCString { lstat($0, &status) } == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    /// The names in a folder, as bytes, in order.
    package func childNames() throws -> [[UInt8]] {
        guard let folder = withCString(opendir) else { throw systemError() }
        defer { closedir(folder) }
        var names: [[UInt8]] = []
        while let entry = readdir(folder) {
            let start = UnsafeRawPointer(entry).advanced(by: MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            names.append(
                Array(UnsafeRawBufferPointer(start: start, count: strlen(start.assumingMemoryBound(to: CChar.self)))))
        }
        return names.filter { $0 != Array(".".utf8) && $0 != Array("..".utf8) }.sorted {
            $0.lexicographicallyPrecedes($1)
        }
    }

    package var contentType: ContentType { isDirectory ? .folder : FileName.type(of: name) ?? .data }

    package func requireExistence() throws { _ = try status() }

    package func withCString<Value>(_ body: (UnsafePointer<CChar>) throws -> Value) rethrows -> Value {
        try (bytes.map(CChar.init(bitPattern:)) + [0]).withUnsafeBufferPointer { try body($0.baseAddress!) }
    }

    /// Opens a regular file. Pipes and devices are refused, because reading them may never end.
    package func openForReading() throws -> (file: FileHandle, size: Int) {
        let descriptor = withCString { open($0, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY) }
        guard descriptor >= 0 else { throw systemError() }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw ItemProviderError(.itemUnavailable, "“\(text)” is not a regular file.")
        }
        return (file, status.st_size)
    }

    package func read(limit: Int) throws -> Data {
        let (file, size) = try openForReading()
        guard size <= limit else {
            throw ItemProviderError(.unavailableCoercion, "“\(name)” is over \(limit >> 20) MB: load it as a file.")
        }
        return try file.read(upToCount: max(size, 4096)) ?? Data()
    }

    func status() throws -> stat {
        var status = stat()
        guard withCString({ stat($0, &status) }) == 0 else { throw systemError() }
        return status
    }

    func systemError() -> ItemProviderError {
        let cause = String(cString: strerror(errno))
        return ItemProviderError(.itemUnavailable, "“\(text)”: \(cause).")
    }

    private static let hostName: String = {
        var name = [CChar](repeating: 0, count: 256)
        gethostname(&name, name.count - 1)
        return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self).lowercased()
    }()
}
