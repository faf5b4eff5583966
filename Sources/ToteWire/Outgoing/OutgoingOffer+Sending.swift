import Foundation
package import ToteBase
import ToteTransfer

extension OutgoingOffer {
    /// Takes one piece, and returns when the receiver is ready for the next.
    package typealias Writer = @Sendable (_ chunk: Data, _ isLast: Bool) async throws -> Void

    /// Produces a format and writes it out.
    @concurrent package func send(_ format: String, write: @escaping Writer) async throws {
        guard Manifest.isNumbered(format) else {
            var stream = try await read(format)
            return try await pump(length: stream.length, to: write) { try stream.next() }
        }
        var stream = try await readWithHeartbeat(format, write: write)
        // A framed reply says its length, so it can simply end early: its reader can tell that it was cut short.
        try await pump(length: stream.length, to: write) { try? stream.next() }
    }

    /// Writes at least one chunk, so that even an empty answer has a last one. Nil from `next` ends it early.
    private func pump(length: Int, to write: Writer, next: () throws -> Data?) async throws {
        var left = length
        repeat {
            guard let chunk = try next() else { return try await write(Data(), true) }
            left -= chunk.count
            try await write(chunk, left <= 0)
        } while left > 0
    }

    /// The name to propose to a receiver that asks us to save the file ourselves.
    package var directSaveName: String? { (isAllText ? items.first : onlyItem)?.promisedName }

    /// Never replaces a file.
    @concurrent package func saveDirectly(to destination: FilePath) async throws {
        if isAllText { return try await saveTexts(from: destination) }
        guard let onlyItem else { throw Self.nothingToSave }
        try await Self.file(of: onlyItem).copy(to: destination)
    }

    /// The protocol names one file, so the others go beside it. Their names are made up, and give way to any file.
    private func saveTexts(from first: FilePath) async throws {
        guard let folder = FilePath(url: first.url.deletingLastPathComponent()) else { throw Self.nothingToSave }
        for (index, item) in items.enumerated() {
            do {
                let file = try await Self.file(of: item)
                try file.copy(to: Self.freePlace(for: index == 0 ? first.name : file.name, in: folder))
            } catch {
                // Thunar reports a success whatever it is told.
                item.note(error, of: .address)
                throw error
            }
        }
    }

    private static var nothingToSave: any Error {
        ItemProviderError(.itemUnavailable, tr(error: "There is no file to save."))
    }

    private static func file(of item: OutgoingItem) async throws -> FilePath {
        guard let uri = try await item.uri(), let file = FilePath(uri: uri) else { throw nothingToSave }
        return file
    }

    private static func freePlace(for name: String, in folder: FilePath) -> FilePath {
        guard folder.child(name).exists else { return folder.child(name) }
        let number = folder.freeNumber(for: name, after: 1)
        return folder.child(FilePath.numbered(name, number))
    }

    private enum WaitEvent {
        case answered(ByteStream)
        case beatIsDue
    }

    /// A failed beat means that the receiver has gone, which cancels the work.
    private func readWithHeartbeat(_ format: String, write: @escaping Writer) async throws -> ByteStream {
        try await withThrowingTaskGroup(of: WaitEvent.self) { group in
            func scheduleBeat() {
                group.addTask {
                    try? await Task.sleep(for: .seconds(TransferLimits.heartbeat))
                    return .beatIsDue
                }
            }
            defer { group.cancelAll() }
            group.addTask { .answered(try await read(format)) }
            scheduleBeat()
            while let event = try await group.next(), !Task.isCancelled {
                if case .answered(let stream) = event { return stream }
                try await write(Data([FramedReply.heartbeat]), false)
                scheduleBeat()
            }
            throw CocoaError(.userCancelled)
        }
    }
}
