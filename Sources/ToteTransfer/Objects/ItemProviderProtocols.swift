import Foundation
internal import ToteBase

/// A value that can be offered in a drag.
public protocol ItemProviderWriting: SendableMetatype {
    /// The types that values of this kind write, richest first.
    static var writableTypeIdentifiersForItemProvider: [String] { get }

    /// The types that this value writes. By default, those of its kind.
    var writableTypeIdentifiersForItemProvider: [String] { get }

    /// Who may see a type. By default, everyone.
    static func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility

    /// Who may see a type of this value. By default, the answer for its kind.
    func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility

    /// Produces one type. It is called on a background queue.
    func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress?
}

extension ItemProviderWriting {
    public var writableTypeIdentifiersForItemProvider: [String] { Self.writableTypeIdentifiersForItemProvider }

    public static func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility { .all }

    public func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility {
        Self.itemProviderVisibilityForRepresentation(withTypeIdentifier: typeIdentifier)
    }

    /// Answers a load at once.
    package func answer(_ completion: (Data?, (any Error)?) -> Void, with make: () throws -> Data) -> Progress? {
        let result = Result(catching: make)
        completion(try? result.get(), result.failure)
        return nil
    }
}

/// A value that can be made from a dropped item.
public protocol ItemProviderReading: SendableMetatype {
    /// The types that can be read, most wanted first.
    static var readableTypeIdentifiersForItemProvider: [String] { get }

    /// Makes a value from bytes, which may come from any app. It is called on a background queue.
    static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}

/// A `Codable` value that travels as JSON under a type of its own.
///
/// ```swift
/// struct Person: CodableItem {
///     static let contentType = ContentType(exportedAs: "com.example.person")
///     var name: String
/// }
/// ```
public protocol CodableItem: Codable, ItemProviderReading, ItemProviderWriting {
    /// The type that the JSON travels under.
    static var contentType: ContentType { get }
}

extension CodableItem {
    public static var readableTypeIdentifiersForItemProvider: [String] { [contentType.identifier] }

    public static var writableTypeIdentifiersForItemProvider: [String] { [contentType.identifier] }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        do {
            return try JSONDecoder().decode(Self.self, from: data)
        } catch {
            throw ItemProviderError(
                .unexpectedValueClass, tr(error: "The data is not a valid {1}: {2}", Self.self, error))
        }
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { try JSONEncoder().encode(self) }
    }
}
