import Foundation
import ToteAppPlatform

/// Gets pictures from the web, a few at a time: past checks of the referrer, and by way of the pages that name them.
@MainActor final class PictureDownloader {
    typealias Get = @MainActor (_ url: URL, _ referrer: URL?) async throws -> WebClient.Response

    struct Download: Sendable {
        let data: Data
        /// As it was asked for, before any redirect.
        let url: URL
        /// The page that named it.
        var page: URL?
    }

    static let limit = 4
    private static let secondsOfSilence = 20.0
    private static let statusesOfRefusal = [401, 403]
    /// What a page says of its picture comes early.
    nonisolated private static let pageLength = 4 << 20

    /// Nil for the real web.
    private let get: Get?
    private lazy var client = WebClient(
        userAgent: "Mozilla/5.0 (X11; Linux) Tote/\(Command.version)", timeout: Self.secondsOfSilence,
        connections: Self.limit)

    init(get: Get? = nil) { self.get = get }

    func picture(at url: URL, referrer: URL?) async throws -> Download {
        let response = try await request(url, referrer: referrer)
        return try await Download(data: response.read(PictureFile.sizeLimit), url: url)
    }

    /// It throws, without reading on, unless the site says that it is a picture.
    func guessedPicture(at url: URL, referrer: URL?) async throws -> Download {
        let response = try await request(url, referrer: referrer)
        guard response.mimeType?.hasPrefix("image/") == true else { throw Failure(tr(error: "It is not a picture.")) }
        return try await Download(data: response.read(PictureFile.sizeLimit), url: url)
    }

    /// What is at the address, or, if that is a page, the picture that it names.
    func picture(behind link: URL, referrer: URL?) async throws -> Download {
        let response = try await request(link, referrer: referrer)
        let data = try await response.read(PictureFile.sizeLimit)
        let isPage = response.mimeType?.contains("html") == true
        guard isPage, let named = try await Self.addresses(inPage: data, at: response.url) else {
            return Download(data: data, url: link)
        }
        var firstError: (any Error)?
        for address in named {
            do {
                var download = try await picture(at: address, referrer: response.url)
                download.page = link
                return download
            } catch {
                firstError = firstError ?? error
            }
        }
        throw firstError ?? Failure(tr(error: "The page names no picture."))
    }

    /// Sites that keep others from showing their pictures differ in which referrer they let through.
    private func request(_ url: URL, referrer page: URL?) async throws -> WebClient.Response {
        let first = page.flatMap { Self.referrer(to: url, from: $0) }
        var others = [Self.site(of: url), nil].filter { $0 != first }[...]
        var referrer = first
        while true {
            do {
                if let get { return try await get(url, referrer) }
                return try await client.get(url, referrer: referrer)
            } catch let refusal as WebClient.Refusal where Self.statusesOfRefusal.contains(refusal.status) {
                guard let next = others.popFirst() else { throw refusal }
                referrer = next
            }
        }
    }

    /// As in a browser, another site learns only which site the page is on.
    private static func referrer(to url: URL, from page: URL) -> URL? {
        guard site(of: page) == site(of: url), var parts = URLComponents(url: page, resolvingAgainstBaseURL: true)
        else { return site(of: page) }
        parts.user = nil
        parts.password = nil
        parts.fragment = nil
        if parts.path.isEmpty { parts.path = "/" }
        return parts.url
    }

    private static func site(of url: URL) -> URL? {
        guard let parts = URLComponents(url: url, resolvingAgainstBaseURL: true) else { return nil }
        var site = URLComponents()
        site.scheme = parts.scheme
        site.encodedHost = parts.encodedHost
        site.port = parts.port
        site.path = "/"
        return site.url
    }

    /// Best first. Nil if it is a picture after all, whatever the site says.
    @concurrent private static func addresses(inPage data: Data, at url: URL) async throws -> [URL]? {
        if try PictureFile(data).isPicture { return nil }
        let html = HTMLImages(in: String(decoding: data.prefix(pageLength), as: UTF8.self))
        let base = html.base.flatMap { PictureAddress.web($0, relativeTo: url) } ?? url
        let preview = html.preview.flatMap { PictureAddress.web($0, relativeTo: base) }
        let pictures = WebPicture.all(in: html, base: base)
        // Among pictures of unknown size, the first would be the site's logo.
        let isClear = pictures.count == 1 || pictures.contains { $0.declaredWidth > 0 }
        let main = isClear ? pictures.main : nil
        return [preview].compactMap(\.self) + (main?.sources ?? []).compactMap(\.webAddress)
    }
}
