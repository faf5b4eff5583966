import Tote
import ToteAppPlatform

/// The entries that one dropped item has brought out of an archive, each as an item of its own.
struct ArchiveEntries {
    let providers: [ItemProvider]
    private let folder: LoadedFile

    /// Nil for any other item.
    @MainActor init?(in provider: ItemProvider) async throws {
        guard provider.hasItem(conformingTo: .archiveEntries) else { return nil }
        folder = try await provider.loadInPlaceFileRepresentation(for: .archiveEntries)
        guard let path = FilePath(url: folder.url) else {
            throw Failure(tr(error: "{1} is not a local file.", folder.url))
        }
        providers = try path.children().map(Self.provider)
    }

    /// The providers load nothing after this.
    func discard() { folder.discard() }

    private static func provider(for entry: FilePath) -> ItemProvider {
        guard entry.isLink else { return ItemProvider(contentsOf: entry.url, contentType: nil) }
        // A link out of an archive may point at any of the user's files.
        let provider = ItemProvider()
        provider.suggestedName = entry.name
        provider.registerFileRepresentation(for: .data) {
            throw Failure(tr(error: "It is a symbolic link, which is not followed."))
        }
        return provider
    }
}
