import Tote

// For classes, UIKit hands over untyped objects, which callers then cast.

extension DropSession {
    /// Loads every item that can be read as a class, and hands over those that succeed, in the items' order.
    @discardableResult
    public func loadObjects<Reader: NSObject & ItemProviderReading>(
        ofClass reader: Reader.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress {
        loadTyped(reader) { completion($0) }
    }

    /// Loads every picture.
    @discardableResult public func loadObjects(
        ofClass reader: Image.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress { loadTyped(reader) { completion($0) } }

    /// Loads every colour.
    @discardableResult public func loadObjects(
        ofClass reader: Color.Type, completion: @escaping @MainActor ([any ItemProviderReading]) -> Void
    ) -> Progress { loadTyped(reader) { completion($0) } }

    private func loadTyped<Reader: ItemProviderReading>(
        _ reader: Reader.Type, completion: @escaping @MainActor ([Reader]) -> Void
    ) -> Progress { loadObjects(ofClass: reader, completion: completion) }
}

extension ItemProvider {
    /// Offers `NSData`, `NSString` or `NSURL` as one type. With anything else, it offers nothing.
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

    /// Loads a type as `NSURL` if it is a URL, and otherwise as `NSData`.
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
