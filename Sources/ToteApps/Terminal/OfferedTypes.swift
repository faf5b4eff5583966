import Tote
import ToteAppPlatform

/// The types of a dragged item, as `--type` judges them.
struct OfferedTypes {
    private let types: [ContentType]
    private let mimeTypeByName: String?

    init(of provider: ItemProvider) {
        let registered = provider.registeredContentTypes
        if provider.hasItem(conformingTo: .fileURL) {
            // File managers also offer a file's path as text, which makes it no text file.
            let others = registered.dropFirst().filter { !$0.conforms(to: .plainText) }
            types = Array(registered.prefix(1)) + others
        } else {
            types = registered
        }
        mimeTypeByName = provider.suggestedName.map(PictureFile.mimeType(ofFileNamed:))
    }

    /// `pattern` is a MIME type, a family such as `image/*`, or a type identifier.
    func match(_ pattern: String) -> Bool {
        if pattern.hasSuffix("/*") {
            let family = pattern.dropLast()
            return mimeTypes.contains { $0.hasPrefix(family) }
        }
        let wanted = ContentType(mimeType: pattern) ?? ContentType(identifier: pattern)
        return mimeTypeByName == pattern || types.contains { $0.conforms(to: wanted) }
    }

    private var mimeTypes: [String] {
        // Every file and link comes as a list of URIs, and must not pass for `text/*` by that.
        var mimeTypes = types.compactMap(\.preferredMIMEType).filter { $0 != "text/uri-list" }
        if let mimeTypeByName { mimeTypes.append(mimeTypeByName) }
        return mimeTypes
    }
}
