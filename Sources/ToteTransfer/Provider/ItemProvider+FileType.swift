extension ItemProvider {
    /// Types that point to something or describe it, and make no sense in a file.
    private static let referenceTypes: [ContentType] = [.url, .urlName, .imageAddress, .color, .place, .archiveEntries]
    /// Types that receivers insert into their own text.
    private static let snippetTypes: [ContentType] = [.plainText, .html, .rtf]

    /// The type to load in order to save the item as a file, or nil if the item makes no sense as a file.
    ///
    /// ```swift
    /// func file(from provider: ItemProvider) async throws -> URL? {
    ///     guard let type = provider.fileContentType else { return nil }
    ///     return try await provider.loadFileRepresentation(for: type)
    /// }
    /// ```
    ///
    /// It is the first type that was registered as a file, or that files usually have. Text and untyped bytes count
    /// only if the item has a ``suggestedName``. So it is nil for a mere piece of text, a link, a colour, or data that
    /// no other app would know. Apps that ask for the item as a file get this type.
    public var fileContentType: ContentType? { fileRepresentation?.type }

    package var fileRepresentation: Representation? {
        let all = representations
        let content = all.filter { !Self.referenceTypes.contains(where: $0.type.conforms(to:)) }
        // The name of a link or a colour does not make a document of its text.
        let isNamedContent = suggestedName != nil && content.first?.type == all.first?.type
        let hasSnippet = content.contains { Self.isSnippet($0.type) }
        return content.first { representation in
            let type = representation.type
            if representation.form != .data { return true }
            if type == .data { return suggestedName != nil }
            if type.preferredFilenameExtension == nil || representation.isExport { return false }
            // Markdown is a file by itself, but beside plain text it is one more form of a snippet.
            let isFormOfSnippet = hasSnippet && Self.snippetTypes.contains(where: type.conforms(to:))
            return isNamedContent || !isFormOfSnippet
        }
    }

    private static func isSnippet(_ type: ContentType) -> Bool {
        type.isStandardOrTheApps && snippetTypes.contains(where: type.conforms(to:))
    }
}
