import Foundation
import ToteAppPlatform

/// Small decoded pictures, made on all cores and kept in bounded caches in memory and on disk.
@MainActor final class Thumbnails {
    private struct Entry {
        let pixels: Pixels
        var lastUse: Int
    }

    static let shared = Thumbnails(folder: FilePath.cache.appending("thumbnails-1"))
    private static let memoryLimit = 48 << 20
    /// Trimming frees more than it must, so that it is seldom needed.
    private static let memoryAfterTrimming = memoryLimit * 3 / 4
    nonisolated private static let diskLimit = 512 << 20
    private static let writesBetweenTrims = 500
    /// Thumbnails come in few widths, so that a pinch does not decode at every step.
    private static let widths: [CGFloat] = [96, 192, 288, 384, 576, 768, 1152, 1536, 2304]
    /// A thumbnail is at most this many times as high as the width that was asked for.
    nonisolated private static let tallestShape: CGFloat = 4

    let cores = WorkLimit(ProcessInfo.processInfo.activeProcessorCount)
    private let folder: FilePath
    private var memory: [String: Entry] = [:]
    private var bytesInMemory = 0
    private var useCount = 0
    private var writeCount = 0

    init(folder: FilePath) { self.folder = folder }

    /// The width of the thumbnail that serves for `width`.
    static func step(for width: CGFloat) -> CGFloat { widths.first { $0 >= width } ?? widths[widths.count - 1] }

    /// Looks only in memory.
    func cached(_ file: FilePath, width: CGFloat) -> Pixels? {
        let key = key(file, width)
        useCount += 1
        memory[key]?.lastUse = useCount
        return memory[key]?.pixels
    }

    func pixels(of file: FilePath, width: CGFloat, keepOnDisk: Bool = true) async throws -> Pixels {
        try await cores.run(isUrgent: true) {
            if let known = cached(file, width: width) { return known }
            let stored = keepOnDisk ? diskPath(file, width) : nil
            let (pixels, isNew) = try await Self.readOrMake(of: file, width: Self.step(for: width), stored: stored)
            keepInMemory(pixels, key: key(file, width))
            if isNew, let stored { write(pixels, to: stored) }
            return pixels.forDrawing
        }
    }

    /// Takes a thumbnail that was decoded elsewhere. It is written to disk too, if it can be encoded.
    func remember(_ pixels: Pixels, of file: FilePath, width: CGFloat) {
        keepInMemory(pixels, key: key(file, width))
        write(pixels, to: diskPath(file, width))
    }

    nonisolated static func decode(_ data: Data, width: CGFloat) throws -> Pixels {
        try Pixels(decoding: data, width: width, longest: width * tallestShape, keepsEncodable: true)
    }

    /// Removes the thumbnails that were used longest ago.
    nonisolated static func trim(_ folder: FilePath, to limit: Int) {
        let dated = folder.readableChildren.map { (file: $0, lastUse: $0.modified ?? .distantPast) }
        let newestFirst = dated.sorted { $0.lastUse > $1.lastUse }.map(\.file)
        var total = 0
        for file in newestFirst {
            total += file.size ?? 0
            if total > limit { file.remove() }
        }
    }

    /// The key changes with the file, so a stale thumbnail is never found.
    private func key(_ file: FilePath, _ width: CGFloat) -> String {
        let size = file.size ?? 0
        let modified = file.modified?.timeIntervalSince1970 ?? 0
        return "\(Self.step(for: width)) \(size) \(modified) \(file.text)"
    }

    private func diskPath(_ file: FilePath, _ width: CGFloat) -> FilePath {
        folder.appending(Pixels.checksum(of: key(file, width)))
    }

    private func keepInMemory(_ pixels: Pixels, key: String) {
        if let replaced = memory[key] { bytesInMemory -= replaced.pixels.byteCount }
        useCount += 1
        memory[key] = Entry(pixels: pixels.forDrawing, lastUse: useCount)
        bytesInMemory += pixels.byteCount
        if bytesInMemory > Self.memoryLimit { trimMemory() }
    }

    private func trimMemory() {
        let oldestFirst = memory.sorted { $0.value.lastUse < $1.value.lastUse }
        for (key, entry) in oldestFirst {
            if bytesInMemory <= Self.memoryAfterTrimming { break }
            memory[key] = nil
            bytesInMemory -= entry.pixels.byteCount
        }
    }

    private func write(_ pixels: Pixels, to stored: FilePath) {
        // The first write of a run trims too, since many runs are short.
        let trims = writeCount.isMultiple(of: Self.writesBetweenTrims)
        writeCount += 1
        Task.detached(priority: .utility) { [folder] in
            try? folder.makeFolder()
            if let data = pixels.encoded() { try? stored.write(data, durable: false) }
            if trims { Self.trim(folder, to: Self.diskLimit) }
        }
    }

    @concurrent private static func readOrMake(
        of file: FilePath, width: CGFloat, stored: FilePath?
    ) async throws -> (pixels: Pixels, isNew: Bool) {
        if let stored, let pixels = try? Pixels(decoding: stored.read(), width: .infinity, longest: .infinity) {
            // Trimming takes the file's date for its last use.
            stored.touch()
            return (pixels, isNew: false)
        }
        let pixels = try decode(file.readPicture(), width: width)
        return (pixels, isNew: true)
    }
}
