import Foundation
internal import ToteBase

/// A value that can write itself as bytes, so that it can be offered in a drag.
///
/// The lists of types and the visibilities are read on the thread that registers the value with an ``ItemProvider``.
/// The bytes are asked for on background threads, possibly on several at once, so a class must not change while it is
/// on offer.
public protocol ItemProviderWriting: SendableMetatype {
    /// The identifiers of the types that such values can be written as, with the most faithful first.
    static var writableTypeIdentifiersForItemProvider: [String] { get }

    /// The identifiers of the types that this value can be written as. The default is the static list.
    var writableTypeIdentifiersForItemProvider: [String] { get }

    /// Returns who may see one of the types, for all such values. The default is every app.
    ///
    /// - Parameter typeIdentifier: One of the identifiers that the values can be written as.
    static func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility

    /// Returns who may see one of this value's types. The default is the answer of the static method.
    ///
    /// - Parameter typeIdentifier: One of the identifiers that this value can be written as.
    func itemProviderVisibilityForRepresentation(
        withTypeIdentifier typeIdentifier: String
    ) -> ItemProviderRepresentationVisibility

    /// Writes the value as one of its types.
    ///
    /// It is called on a background thread, once for each request, and may block.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The type that is wanted, which is one of those that the value lists.
    ///   - completionHandler: Call it once, from any thread, with the bytes or with an error.
    /// - Returns: A `Progress` for the receiver to follow and to cancel, or nil if there is none to report.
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

/// A value that can be made from the bytes of a dropped or pasted item.
///
/// Values are made on background threads, and the list of types may be read on any thread.
public protocol ItemProviderReading: SendableMetatype {
    /// The identifiers of the types that can be read, with the most wanted first.
    static var readableTypeIdentifiersForItemProvider: [String] { get }

    /// Makes a value from bytes.
    ///
    /// It is called on a background thread, and may block. The bytes may come from any app, so check them.
    ///
    /// - Parameters:
    ///   - data: The item's whole content in one type.
    ///   - typeIdentifier: The type that the source offered. It conforms to one of the readable types, but need not
    ///     equal it.
    /// - Throws: An error of your choice if the bytes are not valid, which becomes the error of the load. Tote's own
    ///   types throw ``ItemProviderError`` with the code `unexpectedValueClass`.
    static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}

/// A `Codable` value that is transferred as JSON under a content type of its own.
///
/// ```swift
/// struct Person: CodableItem {
///     static let contentType = ContentType(exportedAs: "com.example.person")
///     var name: String
/// }
/// ```
///
/// Values are encoded and decoded on background threads. JSON that does not decode fails its load with an
/// ``ItemProviderError`` whose code is `unexpectedValueClass`.
public protocol CodableItem: Codable, ItemProviderReading, ItemProviderWriting {
    /// The content type under which the JSON is offered and accepted.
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
