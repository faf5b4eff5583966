import Tote
import ToteAppPlatform

/// What a browser or another app says of a picture that it drags: any of bytes, an address, an `img` and a link.
struct DraggedPicture: Sendable {
    var bytes: FilePath?
    /// Firefox encodes a dragged picture anew, so there the address is better than the bytes.
    var bytesAreOriginal = true
    /// Where the version that was on the screen is.
    var shown: PictureLead.Source?
    var tag: WebPicture?
    /// What the drag gives as its address: where the picture leads when it is clicked, or the picture's own again.
    var link: URL?
    var suggestedName: String?
    var referrer: URL?

    /// Nil if it has no way to a picture.
    var lead: PictureLead? {
        if sources.isEmpty { return nil }
        var lead = PictureLead(name: name, sources: sources)
        lead.origin = (bestAddress ?? link)?.absoluteString
        lead.page = page
        lead.referrer = page ?? referrer
        return lead
    }

    /// Where to look for the picture, best first.
    private var sources: [PictureLead.Source] {
        let draggedBytes = [bytes].compactMap(\.self).map(PictureLead.Source.file)
        let atItsAddress = [shown].compactMap(\.self)
        let asShown = bytesAreOriginal ? draggedBytes + atItsAddress : atItsAddress + draggedBytes
        // Where the picture has an address of its own, its page might give another one, such as the site's logo.
        let lastHope = bestAddress == nil ? [page].compactMap(\.self).map(PictureLead.Source.link) : []
        return wholePictures + larger.map(PictureLead.Source.address) + asShown + lastHope
    }

    /// What the picture is only a thumbnail of: behind a search result, a proxy or a link.
    private var wholePictures: [PictureLead.Source] {
        let wrappers = [link, shown?.webAddress].compactMap(\.self)
        let unwrapped = wrappers.compactMap { PictureAddress.unwrapped($0) }
        if !unwrapped.isEmpty { return unwrapped.map(PictureLead.Source.address) }
        guard let link = linkAround, bytes != nil || shown != nil else { return [] }
        // Opening any link could do anything, as one in a mail ends a subscription. The picture's own site is trusted.
        let isOnSameSite = link.host() == bestAddress?.host()
        if PictureAddress.isNamedLikePicture(link) { return [.address(link)] }
        return isOnSameSite ? [.guess(link)] : []
    }

    private var larger: [URL] { tag?.larger ?? [] }

    private var bestAddress: URL? { larger.first ?? shown?.webAddress }

    /// The link, unless it is only the picture's own address again.
    private var linkAround: URL? {
        guard let link, link != shown?.webAddress, tag?.versions.contains(link) != true else { return nil }
        return link
    }

    /// The link, unless it is known to stand for a picture.
    private var page: URL? {
        guard let link = linkAround, PictureAddress.unwrapped(link) == nil else { return nil }
        return link
    }

    private var name: String {
        if let largest = larger.first { return PictureAddress.fileName(of: largest) }
        if let suggestedName { return suggestedName }
        guard let url = shown?.webAddress ?? link else { return "Picture" }
        return PictureAddress.fileName(of: url)
    }
}
