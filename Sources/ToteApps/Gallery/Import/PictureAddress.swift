import Foundation
import ToteAppPlatform

/// Finds a picture's address in what browsers hand over.
enum PictureAddress {
    /// A search result or a proxy, whose address holds that of a picture.
    private struct Wrapper {
        let pathEnd: String
        let parameter: String
    }

    private static let longestAddress = 64 << 10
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

    /// Nil for any other kind of address: a page must not be able to make the gallery read local files.
    static func web(_ text: some StringProtocol, relativeTo base: URL? = nil) -> URL? {
        let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard !trimmed.isEmpty, trimmed.utf8.count <= longestAddress else { return nil }
        // `URL(string:)` would double the escapes of an address that holds a bracket or a space.
        let url = URL(dataRepresentation: Data(trimmed.utf8), relativeTo: base)?.absoluteURL
        return url?.isWeb == true ? url : nil
    }

    static func isNamedLikePicture(_ url: URL) -> Bool {
        PictureFile.mimeType(ofFileNamed: url.lastPathComponent).hasPrefix("image/")
    }

    static func fileName(of url: URL) -> String {
        // The last component of an empty path is a slash.
        if url.lastPathComponent.count > 1 { return url.lastPathComponent }
        return url.host() ?? "Picture"
    }
}
