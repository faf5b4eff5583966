import Foundation

extension String: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] { [ContentType.utf8PlainText.identifier] }

    public static var readableTypeIdentifiersForItemProvider: [String] {
        [ContentType.utf8PlainText, .utf16PlainText, .plainText].map(\.identifier)
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> String {
        let isUTF16 = ContentType(identifier: typeIdentifier).conforms(to: .utf16PlainText)
        return TextDecoding.decode(data, charset: isUTF16 ? "utf-16" : nil)
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { Data(utf8) }
    }
}
