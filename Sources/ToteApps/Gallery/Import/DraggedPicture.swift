import Tote
import ToteAppPlatform

/// What a browser or another app says of a picture that it drags: any of bytes, an address and a link.
struct DraggedPicture {
    /// The dragged bytes.
    private(set) var copy: LoadedFile?
    /// Why there are no bytes, although the drag offered some.
    private(set) var loadError: (any Error)?
    /// The picture's own address.
    private var address: URL?
    /// Where the picture leads when it is clicked, or else a bare address. It may or may not be a picture.
    private var link: URL?
    /// Where a gallery's tile says that its picture is from.
    private var tileOrigin: String?
    private let suggestedName: String?
    private let bytesType: ContentType?
    private let isTile: Bool
    private let bytesAreOriginal: Bool

    @MainActor init(loading provider: ItemProvider) async {
        let imageTypes = provider.registeredContentTypes.filter { $0.conforms(to: .image) }
        let bytesType = imageTypes.first ?? provider.typeToSave
        self.bytesType = bytesType
        suggestedName = provider.suggestedName
        isTile = provider.hasItem(conformingTo: PictureLead.originalType)
        // Firefox offers several formats, all of them encoded anew.
        bytesAreOriginal = isTile || imageTypes.count < 2

        let bytes = Task.immediate { @MainActor in
            try await provider.loadInPlaceFileRepresentation(for: bytesType ?? .image)
        }
        link = await Self.address(of: .url, in: provider)
        address = await Self.pictureAddress(in: provider)
        if link == nil, bytesType == nil { link = await Self.bareAddress(in: provider) }
        do {
            copy = try await bytes.value
        } catch {
            if bytesType != nil { loadError = error }
        }
        if isTile, let stored = await Self.text(of: PictureLead.originalType, in: provider), !stored.isEmpty {
            tileOrigin = stored
        }
    }

    /// Where to look for the picture, best first.
    var sources: [PictureLead.Source] {
        let fullSize = fullSizeAddresses.map(PictureLead.Source.address)
        let draggedBytes = draggedFile.map { [PictureLead.Source.file($0)] } ?? []
        if let address {
            // Firefox encodes a dragged picture anew, so there the address is better than the bytes.
            let rest = bytesAreOriginal ? draggedBytes + [.address(address)] : [.address(address)] + draggedBytes
            return fullSize + rest
        }
        // A link that wraps a picture is itself only a page. Any other may be the picture, and is the last hope.
        guard let link, fullSize.isEmpty else { return fullSize + draggedBytes }
        return draggedBytes + [.address(link)]
    }

    var name: String {
        if let suggestedName { return suggestedName }
        if let url = address ?? link { return PictureAddress.fileName(of: url) }
        // The file of bare pixels is named only for its type.
        let isBarePixels = bytesType?.conforms(to: .image) == true
        if let draggedFile, !isBarePixels { return draggedFile.name }
        return "Picture"
    }

    var origin: String? {
        if isTile { return tileOrigin }
        guard let url = address ?? link, !url.isData else { return nil }
        return url.absoluteString
    }

    private var draggedFile: FilePath? {
        guard let copy else { return nil }
        return FilePath(url: copy.url)
    }

    /// What a search result or a proxy stands for. A tile has the whole picture already.
    private var fullSizeAddresses: [URL] {
        if isTile { return [] }
        let addresses = [link, address].compactMap(\.self)
        return addresses.compactMap { PictureAddress.unwrapped($0) }
    }

    @MainActor private static func pictureAddress(in provider: ItemProvider) async -> URL? {
        if let stated = await address(of: .imageAddress, in: provider) { return stated }
        guard let html = await text(of: .html, in: provider) else { return nil }
        return PictureAddress.first(inHTML: html)
    }

    /// Plain text that is only an address.
    @MainActor private static func bareAddress(in provider: ItemProvider) async -> URL? {
        guard let text = await text(of: .plainText, in: provider) else { return nil }
        let isProse = text.contains(" ") && !text.hasPrefix("data:")
        return isProse ? nil : PictureAddress.usable(text)
    }

    @MainActor private static func address(of type: ContentType, in provider: ItemProvider) async -> URL? {
        guard let text = await text(of: type, in: provider) else { return nil }
        return PictureAddress.usable(text)
    }

    @MainActor private static func text(of type: ContentType, in provider: ItemProvider) async -> String? {
        guard let data = try? await provider.loadDataRepresentation(for: type) else { return nil }
        return String(decoding: data, as: UTF8.self)
    }
}
