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
        let imageTypes = provider.registeredContentTypes(conformingTo: .image)
        let bytesType = imageTypes.first ?? provider.typeToSave
        // Firefox offers several formats, all of them encoded anew.
        bytesAreOriginal = imageTypes.count < 2
        isFromWebBrowser = provider.isFromWebBrowser
        referrer = provider.referrer
        suggestedName = provider.suggestedName

        // All the loads go out at once, before a newer drag can take the source's place.
        async let loadedBytes = provider.loadInPlaceFileRepresentation(for: bytesType ?? .image)
        async let loadedLink = provider.text(of: .url)
        async let loadedAddress = provider.text(of: .imageAddress)
        async let loadedHTML = provider.text(of: .html)
        async let loadedText = provider.text(of: .plainText)
        async let origin = provider.text(of: TileDetails.originType)
        async let notes = provider.text(of: TileDetails.notesType)

        link = await loadedLink
        imageAddress = await loadedAddress
        html = await loadedHTML
        text = await loadedText
        tile = await TileDetails(origin: origin, notes: notes)
        do {
            copy = try await loadedBytes
        } catch {
            if bytesType != nil { loadError = error }
        }
        // The file of bare pixels is named only for its type.
        if suggestedName == nil, imageTypes.isEmpty, link == nil { suggestedName = self.bytes?.name }
    }

    var bytes: FilePath? { copy.flatMap { FilePath(url: $0.url) } }

    var isFleeting: Bool { copy?.isInPlace == true && bytes?.isTemporary == true }
}

extension ItemProvider {
    /// Nil if the type is not on offer, or fails.
    fileprivate func text(of type: ContentType) async -> String? {
        guard let data = try? await loadDataRepresentation(for: type) else { return nil }
        return String(decoding: data, as: UTF8.self)
    }
}
