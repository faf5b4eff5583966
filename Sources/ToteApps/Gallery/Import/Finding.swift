import Tote
import ToteAppPlatform

/// The pictures that one dropped or pasted item leads to.
struct Finding: Sendable {
    var leads: [PictureLead] = []
    /// What the drag gave, to be deleted afterwards.
    var copy: LoadedFile?
    /// Whether the app that gave the files may delete them once it hears that the drop is over.
    var isFleeting = false

    /// Loads all that the item has to give, so that its source can be let go before anything is fetched.
    @MainActor static func load(_ provider: ItemProvider) async throws -> Finding {
        if let file = try await provider.loadLocalFile() {
            if await isMereLink(provider, to: file) {
                throw Failure(tr(error: "A web page may not name a local file."))
            }
            return try await Finding(leads: leads(at: file, isOurCopy: false), isFleeting: file.isTemporary)
        }
        let offer = await ItemOffer(loading: provider)
        do {
            return try await Finding(leads: leads(in: offer), copy: offer.copy, isFleeting: offer.isFleeting)
        } catch {
            offer.copy?.discard()
            throw error
        }
    }

    /// A browser also drags files that it has downloaded, which come with no HTML, and local pictures that it shows.
    @MainActor private static func isMereLink(_ provider: ItemProvider, to file: FilePath) async -> Bool {
        guard provider.isFromWebBrowser else { return false }
        if file.kind == .folder { return true }
        guard let html = try? await provider.loadDataRepresentation(for: .html) else { return false }
        return HTMLImages(in: String(decoding: html, as: UTF8.self)).images.isEmpty
    }

    @concurrent private static func leads(at file: FilePath, isOurCopy: Bool) async throws -> [PictureLead] {
        if let link = try LinkFile.address(in: file) { return [PictureLead(link: link)] }
        // A link out of an archive may point at any of the user's files.
        let files = file.kind == .folder ? PictureFolder.pictures(in: file, followsLinks: !isOurCopy) : [file]
        if files.isEmpty { throw Failure(tr(error: "The folder holds no pictures.")) }
        return files.map { PictureLead(file: $0, origin: isOurCopy ? nil : $0.uri) }
    }

    @concurrent private static func leads(in offer: ItemOffer) async throws -> [PictureLead] {
        if let bytes = offer.bytes {
            if let tile = offer.tile { return [tile.lead(to: bytes, named: offer.suggestedName)] }
            let leadsFurther = try bytes.kind == .folder || LinkFile.address(in: bytes) != nil
            if leadsFurther { return try await leads(at: bytes, isOurCopy: offer.copy?.isInPlace == false) }
        }
        let pictures = draggedPictures(in: offer).compactMap(\.lead)
        if !pictures.isEmpty { return pictures }
        let mentioned = try await leads(inTextOf: offer)
        if !mentioned.isEmpty { return mentioned }
        throw offer.loadError ?? Failure(tr(error: "It holds no picture, and no address of one."))
    }

    private static func draggedPictures(in offer: ItemOffer) -> [DraggedPicture] {
        let link = offer.link.flatMap { PictureAddress.web($0) }
        let html = HTMLImages(in: offer.html ?? "")
        let tags = WebPicture.all(in: html, base: nil)
        let isSelection = offer.bytes == nil && link == nil && !tags.isEmpty
        if isSelection {
            return tags.map { DraggedPicture(shown: $0.shown, tag: $0, link: $0.link, referrer: offer.referrer) }
        }

        let tag = offer.bytes == nil ? tags.main : tags.first
        var picture = DraggedPicture(bytes: offer.bytes, bytesAreOriginal: offer.bytesAreOriginal, tag: tag)
        let stated = offer.imageAddress.flatMap { PictureAddress.web($0) }
        let inline = offer.link.flatMap(InlinePicture.init)
        picture.shown = stated.map(PictureLead.Source.address) ?? tag?.shown ?? inline.map(PictureLead.Source.inline)
        picture.link = link ?? tag?.link
        picture.suggestedName = offer.suggestedName
        picture.referrer = offer.referrer
        let isBareLink = picture.bytes == nil && picture.shown == nil && tag == nil
        return isBareLink ? [] : [picture]
    }

    private static func leads(inTextOf offer: ItemOffer) async throws -> [PictureLead] {
        if let link = offer.link.flatMap({ PictureAddress.web($0) }) {
            var lead = PictureLead(link: link)
            lead.referrer = offer.referrer
            return [lead]
        }
        var found: [PictureLead] = []
        for mention in DraggedText.mentions(in: offer.text ?? "", trustsPaths: !offer.isFromWebBrowser) {
            switch mention {
            case .inline(let inline): found.append(PictureLead(inline))
            case .link(let link): found.append(PictureLead(link: link))
            case .file(let file):
                // A stray "/" must not bring in the whole disk.
                if file.kind == .folder {
                    throw Failure(tr(error: "It is the path of a folder. Drop the folder itself."))
                }
                found += try await leads(at: file, isOurCopy: false)
            }
        }
        return found
    }
}
