import Foundation
import ToteAppPlatform

/// The first entries of a long `gallery.json`, which fill the window while the whole of it is being read.
struct DocumentBeginning: Decodable {
    /// A shorter document is read whole by the time that the toolkit has started. This is about 12,000 pictures.
    static let shortestLongDocument = 2 << 20
    /// Some hundreds of entries.
    private static let length = 64 << 10
    /// A brace may also stand in a note, or close another program's value.
    private static let mostCuts = 8

    let images: [GalleryEntry]

    /// Nil if the document is short, or begins in another way than with its entries.
    init?(of folder: GalleryFolder) {
        guard let size = folder.document.size, size >= Self.shortestLongDocument else { return nil }
        guard let bytes = try? folder.document.read(limit: Self.length) else { return nil }
        let braces = bytes.indices.reversed().lazy.filter { bytes[$0] == UInt8(ascii: "}") }
        for brace in braces.prefix(Self.mostCuts) {
            // This is JSON only if the brace closes an entry.
            let shortened = bytes[...brace] + Data("]}".utf8)
            if let beginning = try? JSONDecoder().decode(Self.self, from: shortened) {
                self = beginning
                return
            }
        }
        return nil
    }
}
