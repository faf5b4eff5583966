import Foundation
import Synchronization
import ToteAppPlatform

/// Reads a gallery's document on another core, while the toolkit starts up.
final class DocumentReadAhead: Sendable {
    private let file: FilePath
    private let modified: Date?
    private let result = Mutex<GalleryDocument?>(nil)
    private let done = DispatchSemaphore(value: 0)

    init(_ file: FilePath) {
        self.file = file
        modified = file.modified
        Thread.detachNewThread { [self] in
            let document = try? StoredJSON.read(GalleryDocument.self, from: file)
            result.withLock { $0 = document }
            done.signal()
        }
    }

    /// Waits for the reading, so call it only once. Nil if that failed, or if `wanted` is not what was read.
    func document(of wanted: FilePath) -> GalleryDocument? {
        done.wait()
        guard wanted == file, file.modified == modified else { return nil }
        return result.withLock { $0 }
    }
}
