import Foundation

extension String: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.utf8PlainText.identifier] }

    public static var readableTypeIdentifiersForItemProvider: [String] {
        [ContentType.utf8PlainText, .utf16PlainText, .plainText].map(\.identifier)
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> String {
        try TextDecoding.decode(data, charset: charset(of: ContentType(identifier: typeIdentifier)))
    }

    private static func charset(of type: ContentType) -> String? {
        if type.conforms(to: .utf8PlainText) { return TextDecoding.utf8 }
        if type.conforms(to: .utf16PlainText) { return TextDecoding.utf16 }
        return nil
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data(utf8) }
    }
}
