import Foundation
import ToteAppPlatform

/// How the gallery's window was left. See docs/formats.md.
struct GalleryPreferences: Codable, Equatable, Sendable {
    enum Arrangement: String, CaseIterable, Codable, Sendable {
        case rows, columns
    }

    static let tileSizes = 40.0...720.0
    private static let windowLengths = 200...16384

    var version = StoredJSON.version
    var width = 1040
    var height = 700
    var isMaximized = false
    /// About how tall a row is, in points.
    var tileSize = 180.0
    var arrangement = Arrangement.rows

    /// Nothing of value is in the file, so one that can't be read counts as absent.
    static func read(from file: FilePath) -> GalleryPreferences {
        guard var read = try? StoredJSON.read(Self.self, from: file) else { return GalleryPreferences() }
        read.width = read.width.clamped(to: windowLengths)
        read.height = read.height.clamped(to: windowLengths)
        read.tileSize = read.tileSize.clamped(to: tileSizes)
        return read
    }

    func write(to file: FilePath) {
        do {
            try file.parent.makeFolder()
            try file.write(StoredJSON.encode(self), durable: false)
        } catch {
            Command.warn("cannot save the window's settings: \(error.localizedDescription)")
        }
    }
}
