import Foundation

/// The types of data that a view accepts, both from a paste and from a drop.
///
/// This class belongs to the main actor.
@preconcurrency @MainActor public final class PasteConfiguration {
    /// The identifiers of the accepted types. An item is accepted if it has a type that conforms to any of them.
    public var acceptableTypeIdentifiers: [String]

    /// Creates a configuration that accepts a list of types.
    ///
    /// - Parameter acceptableTypeIdentifiers: Type identifiers, such as `public.image`. Each also accepts the types
    ///   that conform to it.
    public init(acceptableTypeIdentifiers: [String] = []) { self.acceptableTypeIdentifiers = acceptableTypeIdentifiers }

    /// Creates a configuration that accepts every type from which a kind of object can be read.
    ///
    /// - Parameter reader: The kind of object that you will load, such as `String.self`.
    public convenience init(forAccepting reader: any ItemProviderReading.Type) {
        self.init(acceptableTypeIdentifiers: reader.readableTypeIdentifiersForItemProvider)
    }

    /// Adds types to those that are accepted.
    ///
    /// - Parameter identifiers: Type identifiers, such as `public.image`. Any that are already listed are skipped.
    public func addAcceptableTypeIdentifiers(_ identifiers: [String]) {
        acceptableTypeIdentifiers += identifiers.filter { !acceptableTypeIdentifiers.contains($0) }
    }

    /// Adds every type from which a kind of object can be read to those that are accepted.
    ///
    /// - Parameter reader: The kind of object that you will load, such as `String.self`.
    public func addTypeIdentifiers(forAccepting reader: any ItemProviderReading.Type) {
        addAcceptableTypeIdentifiers(reader.readableTypeIdentifiersForItemProvider)
    }
}
