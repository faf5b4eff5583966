import Foundation
import ToteBase
internal import ToteGTKSupport

extension FilePath {
    /// In the order that file managers show.
    public func children() throws -> [FilePath] {
        let children = try childNames().map { FilePath(bytes: child($0).bytes) }
        let keyed = children.map { (key: Self.take(g_utf8_collate_key_for_filename($0.name, -1)), path: $0) }
        return keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.path)
    }

    public func makeFolder() throws {
        if kind != .folder, g_mkdir_with_parents(cString, 0o755) != 0 { throw failure() }
    }

    /// The first `limit` bytes of a regular file. Reading a pipe or a device might never end.
    public func read(limit: Int = .max) throws -> Data {
        let descriptor = open(cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw failure() }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard kind == .file else { throw failure(kind == .folder ? EISDIR : EINVAL) }
        return try file.read(upToCount: min(limit, max(size ?? 0, 1))) ?? Data()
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
        let staging = appending(Self.stagingPrefix + UUID().uuidString)
        defer { staging.remove() }
        try source.copy(to: staging, isRoot: true)
        return try adopt(staging, as: name)
    }

    /// Moves a file or folder into this folder, under a name that is free.
    public func move(in source: FilePath, named name: String) throws -> FilePath {
        do { return try adopt(source, as: name) } catch let error as FileError where error.code == EXDEV {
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
        if kind == .folder, !isLink { for child in (try? children()) ?? [] { child.remove() } }
        Glibc.remove(cString)
    }

    public func moveToTrash() throws {
        let file = Ref(taking: g_file_new_for_path(cString))
        try checked { g_file_trash(cast(file.pointer), nil, $0) }
    }

    public func touch() { utimes(cString, nil) }

    /// What an interrupted write leaves behind starts with this.
    public static let stagingPrefix = ".tote-part-"

    private func adopt(_ source: FilePath, as name: String) throws -> FilePath {
        let name =
            name.split(separator: "/").last.map(String.init).flatMap { $0 == ".." || $0 == "." ? nil : $0 } ?? "Item"
        let dot = name.lastIndex(of: ".").flatMap { $0 == name.startIndex ? nil : $0 } ?? name.endIndex
        for number in 1... {
            let target = appending(number == 1 ? name : "\(name[..<dot]) \(number)\(name[dot...])")
            if tote_rename_without_replacing(source.cString, target.cString) == 0 { return target }
            // Some file systems can't refuse to replace.
            if errno == EINVAL, !target.exists, Glibc.rename(source.cString, target.cString) == 0 {
                return target
            }
            if errno != EEXIST, !target.exists { throw failure() }
        }
        throw failure(EEXIST)
    }

    private func copy(to target: FilePath, isRoot: Bool = false) throws {
        if kind == .folder, isRoot || !isLink {
            try target.makeFolder()
            for child in try children() {
                try child.copy(to: FilePath(bytes: target.bytes + child.bytes.dropFirst(bytes.count)))
            }
        } else if kind == .file || isLink {
            let (from, to) = (
                Ref(taking: g_file_new_for_path(cString)), Ref(taking: g_file_new_for_path(target.cString))
            )
            try checked {
                g_file_copy(
                    cast(from.pointer), cast(to.pointer), GFileCopyFlags(rawValue: isRoot ? 0 : 4), nil, nil, nil, $0)
            }
            if !target.isLink { target.synchronize() }
        }
    }

    private func stage<Value>(_ data: Data, durable: Bool, publish: (FilePath) throws -> Value) throws
        -> Value
    {
        let staging = parent.appending(Self.stagingPrefix + UUID().uuidString)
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

/// Keeps other processes, and other windows of this one, from holding the same folder. It ends with its holder.
public final class FolderLock: Sendable {
    private let descriptor: Int32

    /// Nil if someone else has it.
    public init?(_ folder: FilePath) {
        descriptor = open(folder.cString, O_RDONLY | O_CLOEXEC)
        if flock(descriptor, LOCK_EX | LOCK_NB) != 0, errno == EWOULDBLOCK { return nil }
    }

    deinit {
        // A child that is being started shares the descriptor for a moment.
        flock(descriptor, LOCK_UN)
        close(descriptor)
    }
}

/// Calls back when a folder's entries change. It costs nothing meanwhile.
@MainActor public final class FolderWatch {
    private let monitor: Ref?

    public init(_ folder: FilePath, onChange: @escaping () -> Void) {
        let file = Ref(taking: g_file_new_for_path(folder.cString))
        monitor = g_file_monitor_directory(cast(file.pointer), GFileMonitorFlags(rawValue: 0), nil, nil).map {
            Ref(taking: $0)
        }
        if let monitor { connect(monitor.pointer, "changed") { _ in onChange() } }
    }
}
