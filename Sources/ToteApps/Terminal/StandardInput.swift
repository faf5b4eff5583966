import Foundation
import ToteAppPlatform

enum StandardInput {
    private static let chunkSize = 1 << 20
    private static let ownerOnly = 0o700
    /// Some editors put it before a list's first name.
    private static let byteOrderMark = Array("\u{FEFF}".utf8)

    /// The records that have arrived, a batch at a time. Empty ones are left out.
    static func records(endingIn separator: UInt8) -> AsyncStream<[[UInt8]]> {
        AsyncStream { continuation in
            // Reading blocks, so it gets a thread of its own.
            Thread.detachNewThread {
                readRecords(endingIn: separator) { continuation.yield($0) }
                continuation.finish()
            }
        }
    }

    /// Waits for the end. Empty records are left out.
    static func allRecords(endingIn separator: UInt8) throws -> [[UInt8]] { split(try readAll(), at: separator) }

    static func readAll() throws -> [UInt8] { Array(try FileHandle.standardInput.readToEnd() ?? Data()) }

    /// Streams all of it into a file in a new private folder.
    static func save(as name: String) throws -> FilePath {
        let isFileName = !name.contains("/") && ![".", "..", ""].contains(name)
        guard isFileName else {
            throw Failure(tr(error: "--pipe needs a file name without a folder, not “{1}”", name))
        }
        let folder = FilePath.cache.appending("transfers/tote-\(UUID().uuidString)")
        try FileManager.default.createDirectory(
            at: folder.url, withIntermediateDirectories: true, attributes: [.posixPermissions: ownerOnly])
        do {
            let file = folder.appending(name)
            try copyAll(to: file)
            return file
        } catch {
            folder.remove()
            throw error
        }
    }

    private static func copyAll(to file: FilePath) throws {
        // A handle opens only a file that exists.
        try file.write(Data(), durable: false)
        let handle = try FileHandle(forWritingTo: file.url)
        while let chunk = try FileHandle.standardInput.read(upToCount: chunkSize), !chunk.isEmpty {
            try handle.write(contentsOf: chunk)
        }
    }

    private static func readRecords(endingIn separator: UInt8, onBatch: ([[UInt8]]) -> Void) {
        var unfinished: [UInt8] = []
        while true {
            let chunk = Array(FileHandle.standardInput.availableData)
            if chunk.isEmpty { break }
            guard let lastSeparator = chunk.lastIndex(of: separator) else {
                unfinished += chunk
                continue
            }
            onBatch(split(unfinished + chunk[..<lastSeparator], at: separator))
            unfinished = Array(chunk[(lastSeparator + 1)...])
        }
        // The last record needs no separator.
        onBatch(split(unfinished, at: separator))
    }

    static func split(_ bytes: [UInt8], at separator: UInt8) -> [[UInt8]] {
        let areLines = separator != 0
        return bytes.split(separator: separator).compactMap { piece in
            var record = Array(piece)
            if areLines, record.last == UInt8(ascii: "\r") { record.removeLast() }
            if areLines { record.trimPrefix(byteOrderMark) }
            return record.isEmpty ? nil : record
        }
    }
}
