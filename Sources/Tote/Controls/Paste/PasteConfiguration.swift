import Foundation

/// The types that a view takes by paste and by drop.
@preconcurrency @MainActor public final class PasteConfiguration {
    /// An item is acceptable if it conforms to any of these.
    public var acceptableTypeIdentifiers: [String]

    /// Accepts the given types.
    public init(acceptableTypeIdentifiers: [String] = []) { self.acceptableTypeIdentifiers = acceptableTypeIdentifiers }

    /// Accepts what can be read as `reader`.
    public convenience init(forAccepting reader: any ItemProviderReading.Type) {
        self.init(acceptableTypeIdentifiers: reader.readableTypeIdentifiersForItemProvider)
    }

    /// Accepts more types.
    public func addAcceptableTypeIdentifiers(_ identifiers: [String]) {
        acceptableTypeIdentifiers += identifiers.filter { !acceptableTypeIdentifiers.contains($0) }
    }

    /// Also accepts what can be read as `reader`.
    public func addTypeIdentifiers(forAccepting reader: any ItemProviderReading.Type) {
        addAcceptableTypeIdentifiers(reader.readableTypeIdentifiersForItemProvider)
    }
}
