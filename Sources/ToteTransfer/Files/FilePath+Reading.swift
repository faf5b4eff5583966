import Foundation
package import ToteBase

// What a load does with a file. Failures are `ItemProviderError`s, since they reach the receiver.
extension FilePath {
    /// Files in /proc report a size of zero, and still have content.
    private static let smallestRead = 4096

    package var contentType: ContentType {
        if kind == .folder { return .folder }
        return FileName.typeOfFile(named: name)
    }

    package func requireAvailability() throws {
        if status() == nil { throw unavailable() }
    }

    /// The names in a folder, in the order of their bytes.
    package func sortedChildNames() throws -> [[UInt8]] {
        do {
            return try childNames().sorted { $0.lexicographicallyPrecedes($1) }
        } catch {
            throw unavailable(error.code)
        }
    }

    /// Opens a regular file. Pipes and devices are refused, because reading them may never end.
    package func openForReading() throws -> (file: FileHandle, size: Int) {
        let descriptor = open(cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY)
        guard descriptor >= 0 else { throw unavailable() }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw ItemProviderError(.itemUnavailable, tr(error: "“{1}” is not a regular file.", text))
        }
        return (file, status.st_size)
    }

    /// All of a regular file, which is refused if it is larger than `limit`.
    package func readWhole(limit: Int) throws -> Data {
        let (file, size) = try openForReading()
        guard size <= limit else {
            throw ItemProviderError(
                .unavailableCoercion, tr(error: "“{1}” is over {2} MB: load it as a file.", name, limit >> 20))
        }
        return try file.readQuickly(upTo: max(size, Self.smallestRead))
    }

    /// The load's error for a system call that has just failed on this path.
    func unavailable(_ code: Int32 = errno) -> ItemProviderError {
        ItemProviderError(.itemUnavailable, "“\(text)”: \(failure(code).cause).")
    }
}
