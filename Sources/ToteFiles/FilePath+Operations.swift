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
        guard kind == .file else { throw failure(kind == .folder ? EISDIR : EINVAL) }
        let length = max(size ?? 0, 1)
        return try file.read(upToCount: min(limit, length)) ?? Data()
    }

    /// Replaces the file in one step. With `durable` the bytes and the name are on the disk when it returns.
    public func write(_ data: Data, durable: Bool = true) throws {
        try stage(data, durable: durable) {
            if Glibc.rename($0.cString, cString) != 0 { throw failure() }
        }
    }

    /// Writes a new file in this folder under `name`, or "name 2" and so on. It appears whole or not at all.
    public func addFile(named name: String, holding data: Data) throws -> FilePath {
        try appending("new").stage(data, durable: true) { try adopt($0, as: name) }
    }

    /// Copies a file or folder into this folder, under a name that is free.
    public func addCopy(of source: FilePath, named name: String) throws -> FilePath {
        let staging = newStagingPath()
        defer { staging.remove() }
        try source.copy(to: staging, isRoot: true)
        return try adopt(staging, as: name)
    }

    /// Moves a file or folder into this folder, under a name that is free.
    public func move(in source: FilePath, named name: String) throws -> FilePath {
        do {
            return try adopt(source, as: name)
        } catch let error as FileError where error.code == EXDEV {
            // It is on another file system.
            let copy = try addCopy(of: source, named: name)
            source.remove()
            return copy
        }
    }

    /// Never replaces anything.
    public func rename(to destination: FilePath) throws {
        if destination.exists { throw destination.failure(EEXIST) }
        if Glibc.rename(cString, destination.cString) != 0 { throw failure() }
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

    private func newStagingPath() -> FilePath { appending(Self.stagingPrefix + UUID().uuidString) }

    /// Renames `source` into this folder, under the first of "name", "name 2" and so on that is free.
    private func adopt(_ source: FilePath, as suggestion: String) throws -> FilePath {
        let name = Self.singleName(from: suggestion)
        var target = appending(name)
        var number = 1
        while true {
            let didMove = try move(source, ifFree: target)
            if didMove { return target }
            number += 1
            target = appending(Self.numbered(name, number))
        }
    }

    /// Returns false if the name is taken.
    private func move(_ source: FilePath, ifFree target: FilePath) throws -> Bool {
        if tote_rename_without_replacing(source.cString, target.cString) == 0 { return true }
        var code = errno
        if code == EEXIST || target.exists { return false }
        // Some file systems can't refuse to replace.
        if code == EINVAL {
            if Glibc.rename(source.cString, target.cString) == 0 { return true }
            code = errno
        }
        throw failure(code)
    }

    /// A name that can't lead out of its folder.
    private static func singleName(from suggestion: String) -> String {
        guard let last = suggestion.split(separator: "/").last, last != ".", last != ".." else { return "Item" }
        return String(last)
    }

    /// The number goes before the extension.
    private static func numbered(_ name: String, _ number: Int) -> String {
        guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return "\(name) \(number)" }
        return "\(name[..<dot]) \(number)\(name[dot...])"
    }

    /// A link at the root is followed, and those below it stay links. Pipes, sockets and devices are left out.
    private func copy(to target: FilePath, isRoot: Bool = false) throws {
        if kind == .folder, isRoot || !isLink {
            try target.makeFolder()
            for name in try childNames() { try child(name).copy(to: target.child(name)) }
        } else if kind == .file || isLink {
            let original = makeGFile()
            let copy = target.makeGFile()
            let flags = isRoot ? GFileCopyFlags(rawValue: 0) : Self.keepingLinks
            try checked { g_file_copy(cast(original.pointer), cast(copy.pointer), flags, nil, nil, nil, $0) }
            if !target.isLink { target.synchronize() }
        }
    }

    /// `G_FILE_COPY_NOFOLLOW_SYMLINKS`.
    private static var keepingLinks: GFileCopyFlags { GFileCopyFlags(rawValue: 4) }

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
