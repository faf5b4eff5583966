import Foundation

extension FileHandle {
    /// As `read(upToCount:)`, which makes a system call for every 4 KB of a file, and so takes several times as long.
    package func readQuickly(upTo limit: Int) throws -> Data {
        guard let buffer = malloc(max(limit, 1)) else { throw POSIXError(.ENOMEM) }
        var filled = 0
        while filled < limit {
            let count = Glibc.read(fileDescriptor, buffer + filled, limit - filled)
            if count == 0 { break }
            if count > 0 {
                filled += count
            } else if errno != EINTR {
                let error = POSIXError(POSIXErrorCode(rawValue: errno) ?? .EIO)
                free(buffer)
                throw error
            }
        }
        return Data(bytesNoCopy: buffer, count: filled, deallocator: .free)
    }
}
