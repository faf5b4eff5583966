import Foundation
import ToteBase

/// Finds a picture's address in what browsers hand over.
enum PictureAddress {
    /// A search result or a proxy, whose address holds that of a picture.
    private struct Wrapper {
        let pathEnd: String
        let parameter: String
    }

    private static let wrappers = [
        Wrapper(pathEnd: "/imgres", parameter: "imgurl"),
        Wrapper(pathEnd: "/images/search", parameter: "mediaurl"),
        Wrapper(pathEnd: "/iu", parameter: "u"),
    ]

    /// The picture that a wrapper leads to, through at most `depth` wrappers, or nil if this is none.
    static func unwrapped(_ url: URL, depth: Int = 4) -> URL? {
        guard depth > 0, let inner = address(wrappedIn: url) else { return nil }
        return unwrapped(inner, depth: depth - 1) ?? inner
    }

    private static func address(wrappedIn url: URL) -> URL? {
        guard url.isWeb, let parts = URLComponents(url: url, resolvingAgainstBaseURL: false) else { return nil }
        var path = parts.path
        if path.hasSuffix("/") { path.removeLast() }
        guard let wrapper = wrappers.first(where: { path.hasSuffix($0.pathEnd) }) else { return nil }
        let parameter = parts.queryItems?.first { $0.name.lowercased() == wrapper.parameter }
        guard let value = parameter?.value, let inner = URL(address: value), inner.isWeb else { return nil }
        return inner
    }

    static func first(inHTML html: String) -> URL? {
        HTMLImages.firstSource(in: html, accept: usable)
    }

    /// A page must not be able to make the gallery read local files.
    static func usable(_ text: some StringProtocol) -> URL? {
        let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard let url = URL(address: trimmed), url.isWeb || url.isData else { return nil }
        return url
    }

    static func bytes(ofDataURL url: URL) throws -> Data {
        let parts = url.absoluteString.split(separator: ",", maxSplits: 1)
        guard parts.count == 2, let body = parts[1].removingPercentEncoding else {
            throw Failure("The data: address is not well formed.")
        }
        guard parts[0].lowercased().hasSuffix(";base64") else { return Data(body.utf8) }
        // Pages break the digits into lines and leave out the padding, and Foundation accepts neither.
        var digits = Data(body.utf8.filter { $0 > UInt8(ascii: " ") })
        while !digits.count.isMultiple(of: 4) { digits.append(UInt8(ascii: "=")) }
        guard let data = Data(base64Encoded: digits) else {
            throw Failure("The data: address holds bad base64.")
        }
        return data
    }

    static func fileName(of url: URL) -> String {
        // The last component of an empty path is a slash.
        if !url.isData, url.lastPathComponent.count > 1 { return url.lastPathComponent }
        return url.host() ?? "Picture"
    }
}

extension URL {
    var isData: Bool { scheme?.lowercased() == "data" }
}
