import Foundation
import ToteBase

/// Finds a picture's address in what browsers hand over.
enum PictureAddress {
    /// Search results and proxies, by the end of their path and the parameter that holds the picture.
    private static let wrappers = [("/imgres", "imgurl"), ("/images/search", "mediaurl"), ("/iu", "u")]

    /// The picture that a wrapper leads to, or nil if this is none.
    static func unwrapped(_ url: URL, depth: Int = 4) -> URL? {
        guard depth > 0, url.isWeb, let parts = URLComponents(url: url, resolvingAgainstBaseURL: false) else {
            return nil
        }
        let path = parts.path.hasSuffix("/") ? String(parts.path.dropLast()) : parts.path
        guard let name = wrappers.first(where: { path.hasSuffix($0.0) })?.1,
            let inner = parts.queryItems?.first(where: { $0.name.lowercased() == name })?.value.flatMap({
                URL(string: $0)
            }), inner.isWeb
        else { return nil }
        return unwrapped(inner, depth: depth - 1) ?? inner
    }

    static func first(inHTML html: String) -> URL? {
        HTMLImages.firstSource(in: html, accept: usable)
    }

    /// A page must not be able to make the gallery read local files.
    static func usable(_ text: some StringProtocol) -> URL? {
        URL(string: text.trimmingCharacters(in: .whitespacesAndNewlines)).flatMap { $0.isWeb || $0.isData ? $0 : nil }
    }

    static func bytes(ofDataURL url: URL) throws -> Data {
        let parts = url.absoluteString.split(separator: ",", maxSplits: 1)
        guard parts.count == 2, let body = parts[1].removingPercentEncoding else {
            throw Failure("The data: address is not well formed.")
        }
        guard parts[0].lowercased().hasSuffix(";base64") else { return Data(body.utf8) }
        let digits = String(decoding: body.utf8.filter { $0 > 0x20 }, as: UTF8.self)
        guard let data = Data(base64Encoded: digits + String(repeating: "=", count: -digits.utf8.count & 3)) else {
            throw Failure("The data: address holds bad base64.")
        }
        return data
    }

    static func fileName(of url: URL) -> String {
        url.isData || url.lastPathComponent.count < 2 ? url.host() ?? "Picture" : url.lastPathComponent
    }
}

extension URL {
    var isData: Bool { scheme?.lowercased() == "data" }
}
