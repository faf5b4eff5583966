import Foundation
import ToteAppPlatform

/// Small decoded pictures, made on all cores and kept in bounded caches in memory and on disk.
@MainActor final class Thumbnails {
    static let shared = Thumbnails(folder: FilePath.cache.appending("thumbnails-1"))
    nonisolated static let fileLimit = 256 << 20
    private static let memoryLimit = 48 << 20
    nonisolated private static let diskLimit = 512 << 20
    /// Thumbnails come in few widths, so that a pinch does not decode at every step.
    private static let widths: [CGFloat] = [96, 192, 288, 384, 576, 768, 1152, 1536, 2304]

    let cores = WorkLimit(ProcessInfo.processInfo.activeProcessorCount)
    private let folder: FilePath
    private var memory: [String: (pixels: Pixels, use: Int)] = [:]
    private var bytesInMemory = 0
    private var uses = 0
    private var writes = 0

    init(folder: FilePath) { self.folder = folder }

    static func step(for width: CGFloat) -> CGFloat { widths.first { $0 >= width } ?? widths[widths.count - 1] }

    func cached(_ file: FilePath, width: CGFloat) -> Pixels? {
        let key = key(file, width)
        uses += 1
        memory[key]?.use = uses
        return memory[key]?.pixels
    }

    func pixels(of file: FilePath, width: CGFloat, keepOnDisk: Bool = true) async throws -> Pixels {
        try await cores.run(isUrgent: true) {
            if let known = cached(file, width: width) { return known }
            let (pixels, isNew) = try await Self.load(
                file, width: Self.step(for: width), cached: keepOnDisk ? diskPath(file, width) : nil)
            remember(pixels, of: file, width: width, isNew: isNew && keepOnDisk)
            return pixels.forDrawing
        }
    }

    /// Takes a thumbnail that was decoded elsewhere. A new one is written to disk, if it can be encoded.
    func remember(_ pixels: Pixels, of file: FilePath, width: CGFloat, isNew: Bool = true) {
        uses += 1
        bytesInMemory +=
            pixels.byteCount
            - (memory.updateValue((pixels.forDrawing, uses), forKey: key(file, width))?.pixels.byteCount ?? 0)
        if bytesInMemory > Self.memoryLimit {
            for (key, entry) in memory.sorted(by: { $0.value.use < $1.value.use })
            where bytesInMemory > Self.memoryLimit * 3 / 4 {
                memory[key] = nil
                bytesInMemory -= entry.pixels.byteCount
            }
        }
        guard isNew else { return }
        writes += 1
        Task.detached(priority: .utility) { [folder, path = diskPath(file, width), trims = writes % 500 == 1] in
            try? folder.makeFolder()
            if let data = pixels.encoded() { try? path.write(data, durable: false) }
            if trims { Self.trim(folder, to: Self.diskLimit) }
        }
    }

    nonisolated static func decode(_ data: Data, width: CGFloat) throws -> Pixels {
        try Pixels(decoding: data, width: width, longest: width * 4, keepsEncodable: true)
    }

    /// Removes the thumbnails that were used longest ago.
    nonisolated static func trim(_ folder: FilePath, to limit: Int) {
        var total = 0
        for (file, _) in ((try? folder.children()) ?? []).map({ ($0, $0.modified ?? .distantPast) }).sorted(by: {
            $0.1 > $1.1
        }) {
            total += file.size ?? 0
            if total > limit { file.remove() }
        }
    }

    private func key(_ file: FilePath, _ width: CGFloat) -> String {
        "\(Self.step(for: width)) \(file.size ?? 0) \(file.modified?.timeIntervalSince1970 ?? 0) \(file.text)"
    }

    private func diskPath(_ file: FilePath, _ width: CGFloat) -> FilePath {
        folder.appending(Pixels.checksum(of: key(file, width)))
    }

    @concurrent private static func load(_ file: FilePath, width: CGFloat, cached: FilePath?) async throws -> (
        pixels: Pixels, isNew: Bool
    ) {
        if let cached, let pixels = try? Pixels(decoding: cached.read(), width: .infinity, longest: .infinity) {
            cached.touch()
            return (pixels, false)
        }
        guard file.size ?? 0 <= fileLimit else { throw Failure("It is over the limit of \(fileLimit >> 20) MB.") }
        return (try decode(file.read(), width: width), true)
    }
}
