import Foundation
package import ToteBase

/// How a file of ours comes by the bytes of another.
package enum CopyManner: Sendable {
    case copying
    /// A file that was last written before this date gets a second name, which costs neither time nor room.
    case linking(writtenBefore: Date)

    /// A file's date may lag behind the clock by one of the kernel's ticks.
    private static let clockMargin: TimeInterval = 0.1

    /// Spares the files that stand already. One that is written for the request may soon be written again.
    package static var linkingStandingFiles: CopyManner { .linking(writtenBefore: Date() - clockMargin) }
}

// Receivers ask for files while a drag only passes over them. They get hard links, which become copies at the drop.
extension FilePath {
    /// Returns false where a copy is needed, as between two file systems.
    func link(as destination: FilePath, ifAllowedBy manner: CopyManner) -> Bool {
        guard case .linking(let limit) = manner, let modified, modified < limit else { return false }
        return linkat(AT_FDCWD, cString, AT_FDCWD, destination.cString, AT_SYMLINK_FOLLOW) == 0
    }

    /// Gives every hard link in a loaded file or folder bytes of its own, so that writing to it spares the original.
    /// If that fails, the file is discarded.
    package static func separate(_ file: LoadedFile) async throws {
        guard !file.isInPlace, let path = FilePath(url: file.url) else { return }
        guard let home = FilePath(url: file.url.deletingLastPathComponent()) else { return }
        do {
            try await BlockingPool.handlers.run { try path.separate(by: home.child(".\(UUID().uuidString)")) }
        } catch {
            file.discard()
            throw error
        }
    }

    /// A receiver may be reading already, so the copy takes the link's place in one step.
    private func separate(by staging: FilePath) throws {
        guard !isLink, let status = status() else { return }
        if kind == .folder {
            for name in try childNames() { try child(name).separate(by: staging) }
            return
        }
        let isShared = status.st_nlink > 1
        guard isShared else { return }
        try copy(to: staging)
        defer { unlink(staging.cString) }
        // A browser refuses to upload a file whose date has changed since the drop.
        utimensat(AT_FDCWD, staging.cString, [status.st_atim, status.st_mtim], 0)
        // A receiver that has moved the file away must not find it back.
        guard exists else { return }
        guard rename(staging.cString, cString) == 0 else { throw unavailable() }
    }
}
