import Foundation
import Synchronization
package import ToteBase

/// A place for one transferred file, in a private folder of its own. It is removed with this object unless kept.
package final class ScratchFile: Sendable {
    private static let lifetime: TimeInterval = 24 * 60 * 60
    private static let sweepInterval: TimeInterval = 60 * 60

    /// Under the cache folder, because /tmp is often memory, and sandboxed receivers have their own.
    static let root: URL = {
        let files = FileManager.default
        let caches = files.urls(for: .cachesDirectory, in: .userDomainMask).first
        guard let cache = caches?.appendingPathComponent("tote/transfers") else { return files.temporaryDirectory }
        do {
            try makeFolder(cache)
        } catch {
            return files.temporaryDirectory
        }
        guard files.isWritableFile(atPath: cache.path) else { return files.temporaryDirectory }
        return cache
    }()
    private static let prefix = "tote-"
    private static let lastSweep = Mutex(Date.distantPast)

    private let folder: URL
    private let name: Mutex<String>
    private let isKept = Mutex(false)

    /// Makes the folder; the caller makes the file. `name` must be a single path component.
    package init(named name: String) throws {
        folder = Self.root.appendingPathComponent(Self.prefix + UUID().uuidString)
        self.name = Mutex(name)
        try Self.makeFolder(folder)
        Self.sweepNowAndThen()
    }

    deinit {
        let isKept = isKept.withLock { $0 }
        if !isKept { remove() }
    }

    package var path: FilePath { FilePath(absolute: Array(folder.path.utf8)).child(name.withLock { $0 }) }

    /// Whether a file is one of these, or lies in one.
    package static func holds(_ file: FilePath) -> Bool { file.text.hasPrefix("\(root.path)/\(prefix)") }

    /// Lets the file outlive this object and the process.
    package func keep() -> FilePath {
        isKept.withLock { $0 = true }
        return path
    }

    package func remove() {
        try? FileManager.default.removeItem(at: folder)
    }

    /// Makes a place that is itself an empty folder.
    package static func emptyFolder(named name: String) throws -> ScratchFile {
        let scratch = try ScratchFile(named: name)
        try makeFolder(scratch.path.url)
        return scratch
    }

    func rename(to name: String) throws {
        guard name != path.name else { return }
        try FileManager.default.moveItem(atPath: path.text, toPath: folder.path + "/" + name)
        self.name.withLock { $0 = name }
    }

    /// Removes the transfer folders in `root` that are more than a day old.
    static func sweep(_ root: URL, now: Date) {
        let files = FileManager.default
        guard let names = try? files.contentsOfDirectory(atPath: root.path) else { return }
        for name in names where isOurs(name) {
            let path = root.appendingPathComponent(name).path
            let attributes = try? files.attributesOfItem(atPath: path)
            guard let changed = attributes?[.modificationDate] as? Date else { continue }
            if now.timeIntervalSince(changed) > lifetime { try? files.removeItem(atPath: path) }
        }
    }

    /// The root may be the temporary folder, which holds other programs' files.
    private static func isOurs(_ name: String) -> Bool {
        name.hasPrefix(prefix) && UUID(uuidString: String(name.dropFirst(prefix.count))) != nil
    }

    private static func sweepNowAndThen() {
        let now = Date()
        let isDue = lastSweep.withLock { last in
            guard now.timeIntervalSince(last) > sweepInterval else { return false }
            last = now
            return true
        }
        if isDue { DispatchQueue.global().async { sweep(root, now: now) } }
    }

    private static func makeFolder(_ url: URL) throws {
        try FileManager.default.createDirectory(
            at: url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    }
}
