import Foundation
import ToteAppPlatform

enum StandardInput {
    /// The records that have arrived, a batch at a time. Empty ones are left out.
    static func records(endingIn separator: UInt8) -> AsyncStream<[[UInt8]]> {
        AsyncStream { continuation in
            Thread.detachNewThread {
                var pending: [UInt8] = []
                func yield(_ bytes: ArraySlice<UInt8>) {
                    continuation.yield(
                        bytes.split(separator: separator).map {
                            separator != 0 && $0.last == 0x0D ? Array($0.dropLast()) : Array($0)
                        }.filter { !$0.isEmpty })
                }
                while case let piece = FileHandle.standardInput.availableData, !piece.isEmpty {
                    pending += piece
                    guard let end = piece.lastIndex(of: separator).map({ pending.count - (piece.endIndex - $0) }) else {
                        continue
                    }
                    yield(pending[..<end])
                    pending.removeFirst(end + 1)
                }
                yield(pending[...])
                continuation.finish()
            }
        }
    }

    /// Streams all of it into a file in a new private folder.
    static func save(as name: String) throws -> FilePath {
        guard !name.contains("/"), ![".", "..", ""].contains(name) else {
            throw Failure("--pipe needs a file name without a folder, not “\(name)”")
        }
        let folder = FilePath.cache.appending("transfers/tote-\(UUID().uuidString)")
        try FileManager.default.createDirectory(
            at: folder.url, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
        do {
            let file = folder.appending(name)
            try file.write(Data(), durable: false)
            let handle = try FileHandle(forWritingTo: file.url)
            while let piece = try FileHandle.standardInput.read(upToCount: 1 << 20), !piece.isEmpty {
                try handle.write(contentsOf: piece)
            }
            return file
        } catch {
            folder.remove()
            throw error
        }
    }
}
