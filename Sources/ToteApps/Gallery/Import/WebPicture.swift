import Foundation
import ToteAppPlatform

/// What an `img` says of where its picture is.
struct WebPicture: Sendable {
    /// One address of a `srcset`.
    private struct Candidate {
        let address: String
        /// A width in pixels, or a density. One set never mixes the two.
        let size: Double
    }

    /// Where scripts that load pictures late keep the real address, while `src` holds a stand-in.
    private static let lateSources = ["data-src", "data-original", "data-lazy-src"]

    /// The addresses of larger versions than `src`, best first.
    let larger: [URL]
    /// Every address that stands for this very picture.
    let versions: Set<URL>
    /// What `src` gives.
    let shown: PictureLead.Source?
    /// Where it leads when it is clicked.
    let link: URL?
    /// The most pixels across that it declares, or zero.
    let declaredWidth: Double

    /// Nil if it names nothing on the web, or is a dot that only counts visitors.
    init?(_ image: HTMLImages.Image, base givenBase: URL?) {
        let attributes = image.attributes
        let width = attributes["width"].flatMap { Double($0) }
        if let width, width <= 1 { return nil }
        let source = attributes["src"] ?? ""
        // Browsers make `src` absolute in a drag, but leave `srcset` as it was written.
        let base = givenBase ?? PictureAddress.web(source)
        let shownAddress = PictureAddress.web(source, relativeTo: base)
        shown = InlinePicture(source).map(PictureLead.Source.inline) ?? shownAddress.map(PictureLead.Source.address)

        let sets = [attributes["srcset"], attributes["data-srcset"]].compactMap(\.self) + image.sourceSets
        let candidateSets = sets.map(Self.candidates)
        let largest = candidateSets.compactMap { set in set.max { $0.size < $1.size } }.sorted { $0.size > $1.size }
        let written = largest.map(\.address) + Self.lateSources.compactMap { attributes[$0] }
        let resolved = written.compactMap { PictureAddress.web($0, relativeTo: base) }
        larger = Array(resolved.prefix { $0 != shownAddress })
        let all = candidateSets.joined().compactMap { PictureAddress.web($0.address, relativeTo: base) }
        versions = Set(all + resolved + [shownAddress].compactMap(\.self))

        link = image.link.flatMap { PictureAddress.web($0, relativeTo: base) }
        declaredWidth = max(width ?? 0, largest.first?.size ?? 0)
        if shown == nil, larger.isEmpty { return nil }
    }

    /// In the order of the text, each once.
    static func all(in html: HTMLImages, base: URL?) -> [WebPicture] {
        var seen: Set<PictureLead.Source> = []
        let pictures = html.images.compactMap { WebPicture($0, base: base) }
        return pictures.filter { picture in
            guard let best = picture.sources.first else { return false }
            return seen.insert(best).inserted
        }
    }

    /// Best first.
    var sources: [PictureLead.Source] { larger.map(PictureLead.Source.address) + [shown].compactMap(\.self) }

    /// An address may hold commas, so only a space ends it, as the HTML standard has it.
    private static func candidates(in set: String) -> [Candidate] {
        var candidates: [Candidate] = []
        var rest = Substring(set)
        while true {
            rest = rest.drop { $0.isWhitespace || $0 == "," }
            var address = rest.prefix { !$0.isWhitespace }
            if address.isEmpty { return candidates }
            rest = rest[address.endIndex...]
            var descriptor = Substring()
            if address.hasSuffix(",") {
                address.removeLast()
            } else {
                descriptor = rest.prefix { $0 != "," }
                rest = rest[descriptor.endIndex...]
            }
            let number = descriptor.trimmingCharacters(in: .whitespacesAndNewlines).dropLast()
            candidates.append(Candidate(address: String(address), size: Double(number) ?? 1))
        }
    }
}

extension [WebPicture] {
    /// The one that a card or a page is about: the widest, or else the first.
    var main: WebPicture? { self.max { $0.declaredWidth < $1.declaredWidth } }
}
