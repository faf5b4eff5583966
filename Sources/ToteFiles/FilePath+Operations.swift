import Foundation
import ToteBase
import ToteGTKSupport

extension FilePath {
    /// In the order that file managers show.
    public func children() throws -> [FilePath] {
        let children = try childNames().map { FilePath(bytes: child($0).bytes) }
        let keyed = children.map { (key: Self.take(g_utf8_collate_key_for_filename($0.name, -1)), path: $0) }
        return keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.path)
    }

    public func makeFolder() throws {
        if kind == .folder { return }
        guard g_mkdir_with_parents(cString, 0o755) == 0 else { throw failure() }
    }

    /// The first `limit` bytes of a regular file. Reading a pipe or a device might never end.
    public func read(limit: Int = .max) throws -> Data {
        let descriptor = open(cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw failure() }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        if kind == .folder { throw failure(EISDIR) }
        guard kind == .file else { throw UnfitFile(path: self, flaw: .notRegular) }
        let length = max(size ?? 0, 1)
        return try file.readQuickly(upTo: min(limit, length))
    }

    /// Replaces the file in one step. With `durable` the bytes and the name are on the disk when it returns.
    public func write(_ data: Data, durable: Bool = true) throws {
        try stage(data, durable: durable) {
            if Glibc.rename($0.cString, cString) != 0 { throw failure() }
        }
    }

    /// Adds to the end of a file, which is made if it is absent. Several threads may do so at once.
    public func append(_ data: Data) throws {
        let descriptor = open(cString, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw failure() }
        defer { close(descriptor) }
        try write(data, to: descriptor)
    }

    /// Writes a new file in this folder under `name`, or "name 2" and so on. It appears whole or not at all.
    public func addFile(named name: String, holding data: Data) throws -> FilePath {
        try appending("new").stage(data, durable: true) { try adopt($0, as: name) }
    }

    /// Deletes a file, or a folder with all in it. Links are not followed.
    public func remove() {
        if kind == .folder, !isLink, let names = try? childNames() {
            for name in names { child(name).remove() }
        }
        Glibc.remove(cString)
    }

    public func moveToTrash() throws {
        let file = makeGFile()
        try checked { g_file_trash(cast(file.pointer), nil, $0) }
    }

    public func touch() { utimes(cString, nil) }

    /// What an interrupted write leaves behind starts with this.
    public static let stagingPrefix = ".tote-part-"

    public func makeGFile() -> Ref { Ref(taking: g_file_new_for_path(cString)) }

    func newStagingPath() -> FilePath { appending(Self.stagingPrefix + UUID().uuidString) }

    /// Writes `data` beside this file, and lets `publish` give it its name.
    private func stage<Value>(_ data: Data, durable: Bool, publish: (FilePath) throws -> Value) throws
        -> Value
    {
        let staging = parent.newStagingPath()
        let descriptor = open(staging.cString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw parent.failure() }
        defer {
            close(descriptor)
            unlink(staging.cString)
        }
        try write(data, to: descriptor)
        if durable, fsync(descriptor) != 0 { throw failure() }
        let published = try publish(staging)
        if durable { parent.synchronize() }
        return published
    }

    private func write(_ data: Data, to descriptor: Int32) throws {
        try data.withUnsafeBytes { bytes in
            var done = 0
            while done < bytes.count {
                let count = Glibc.write(descriptor, bytes.baseAddress?.advanced(by: done), bytes.count - done)
                if count < 0, errno != EINTR { throw failure() }
                done += max(count, 0)
            }
        }
    }

    /// Returns when the file is on the disk.
    public func synchronize() {
        let descriptor = open(cString, O_RDONLY | O_CLOEXEC)
        fsync(descriptor)
        close(descriptor)
    }
}
