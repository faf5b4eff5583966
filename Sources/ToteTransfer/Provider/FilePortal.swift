package import ToteBase

/// The desktop's FileTransfer portal, as a source uses it.
package struct FilePortal: Sendable {
    /// In a sandbox, our own paths mean nothing to any receiver.
    package var isOnlyWayOut = false
    /// In an older portal, one folder fails the whole export.
    package var takesFolders = false
    /// Answers with the transfer's key.
    package let start: @Sendable ([FilePath]) async throws -> String
    package let stop: @Sendable (_ key: String) async -> Void

    package init(
        start: @escaping @Sendable ([FilePath]) async throws -> String,
        stop: @escaping @Sendable (_ key: String) async -> Void
    ) {
        self.start = start
        self.stop = stop
    }
}
