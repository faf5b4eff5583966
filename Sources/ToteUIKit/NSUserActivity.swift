import Tote
internal import ToteBase

/// A piece of an app's state, such as the open document, which can be dragged to another window or Tote app.
///
/// Other apps get its ``webpageURL`` as a link. The system does not index an activity, open it, or pass it to another
/// device.
///
/// An activity is not thread-safe. Set it up on any one thread, and don't change it once it is on offer, because loads
/// read it on background threads.
open class NSUserActivity: NSObject, ItemProviderReading, ItemProviderWriting {
    private static let contentType = ContentType(exportedAs: "org.tote.user-activity")

    /// The kind of activity, as a name in reverse-DNS form.
    public let activityType: String
    /// The name that the user knows the activity by, which is also the title of its link.
    public var title: String?
    /// The state that your app needs in order to continue the activity.
    ///
    /// It can hold strings, numbers, Booleans, dates, data, URLs, UUIDs and `NSNull`, as well as arrays and
    /// dictionaries of these. All keys must be strings. Anything else fails the load with an `ItemProviderError` whose
    /// code is `unexpectedValueClass`.
    public var userInfo: [AnyHashable: Any]?
    /// The web page that shows the same content, or nil if there is none.
    public var webpageURL: URL?
    /// An identifier of the content, by which your app can find a window that shows it already.
    public var targetContentIdentifier: String?

    /// Makes an activity that holds no state yet.
    ///
    /// - Parameter activityType: A name of your own in reverse-DNS form, such as `com.example.editing`.
    public required init(activityType: String) {
        self.activityType = activityType
    }

    /// Adds entries to ``userInfo``.
    ///
    /// - Parameter otherDictionary: The entries to add, which replace any that have the same keys.
    public func addUserInfoEntries(from otherDictionary: [AnyHashable: Any]) {
        userInfo = (userInfo ?? [:]).merging(otherDictionary) { _, new in new }
    }

    public static var readableTypeIdentifiersForItemProvider: [String] { [contentType.identifier] }

    public static var writableTypeIdentifiersForItemProvider: [String] { [contentType.identifier] }

    public var writableTypeIdentifiersForItemProvider: [String] {
        let asLink = webpageURL == nil ? [] : [ContentType.url, .urlName]
        return ([Self.contentType] + asLink).map(\.identifier)
    }

    public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
        guard let stored = try? JSONDecoder().decode(StoredActivity.self, from: data) else {
            throw ItemProviderError(.unexpectedValueClass, tr(error: "The data is not a user activity."))
        }
        let activity = Self(activityType: stored.activityType)
        activity.title = stored.title
        activity.userInfo = stored.userInfo?.mapValues(\.value)
        activity.webpageURL = stored.webpageURL
        activity.targetContentIdentifier = stored.targetContentIdentifier
        return activity
    }

    public func loadData(
        withTypeIdentifier typeIdentifier: String,
        forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress? {
        answer(completionHandler) { try data(as: ContentType(identifier: typeIdentifier)) }
    }

    private func data(as type: ContentType) throws -> Data {
        if type == .url { return Data((webpageURL?.absoluteString ?? "").utf8) }
        if type == .urlName { return Data((title ?? "").utf8) }
        let stored = StoredActivity(
            activityType: activityType, title: title, userInfo: try userInfo.map(StoredValue.entries),
            webpageURL: webpageURL, targetContentIdentifier: targetContentIdentifier)
        return try JSONEncoder().encode(stored)
    }
}

/// An activity between apps. See docs/formats.md.
private struct StoredActivity: Codable {
    var version = 1
    var activityType: String
    var title: String?
    var userInfo: [String: StoredValue]?
    var webpageURL: URL?
    var targetContentIdentifier: String?
}

/// A value of `userInfo`. JSON alone could not tell a date from a number, or a URL from a string.
private enum StoredValue: Codable {
    case null
    case bool(value: Bool)
    case integer(value: Int)
    case number(value: Double)
    case string(value: String)
    case date(value: Date)
    case data(value: Data)
    case url(value: URL)
    case uuid(value: UUID)
    case array(value: [StoredValue])
    case dictionary(value: [String: StoredValue])

    init(_ any: Any) throws {
        switch any {
        case is NSNull: self = .null
        // Foundation casts any number that is 0 or 1 to `Bool`.
        case let value as Bool where Self.isBoolean(any): self = .bool(value: value)
        case let value as Int where !(type(of: any) is any FloatingPoint.Type): self = .integer(value: value)
        case let value as Double: self = .number(value: value)
        case let value as any BinaryFloatingPoint: self = .number(value: Double(value))
        case let value as any BinaryInteger where Int(exactly: value) != nil: self = .integer(value: Int(value))
        case let value as String: self = .string(value: value)
        case let value as Date: self = .date(value: value)
        case let value as Data: self = .data(value: value)
        case let value as URL: self = .url(value: value)
        case let value as UUID: self = .uuid(value: value)
        case let value as [Any]: self = .array(value: try value.map(StoredValue.init))
        case let value as [AnyHashable: Any]: self = .dictionary(value: try Self.entries(of: value))
        default: throw ItemProviderError(.unexpectedValueClass, "An activity's userInfo can't hold a \(type(of: any)).")
        }
    }

    private static func isBoolean(_ any: Any) -> Bool {
        type(of: any) == Bool.self || type(of: any) == type(of: NSNumber(value: true) as Any)
    }

    static func entries(of dictionary: [AnyHashable: Any]) throws -> [String: StoredValue] {
        var entries: [String: StoredValue] = [:]
        for (key, value) in dictionary {
            guard let name = key as? String else {
                throw ItemProviderError(.unexpectedValueClass, "An activity's userInfo needs strings for keys: \(key).")
            }
            entries[name] = try StoredValue(value)
        }
        return entries
    }

    var value: Any {
        switch self {
        case .null: NSNull()
        case .bool(let value): value
        case .integer(let value): value
        case .number(let value): value
        case .string(let value): value
        case .date(let value): value
        case .data(let value): value
        case .url(let value): value
        case .uuid(let value): value
        case .array(let values): values.map(\.value)
        case .dictionary(let entries): entries.mapValues(\.value)
        }
    }
}
