import Foundation
package import ToteBase
import ToteTransfer

extension OutgoingOffer {
    /// Takes one piece, and returns when the receiver is ready for the next.
    package typealias Writer = @Sendable (_ chunk: Data, _ isLast: Bool) async throws -> Void

    /// Produces a format and writes it out.
    @concurrent package func send(_ format: String, write: @escaping Writer) async throws {
        let isSlot = Manifest.isSlot(format)
        var stream = isSlot ? try await readWithHeartbeat(format, write: write) : try await read(format)
        var left = stream.length
        repeat {
            // A slot says its length, so its reader can tell that it was cut short.
            guard let chunk = isSlot ? try? stream.next() : try stream.next() else {
                return try await write(Data(), true)
            }
            left -= chunk.count
            try await write(chunk, left <= 0)
        } while left > 0
    }

    /// The name to propose to a receiver that asks us to save the file ourselves.
    package var directSaveName: String? {
        guard items.count == 1, let type = items[0].promisedType else { return nil }
        return FileName.make(from: items[0].provider.suggestedName, type: type)
    }

    /// Never replaces a file.
    @concurrent package func saveDirectly(to destination: FilePath) async throws {
        guard items.count == 1, let file = try await items[0].uri().flatMap(FilePath.init(uri:)) else {
            throw ItemProviderError(.itemUnavailable, "There is no file to save.")
        }
        try file.copy(to: destination)
    }

    /// A failed beat means that the receiver has gone, which cancels the work.
    private func readWithHeartbeat(_ format: String, write: @escaping Writer) async throws -> ByteStream {
        try await withThrowingTaskGroup(of: ByteStream?.self) { group in
            func tick() {
                group.addTask {
                    try? await Task.sleep(for: .seconds(TransferLimits.heartbeat))
                    return nil
                }
            }
            defer { group.cancelAll() }
            group.addTask { try await read(format) }
            tick()
            while let outcome = try await group.next(), !Task.isCancelled {
                if let outcome { return outcome }
                try await write(SlotReply.heartbeat, false)
                tick()
            }
            throw CocoaError(.userCancelled)
        }
    }
}
