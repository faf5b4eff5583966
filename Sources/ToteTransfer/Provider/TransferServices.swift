import Foundation
import Synchronization
package import ToteBase

/// The work that needs libraries beyond Foundation. The host supplies it.
package struct TransferServices: Sendable {
    /// The type of some bytes, told by their content. Nil if there is no way to tell.
    package var sniff: @Sendable (Data) -> ContentType? = { _ in nil }
    /// A picture's size in pixels, as it is shown.
    package var imageSize: @Sendable (Data) -> CGSize? = { _ in nil }
    package var convertImage: @Sendable (Data, ContentType) throws -> Data = { _, type in
        throw ItemProviderError(.unavailableCoercion, "Converting a picture to \(type) needs a host such as ToteGTK.")
    }
    package var zip: @Sendable (FilePath) throws -> Data = { folder in
        throw ItemProviderError(.unavailableCoercion, "Zipping “\(folder.name)” needs a host such as ToteGTK.")
    }

    // These have no default closures: in an optimised build of Swift 6.3, an async one turns into a null pointer.
    package var fetchRemote: (@Sendable (_ uri: String, Progress) async throws -> Payload)?
    /// Which of some remote files are folders, as far as that can be told quickly.
    package var findRemoteFolders: (@Sendable (_ uris: [String]) async -> Set<String>)?
    /// Has KDE's archiver extract its dragged entries, and returns once they are all there.
    package var extractFromArk: (@Sendable (_ service: String, _ object: String, _ to: FilePath) async throws -> Void)?
    package var retrieveFromPortal: (@Sendable (_ key: String) async throws -> [FilePath])?
    /// Nil where the desktop has none.
    package var portal: FilePortal?

    package init() {}

    @TaskLocal package static var override: TransferServices?
    private static let installed = Mutex(TransferServices())

    package static var current: TransferServices { override ?? installed.withLock { $0 } }

    package func install() {
        Self.installed.withLock { $0 = self }
    }
}
