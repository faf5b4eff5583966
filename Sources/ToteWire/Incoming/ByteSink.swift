import Foundation
import Synchronization
import ToteTransfer

/// Collects what another app sends, in memory up to a limit or in a scratch file that goes if the transfer fails.
package final class ByteSink: Sendable {
    private static let hugePage = 2 << 20

    private let limit: Int
    private let file: PartFile?
    private let collected = Mutex((data: Data(), count: 0))

    init(limit: Int) {
        self.limit = limit
        file = nil
    }

    package init(toFile: Bool) throws {
        (limit, file) = toFile ? (.max, try PartFile()) : (Payload.memoryLimit, nil)
    }

    var count: Int { collected.withLock { $0.count } }

    /// Makes room at once for a length that the source has announced. Pages cost nothing until they are filled.
    func reserve(_ length: Int) throws {
        try expect(length)
        guard file == nil else { return }
        collected.withLock { collected in
            collected.data.reserveCapacity(length)
            if length >= Self.hugePage * 4 { collected.data.withUnsafeBytes { Self.preferHugePages($0, length) } }
        }
    }

    /// Filling small pages costs more than the transfer itself.
    private static func preferHugePages(_ bytes: UnsafeRawBufferPointer, _ length: Int) {
        let start = (Int(bitPattern: bytes.baseAddress) / hugePage + 1) * hugePage
        madvise(UnsafeMutableRawPointer(bitPattern: start), (length / hugePage - 1) * hugePage, MADV_HUGEPAGE)
    }

    private func expect(_ length: Int) throws {
        guard length > limit else { return }
        let size = limit >> 20 > 0 ? "\(limit >> 20) MB" : "\(limit >> 10) KB"
        throw ItemProviderError(.unknown, "The source's data is over the limit of \(size).")
    }

    @Sendable package func take(_ chunk: Data) throws {
        try collected.withLock { collected in
            try expect(collected.count + chunk.count)
            if let file { try file.append(chunk) } else { collected.data.append(chunk) }
            collected.count += chunk.count
        }
    }

    package func finish() throws -> Payload {
        try file.map { .scratchFile(try $0.finish()) } ?? .data(collected.withLock { $0.data })
    }
}
