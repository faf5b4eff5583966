import Tote
import ToteAppPlatform

/// All that an item holds which may tell of a picture.
struct ItemOffer: Sendable {
    /// The dragged bytes.
    private(set) var copy: LoadedFile?
    /// Why there are no bytes, although the drag offered some.
    private(set) var loadError: (any Error)?
    private(set) var suggestedName: String?
    let bytesAreOriginal: Bool
    let link: String?
    let imageAddress: String?
    let html: String?
    let text: String?
    /// Set if it is a tile of another window's gallery.
    let tile: TileDetails?
    let isFromWebBrowser: Bool
    let referrer: URL?

    @MainActor init(loading provider: ItemProvider) async {
        func start(_ type: ContentType) -> Task<String?, Never> {
            Task.immediate { @MainActor in
                guard let data = try? await provider.loadDataRepresentation(for: type) else { return nil }
                return String(decoding: data, as: UTF8.self)
            }
        }

        let imageTypes = provider.registeredContentTypes(conformingTo: .image)
        let bytesType = imageTypes.first ?? provider.typeToSave
        // Firefox offers several formats, all of them encoded anew.
        bytesAreOriginal = imageTypes.count < 2
        isFromWebBrowser = provider.isFromWebBrowser
        referrer = provider.referrer
        suggestedName = provider.suggestedName

        // All the loads go out at once, before a newer drag can take the source's place.
        let bytes = Task.immediate { @MainActor in
            try await provider.loadInPlaceFileRepresentation(for: bytesType ?? .image)
        }
        let linkLoad = start(.url)
        let addressLoad = start(.imageAddress)
        let htmlLoad = start(.html)
        let textLoad = start(.plainText)
        let originLoad = start(TileDetails.originType)
        let notesLoad = start(TileDetails.notesType)

        link = await linkLoad.value
        imageAddress = await addressLoad.value
        html = await htmlLoad.value
        text = await textLoad.value
        tile = await TileDetails(origin: originLoad.value, notes: notesLoad.value)
        do {
            copy = try await bytes.value
        } catch {
            if bytesType != nil { loadError = error }
        }
        // The file of bare pixels is named only for its type.
        if suggestedName == nil, imageTypes.isEmpty, link == nil { suggestedName = self.bytes?.name }
    }

    var bytes: FilePath? { copy.flatMap { FilePath(url: $0.url) } }

    var isFleeting: Bool { copy?.isInPlace == true && bytes?.isTemporary == true }
}
