import Foundation

extension AttributeScopes {
    /// The text styles that Tote carries between apps, besides Foundation's `link`.
    ///
    /// The scope and its keys may be used from any thread.
    public struct ToteAttributes: AttributeScope {
        /// The attribute key that marks text as bold.
        public enum Bold: AttributedStringKey {
            public typealias Value = Bool
            public static let name = "org.tote.bold"
        }

        /// The attribute key that marks text as italic.
        public enum Italic: AttributedStringKey {
            public typealias Value = Bool
            public static let name = "org.tote.italic"
        }

        /// Whether the text is bold.
        public let isBold: Bold
        /// Whether the text is italic.
        public let isItalic: Italic
    }
}

extension AttributeDynamicLookup {
    /// Lets you write `isBold` and `isItalic` as properties of an attributed string.
    ///
    /// - Parameter keyPath: The path to one of Tote's attributes, which the compiler makes from the property's name.
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.ToteAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

extension AttributedString: ItemProviderReading, ItemProviderWriting {
    public static var writableTypeIdentifiersForItemProvider: [String] {
        [ContentType.html, .utf8PlainText].map(\.identifier)
    }

    public static var readableTypeIdentifiersForItemProvider: [String] {
        [ContentType.html.identifier] + String.readableTypeIdentifiersForItemProvider
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> AttributedString {
        guard ContentType(identifier: typeIdentifier).conforms(to: .html) else {
            return AttributedString(try String.object(withItemProviderData: data, typeIdentifier: typeIdentifier))
        }
        return AttributedString(try StyledText(html: HTMLDecoding.decode(data)))
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        let isHTML = ContentType(identifier: typeIdentifier).conforms(to: .html)
        let text = isHTML ? StyledText(self).html : String(characters)
        return answer(completionHandler) { Data(text.utf8) }
    }

    package init(_ styled: StyledText) {
        self.init()
        for run in styled.runs {
            var piece = AttributedString(run.text)
            if run.style.isBold { piece[AttributeScopes.ToteAttributes.Bold.self] = true }
            if run.style.isItalic { piece[AttributeScopes.ToteAttributes.Italic.self] = true }
            piece[AttributeScopes.FoundationAttributes.LinkAttribute.self] = run.style.link
            append(piece)
        }
    }
}

extension StyledText {
    package init(_ attributed: AttributedString) {
        self.init()
        for run in attributed.runs {
            let style = Style(
                isBold: run[AttributeScopes.ToteAttributes.Bold.self] == true,
                isItalic: run[AttributeScopes.ToteAttributes.Italic.self] == true,
                link: run[AttributeScopes.FoundationAttributes.LinkAttribute.self])
            append(String(String.UnicodeScalarView(attributed.unicodeScalars[run.range])), style: style)
        }
    }
}
