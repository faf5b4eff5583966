import Tote

// For classes, UIKit hands over untyped objects, which callers then cast.

extension DropSession {
    /// Starts to load every dropped item that can be read as a Foundation class, such as `NSString`.
    ///
    /// The errors of items that fail go to the nearest `onTransferError` handler, or else are shown to the user.
    ///
    /// - Parameters:
    ///   - reader: The class of the objects to make.
    ///   - completion: Called once on the main actor when all the loads have ended. It gets the objects that loaded, in
    ///     the order of the items, and you cast them to `reader`.
    /// - Returns: The progress of all the loads together.
    @discardableResult
    public func loadObjects<Reader: NSObject & ItemProviderReading>(
        ofClass reader: Reader.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress {
        loadTyped(reader) { completion($0) }
    }

    /// Starts to load every dropped item that is a picture.
    ///
    /// The errors of items that fail go to the nearest `onTransferError` handler, or else are shown to the user.
    ///
    /// - Parameters:
    ///   - reader: Always `UIImage.self`.
    ///   - completion: Called once on the main actor when all the loads have ended. It gets the pictures that loaded,
    ///     in the order of the items, and you cast them to `UIImage`.
    /// - Returns: The progress of all the loads together.
    @discardableResult public func loadObjects(
        ofClass reader: Image.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress { loadTyped(reader) { completion($0) } }

    /// Starts to load every dropped item that is a colour.
    ///
    /// The errors of items that fail go to the nearest `onTransferError` handler, or else are shown to the user.
    ///
    /// - Parameters:
    ///   - reader: Always `UIColor.self`.
    ///   - completion: Called once on the main actor when all the loads have ended. It gets the colours that loaded, in
    ///     the order of the items, and you cast them to `UIColor`.
    /// - Returns: The progress of all the loads together.
    @discardableResult public func loadObjects(
        ofClass reader: Color.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress { loadTyped(reader) { completion($0) } }

    private func loadTyped<Reader: ItemProviderReading>(
        _ reader: Reader.Type, completion: @escaping @MainActor ([Reader]) -> Void
    ) -> Progress { loadObjects(ofClass: reader, completion: completion) }
}

extension ItemProvider {
    /// Makes a provider that offers a Foundation object as one type.
    ///
    /// - Parameters:
    ///   - item: An `NSData`, `NSString` or `NSURL`. With anything else, the provider offers nothing. A file's URL
    ///     offers the file itself, unless the type is a kind of URL.
    ///   - typeIdentifier: The identifier of the type to offer. With nil, the provider offers nothing.
    public convenience init(item: (any NSSecureCoding)?, typeIdentifier: String?) {
        self.init()
        guard let typeIdentifier else { return }
        let type = ContentType(identifier: typeIdentifier)
        if let url = (item as? NSURL)?.itemValue, url.isFileURL, !type.conforms(to: .url) {
            registerFileRepresentation(for: type, openInPlace: true) { url }
            return
        }
        if let data = Self.bytes(of: item) { registerDataRepresentation(for: type) { data } }
    }

    private static func bytes(of item: (any NSSecureCoding)?) -> Data? {
        switch item {
        case let data as NSData: Data(referencing: data)
        case let text as NSString: Data(text.itemValue.utf8)
        case let url as NSURL: Data(url.absoluteString.utf8)
        default: nil
        }
    }

    /// Starts to load the item as an `NSURL` if the wanted type is a kind of URL, and otherwise as `NSData`.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier of the wanted type. The first type on offer that conforms to it is loaded.
    ///   - options: Ignored.
    ///   - completionHandler: Called once on a background thread, when the load ends. It gets either the object or the
    ///     error.
    public func loadItem(
        forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
        completionHandler: (@Sendable ((any NSSecureCoding)?, (any Error)?) -> Void)? = nil
    ) {
        loadDataRepresentation(forTypeIdentifier: typeIdentifier) { data, error in
            guard let data else {
                completionHandler?(nil, error)
                return
            }
            completionHandler?(Self.item(from: data, typeIdentifier: typeIdentifier), error)
        }
    }

    private static func item(from data: Data, typeIdentifier: String) -> any NSSecureCoding {
        let isURL = ContentType(identifier: typeIdentifier).conforms(to: .url)
        if isURL, let url = try? NSURL.object(withItemProviderData: data, typeIdentifier: typeIdentifier) { return url }
        return NSData(data: data)
    }
}
