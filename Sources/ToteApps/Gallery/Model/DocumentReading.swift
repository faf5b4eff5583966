import Foundation
import Synchronization
import ToteAppPlatform

/// A gallery's document, and the bytes that it was read from.
struct DocumentReading: Sendable {
    var bytes = Data()
    var document = GalleryDocument()

    /// For a gallery that is new.
    init() {}

    init(of folder: GalleryFolder) throws {
        bytes = try StoredJSON.bytes(of: folder.document)
        document = try StoredJSON.decode(GalleryDocument.self, from: bytes)
    }

    /// Nil if that fails. Opening the gallery then says why.
    @concurrent static func inBackground(of folder: GalleryFolder) async -> DocumentReading? {
        try? DocumentReading(of: folder)
    }

    /// Reads on another core while the toolkit starts up. The function that it returns waits, and is for one call.
    static func start(of folder: GalleryFolder) -> () -> DocumentReading? {
        final class Outcome: Sendable {
            let reading = Mutex<DocumentReading?>(nil)
            let done = DispatchSemaphore(value: 0)
        }

        let outcome = Outcome()
        Thread.detachNewThread {
            let reading = try? DocumentReading(of: folder)
            outcome.reading.withLock { $0 = reading }
            outcome.done.signal()
        }
        return {
            outcome.done.wait()
            return outcome.reading.withLock { $0 }
        }
    }
}
