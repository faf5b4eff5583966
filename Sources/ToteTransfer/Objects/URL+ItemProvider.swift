import Foundation
internal import ToteBase

extension URL: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.url.identifier] }

    public var writableTypeIdentifiersForItemProvider: [String] {
        let type: ContentType = isFileURL ? .fileURL : .url
        return [type.identifier]
    }

    public static var readableTypeIdentifiersForItemProvider: [String] { [ContentType.url.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> URL {
        let text = TextDecoding.decode(data).trimmingCharacters(in: .whitespacesAndNewlines)
        guard let url = URL(lenient: text) else {
            throw ItemProviderError(.unexpectedValueClass, "“\(text.prefix(80))” is not a URL.")
        }
        return url
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data(absoluteString.utf8) }
    }

    /// Reads an absolute URL in which some characters may be left unescaped, without escaping the rest twice.
    package init?(lenient text: String) {
        let escaped = PercentCoding.encode(text.utf8, keeping: PercentCoding.uriPunctuation)
        guard let url = URL(string: escaped), url.scheme?.isEmpty == false else { return nil }
        self = url
    }
}
