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
        let text = try TextDecoding.decode(data, charset: TextDecoding.utf8).trimmingCharacters(
            in: .whitespacesAndNewlines)
        guard let url = URL(lenient: text) else {
            throw ItemProviderError(.unexpectedValueClass, tr(error: "“{1}” is not a URL.", text.prefix(80)))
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
        // `URL(string:)` answers one bracket or space by escaping every percent sign beside it.
        guard let url = URL(dataRepresentation: Data(text.utf8), relativeTo: nil) else { return nil }
        guard url.scheme?.isEmpty == false else { return nil }
        self = url
    }
}
