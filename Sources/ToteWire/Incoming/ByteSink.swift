import Foundation
import Synchronization
internal import ToteBase
import ToteTransfer

/// Collects what another app sends, in memory up to a limit or in a scratch file that goes if the transfer fails.
package final class ByteSink: Sendable {
    private enum Store {
        case memory(limit: Int)
        case file(PartFile)
    }

    private static let hugePage = 2 << 20
    private static let lengthWorthHugePages = 4 * hugePage

    private let store: Store
    /// It lies outside `store`, where every append would copy it.
    private let memory = Mutex(Data())

    init(limit: Int) { store = .memory(limit: limit) }

    package init(toFile: Bool) throws {
        store = toFile ? .file(try PartFile()) : .memory(limit: Payload.memoryLimit)
    }

    /// Makes room at once for a length that the source has announced. Pages cost nothing until they are filled.
    func reserve(_ length: Int) throws {
        guard case .memory(let limit) = store else { return }
        try Self.require(length, within: limit)
        memory.withLock { data in
            data.reserveCapacity(length)
            guard length >= Self.lengthWorthHugePages else { return }
            data.withUnsafeBytes { Self.preferHugePages(from: $0.baseAddress, length: length) }
        }
    }

    @Sendable package func take(_ chunk: Data) throws {
        switch store {
        case .file(let file):
            try file.append(chunk)
        case .memory(let limit):
            try memory.withLock { data in
                try Self.require(data.count + chunk.count, within: limit)
                data.append(chunk)
            }
        }
    }

    package func finish() throws -> Payload {
        switch store {
        case .file(let file): .scratchFile(try file.finish())
        case .memory: .data(memory.withLock { $0 })
        }
    }

    /// Filling small pages costs more than the transfer itself.
    private static func preferHugePages(from start: UnsafeRawPointer?, length: Int) {
        // Only whole huge pages can be asked for.
        let firstBoundary = (Int(bitPattern: start) / hugePage + 1) * hugePage
        let pageCount = length / hugePage - 1
        madvise(UnsafeMutableRawPointer(bitPattern: firstBoundary), pageCount * hugePage, MADV_HUGEPAGE)
    }

    private static func require(_ length: Int, within limit: Int) throws {
        guard length > limit else { return }
        let megabytes = limit >> 20
        guard megabytes > 0 else {
            throw ItemProviderError(.unknown, tr(error: "The source's data is over the limit of {1} KB.", limit >> 10))
        }
        throw ItemProviderError(.unknown, tr(error: "The source's data is over the limit of {1} MB.", megabytes))
    }
}
