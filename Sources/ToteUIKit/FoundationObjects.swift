import Tote

/// A Foundation class that travels as the Swift value behind it.
public protocol BridgedItem: ItemProviderReading, ItemProviderWriting {
    /// The Swift value.
    associatedtype Value: ItemProviderReading & ItemProviderWriting
    /// This object as a value.
    var itemValue: Value { get }
    /// An object for a value.
    static func makeObject(from value: Value) -> AnyObject
}

extension BridgedItem {
    public static var readableTypeIdentifiersForItemProvider: [String] { Value.readableTypeIdentifiersForItemProvider }

    public static var writableTypeIdentifiersForItemProvider: [String] { Value.writableTypeIdentifiersForItemProvider }

    public var writableTypeIdentifiersForItemProvider: [String] { itemValue.writableTypeIdentifiersForItemProvider }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        let value = try Value.object(withItemProviderData: data, typeIdentifier: typeIdentifier)
        guard let object = makeObject(from: value) as? Self else {
            throw ItemProviderError(.unexpectedValueClass, "\(Self.self) can't be loaded; load its base class.")
        }
        return object
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        itemValue.loadData(withTypeIdentifier: typeIdentifier, forItemProviderCompletionHandler: completionHandler)
    }
}

extension NSString: BridgedItem {
    public var itemValue: String { self as String }

    public static func makeObject(from value: String) -> AnyObject { NSString(string: value) }
}

extension NSURL: BridgedItem {
    public var itemValue: URL { self as URL }

    public static func makeObject(from value: URL) -> AnyObject { value as NSURL }
}

/// Linux has no font attributes, so only the text travels. `AttributedString` carries styles.
extension NSAttributedString: BridgedItem {
    public var itemValue: String { string }

    public static func makeObject(from value: String) -> AnyObject { NSAttributedString(string: value) }
}
