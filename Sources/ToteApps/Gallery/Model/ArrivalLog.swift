import Foundation
import ToteAppPlatform

/// Lists the pictures whose files are in `images/` before the document names them, one entry to a line.
/// A gallery that was killed meanwhile finds them here.
struct ArrivalLog: Sendable {
    private static let lineEnd = UInt8(ascii: "\n")

    let file: FilePath

    /// A log that exists, though empty, tells that files may have been left half written.
    func begin() throws { try file.append(Data()) }

    func add(_ entry: GalleryEntry) throws {
        try file.append(JSONEncoder().encode(entry) + [Self.lineEnd])
    }

    /// Oldest first. A line that was cut short is passed over.
    var entries: [GalleryEntry] {
        guard let log = try? StoredJSON.bytes(of: file) else { return [] }
        let decoder = JSONDecoder()
        return log.split(separator: Self.lineEnd).compactMap { try? decoder.decode(GalleryEntry.self, from: $0) }
    }
}

extension GalleryFolder {
    /// Puts the pictures that arrived after the last save into the document, and deletes what is half written.
    func recoverArrivals(into document: inout GalleryDocument) {
        var known = document.removed.union(document.images.compactMap(\.file))
        var recovered: [GalleryEntry] = []
        // A cancelled picture's name may have gone to a later one.
        for entry in arrivals.entries.reversed() {
            guard let relative = entry.file, (try? file(at: relative).kind) == .file else { continue }
            if known.insert(relative).inserted { recovered.append(entry) }
        }
        document.images += recovered.reversed()
        for file in images.unsortedChildren where file.name.hasPrefix(FilePath.stagingPrefix) { file.remove() }
    }
}
