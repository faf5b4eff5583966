import Foundation
import Synchronization
package import ToteBase

/// A place for one transferred file, in a private folder of its own. It is removed with this object unless kept.
package final class ScratchFile: Sendable {
    private static let lifetime: TimeInterval = 24 * 60 * 60

    /// Under the cache folder, because /tmp is often memory, and sandboxed receivers have their own.
    static let root: URL = {
        let files = FileManager.default
        let cache = files.urls(for: .cachesDirectory, in: .userDomainMask).first?.appendingPathComponent(
            "tote/transfers")
        guard let cache, (try? makeFolder(cache)) != nil, files.isWritableFile(atPath: cache.path) else {
            return files.temporaryDirectory
        }
        return cache
    }()
    private static let prefix = "tote-"
    private static let lastSweep = Mutex(Date.distantPast)

    private let folder: URL
    private let state: Mutex<(name: String, isKept: Bool)>

    /// Makes the folder; the caller makes the file. `name` must be a single path component.
    package init(named name: String) throws {
        folder = Self.root.appendingPathComponent(Self.prefix + UUID().uuidString)
        state = Mutex((name, false))
        try Self.makeFolder(folder)
        Self.sweepNowAndThen()
    }

    deinit {
        if !state.withLock({ $0.isKept }) { remove() }
    }

    package var path: FilePath { FilePath(absolute: Array(folder.path.utf8)).child(state.withLock { $0.name }) }

    /// Lets the file outlive this object and the process.
    package func keep() -> FilePath {
        state.withLock { $0.isKept = true }
        return path
    }

    package func remove() {
        try? FileManager.default.removeItem(at: folder)
    }

    func rename(to name: String) throws {
        guard name != path.name else { return }
        try FileManager.default.moveItem(atPath: path.text, toPath: folder.path + "/" + name)
        state.withLock { $0.name = name }
    }

    /// Removes the transfer folders in `root` that are more than a day old.
    static func sweep(_ root: URL, now: Date) {
        let files = FileManager.default
        for name in (try? files.contentsOfDirectory(atPath: root.path)) ?? [] {
            guard name.hasPrefix(prefix), UUID(uuidString: String(name.dropFirst(prefix.count))) != nil else {
                continue
            }
            let path = root.appendingPathComponent(name).path
            let changed = (try? files.attributesOfItem(atPath: path))?[.modificationDate] as? Date
            if let changed, now.timeIntervalSince(changed) > lifetime { try? files.removeItem(atPath: path) }
        }
    }

    private static func sweepNowAndThen() {
        let now = Date()
        let isDue = lastSweep.withLock { last in
            guard now.timeIntervalSince(last) > 60 * 60 else { return false }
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
