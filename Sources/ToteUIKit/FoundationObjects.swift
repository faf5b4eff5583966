import Tote

/// A Foundation class, such as `NSString`, that is transferred as the Swift value that it corresponds to.
///
/// Objects are converted on background threads during a load, so don't change a mutable one while it is on offer.
public protocol BridgedItem: ItemProviderReading, ItemProviderWriting {
    /// The Swift type that is transferred in place of the class.
    associatedtype Value: ItemProviderReading & ItemProviderWriting
    /// The object's content as a Swift value.
    var itemValue: Value { get }
    /// Makes an object of the class from a Swift value.
    ///
    /// It is called on a background thread during a load.
    ///
    /// - Parameter value: The value that was read from the item.
    /// - Returns: The object. If it is not of the class that the load asked for, the load fails.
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
