import Foundation
import ToteBase
import ToteGTK

/// An item with all its content here, whichever app it came from and in whatever way.
struct WholeItem {
    let kind: ItemKind
    var name: String?
    var mimeType: String?
    var file: FilePath?
    var text: String?
    var uri: String?

    /// Whether the file is a copy of Tote's, which goes after a day.
    var isTemporary: Bool { file.map(ScratchFile.holds) == true }

    /// All the loads start before the first suspension, since the drop may not stay open beyond them.
    @MainActor init(_ kind: ItemKind, loading provider: ItemProvider) async throws {
        self.kind = kind
        switch kind {
        case .text:
            text = try await provider.loadObject(ofClass: String.self)
            mimeType = "text/plain"
        case .link:
            let title = Self.start(.urlName, of: provider)
            uri = try await provider.loadObject(ofClass: URL.self).absoluteString
            name = await title.value
            text = uri
        default:
            try await loadFile(from: provider)
        }
    }

    @MainActor private mutating func loadFile(from provider: ItemProvider) async throws {
        let path: FilePath
        if provider.hasItem(conformingTo: .fileURL) {
            path = try await Self.referencedFile(of: provider)
            uri = path.uri
        } else {
            // A linked picture has the link's address too.
            let address = Self.start(provider.hasItem(conformingTo: .imageAddress) ? .imageAddress : .url, of: provider)
            path = try await Self.content(of: provider, as: kind == .picture ? .image : provider.typeAsFile ?? .data)
            uri = await address.value
        }
        file = path
        name = path.name
        mimeType = path.contentType.preferredMIMEType
    }

    @MainActor private static func referencedFile(of provider: ItemProvider) async throws -> FilePath {
        let address = String(decoding: try await provider.loadDataRepresentation(for: .fileURL), as: UTF8.self)
        guard let path = FilePath(uri: address) else { throw notLocal(address) }
        try path.requireExistence()
        return path
    }

    @MainActor private static func content(of provider: ItemProvider, as type: ContentType) async throws -> FilePath {
        let loaded = try await provider.loadInPlaceFileRepresentation(for: type)
        guard let path = FilePath(url: loaded.url) else { throw notLocal(loaded.url.absoluteString) }
        return path
    }

    private static func notLocal(_ address: String) -> any Error {
        ItemProviderError(.itemUnavailable, tr(error: "{1} is not a local file.", address))
    }

    /// For what the item can do without. The task gives nil if that is absent, empty or fails.
    @MainActor private static func start(_ type: ContentType, of provider: ItemProvider) -> Task<String?, Never> {
        Task.immediate { @MainActor in
            guard provider.hasItem(conformingTo: type) else { return nil }
            guard let data = try? await provider.loadDataRepresentation(for: type), !data.isEmpty else { return nil }
            return String(decoding: data, as: UTF8.self)
        }
    }
}

extension ItemKind {
    /// Starts all the loads at once, and returns the items that arrive, in order. A cancel brings none.
    @MainActor func loadItems(
        from providers: [ItemProvider], onError: (any Error, _ itemName: String?) -> Void
    ) async throws -> [WholeItem] {
        let loads = providers.compactMap { provider in
            best(for: provider).map { kind in
                (
                    name: provider.suggestedName,
                    task: Task.immediate { @MainActor in try await WholeItem(kind, loading: provider) }
                )
            }
        }
        return try await withTaskCancellationHandler {
            var items: [WholeItem] = []
            for (name, task) in loads {
                do { items.append(try await task.value) } catch { onError(error, name) }
            }
            try Task.checkCancellation()
            return items
        } onCancel: {
            for load in loads { load.task.cancel() }
        }
    }
}
