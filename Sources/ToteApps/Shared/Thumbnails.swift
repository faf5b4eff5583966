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
    /// Trimming lists the whole cache, so it waits until a good part of that may be new.
    private static let pixelBytesBetweenTrims = diskLimit
    /// The lengths of a thumbnail's shorter side. They are few, so that a pinch does not decode at every step.
    private static let sides: [CGFloat] = [96, 192, 288, 384, 576, 768, 1152, 1536]
    /// A thumbnail's longer side is at most this many times the side that was asked for, and never over the next.
    nonisolated private static let longestShape: CGFloat = 10
    nonisolated private static let longestSide: CGFloat = 4096

    let cores = WorkLimit(ProcessInfo.processInfo.activeProcessorCount)
    private let folder: FilePath
    private var memory: [String: Entry] = [:]
    private var bytesInMemory = 0
    private var useCount = 0
    /// The first write of a run trims too, since many runs are short.
    private var pixelBytesSinceTrim = pixelBytesBetweenTrims

    init(folder: FilePath) { self.folder = folder }

    /// The side of the thumbnail that serves for `side`.
    static func step(for side: CGFloat) -> CGFloat { sides.first { $0 >= side } ?? sides[sides.count - 1] }

    /// Looks only in memory.
    func cached(_ file: FilePath, side: CGFloat) -> Pixels? {
        let key = key(file, side)
        useCount += 1
        memory[key]?.lastUse = useCount
        return memory[key]?.pixels
    }

    /// The largest thumbnail that is in memory, to show until a better one is decoded.
    func anyCached(_ file: FilePath) -> Pixels? {
        Self.sides.reversed().lazy.compactMap { self.cached(file, side: $0) }.first
    }

    func pixels(of file: FilePath, side: CGFloat, keepOnDisk: Bool = true) async throws -> Pixels {
        try await cores.run(isUrgent: true) {
            if let known = cached(file, side: side) { return known }
            let stored = keepOnDisk ? diskPath(file, side) : nil
            let (pixels, isNew) = try await Self.readOrMake(of: file, side: Self.step(for: side), stored: stored)
            keepInMemory(pixels, key: key(file, side))
            if isNew, let stored { write(pixels, to: stored) }
            return pixels.forDrawing
        }
    }

    /// Takes a thumbnail that was decoded elsewhere. It is written to disk too, if it can be encoded.
    func remember(_ pixels: Pixels, of file: FilePath, side: CGFloat) {
        keepInMemory(pixels, key: key(file, side))
        write(pixels, to: diskPath(file, side))
    }

    nonisolated static func decode(_ file: PictureFile, side: CGFloat) throws -> Pixels {
        let longest = min(side * longestShape, longestSide)
        return try Pixels(decoding: file, shorter: side, longest: longest, keepsEncodable: true)
    }

    /// Removes the thumbnails that were used longest ago.
    nonisolated static func trim(_ folder: FilePath, to limit: Int) {
        let dated = folder.unsortedChildren.map { (file: $0, lastUse: $0.modified ?? .distantPast) }
        let newestFirst = dated.sorted { $0.lastUse > $1.lastUse }.map(\.file)
        var total = 0
        for file in newestFirst {
            total += file.size ?? 0
            if total > limit { file.remove() }
        }
    }

    /// The key changes with the file, so a stale thumbnail is never found.
    private func key(_ file: FilePath, _ side: CGFloat) -> String {
        let size = file.size ?? 0
        let modified = file.modified?.timeIntervalSince1970 ?? 0
        return "sRGB \(Self.step(for: side)) \(size) \(modified) \(file.text)"
    }

    private func diskPath(_ file: FilePath, _ side: CGFloat) -> FilePath {
        folder.appending(Pixels.checksum(of: key(file, side)))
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
        let trims = pixelBytesSinceTrim >= Self.pixelBytesBetweenTrims
        if trims { pixelBytesSinceTrim = 0 }
        pixelBytesSinceTrim += pixels.byteCount
        Task.detached(priority: .utility) { [folder] in
            try? folder.makeFolder()
            if let data = pixels.encoded() { try? stored.write(data, durable: false) }
            if trims { Self.trim(folder, to: Self.diskLimit) }
        }
    }

    @concurrent private static func readOrMake(
        of file: FilePath, side: CGFloat, stored: FilePath?
    ) async throws -> (pixels: Pixels, isNew: Bool) {
        if let stored, let pixels = try? readWhole(stored) {
            // Trimming takes the file's date for its last use.
            stored.touch()
            return (pixels, isNew: false)
        }
        let pixels = try decode(PictureFile(file.readPicture()), side: side)
        return (pixels, isNew: true)
    }

    nonisolated private static func readWhole(_ stored: FilePath) throws -> Pixels {
        try Pixels(decoding: PictureFile(stored.read()), shorter: .infinity, longest: .infinity)
    }
}
