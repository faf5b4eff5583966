import Foundation
import Synchronization

/// One item in a drag: the types it comes in, richest first, and the means to produce each when it is asked for.
///
/// ```swift
/// let provider = ItemProvider(object: "Hello World")
/// provider.registerDataRepresentation(for: .pdf) { try await report.renderPDF() }
/// ```
///
/// Registering and querying produce no data. Load handlers and completions run in the background, and may block. One
/// item's completions run one at a time, in the order of the requests; only that of a cancelled load does not wait. A
/// provider that arrives in a drop loads only while that drop is being performed. Providers are thread-safe.
public final class ItemProvider: Sendable {
    /// How a receiver should show the item.
    public enum PreferredPresentationStyle: Int, Sendable {
        /// The source has no preference.
        case unspecified
        /// As part of the surrounding content.
        case inline
        /// As an attached file.
        case attachment
    }

    struct Contents {
        var representations: [Representation] = []
        var suggestedName: String?
        var size = CGSize.zero
        var style = PreferredPresentationStyle.unspecified
        var teamData: Data?
        var isFromWebBrowser = false
        var referrer: URL?
        var standInFile: ItemProvider?
    }

    final class Storage: Sendable {
        let contents = Mutex(Contents())
    }

    /// The most bytes that ``teamData`` holds.
    public static let teamDataLimit = 8192

    let storage: Storage
    let gate: LoadGate?
    /// Keeps the gate open for an app that may load later. Such a provider is never refused a load.
    let loan: (any AnyObject & Sendable)?
    let completionOrder = CompletionOrder()

    /// Makes a provider that offers nothing yet.
    public init() {
        storage = Storage()
        gate = nil
        loan = nil
    }

    /// A view of the same item whose loads must pass `gate`.
    package init(_ other: ItemProvider, gate: LoadGate?, loan: (any AnyObject & Sendable)? = nil) {
        storage = other.storage
        self.gate = gate
        self.loan = loan
    }

    package convenience init(representations: [Representation]) {
        self.init()
        storage.contents.withLock { $0.representations = representations }
    }

    /// The name for a file that is made from the item. Path parts are ignored, and the type's extension is added.
    public var suggestedName: String? {
        get { storage.contents.withLock { $0.suggestedName } }
        set { storage.contents.withLock { $0.suggestedName = newValue } }
    }

    /// The size at which the item is best shown, or zero if that is unknown.
    public var preferredPresentationSize: CGSize {
        get { storage.contents.withLock { $0.size } }
        set { storage.contents.withLock { $0.size = newValue } }
    }

    /// How a receiver should show the item.
    public var preferredPresentationStyle: PreferredPresentationStyle {
        get { storage.contents.withLock { $0.style } }
        set { storage.contents.withLock { $0.style = newValue } }
    }

    /// Bytes that this app can read before the drop. More than ``teamDataLimit`` is a programming error.
    public var teamData: Data? {
        get { storage.contents.withLock { $0.teamData } }
        set {
            precondition((newValue?.count ?? 0) <= Self.teamDataLimit, "teamData holds at most 8192 bytes")
            storage.contents.withLock { $0.teamData = newValue }
        }
    }

    /// Whether a web browser offers the item. A page may then have chosen its text, so take no path in it for the user's.
    public package(set) var isFromWebBrowser: Bool {
        get { storage.contents.withLock { $0.isFromWebBrowser } }
        set { storage.contents.withLock { $0.isFromWebBrowser = newValue } }
    }

    /// The web page that the item was taken from, or only its site, if the browser tells.
    public package(set) var referrer: URL? {
        get { storage.contents.withLock { $0.referrer } }
        set { storage.contents.withLock { $0.referrer = newValue } }
    }

    /// What an app that asks for files gets in this item's place, if the item is no file itself.
    ///
    /// ```swift
    /// let note = ItemProvider(object: text)
    /// let file = ItemProvider(object: text)
    /// file.suggestedName = "Note"
    /// note.standInFile = file
    /// ```
    ///
    /// A file manager then gets `Note.txt`, and Tote apps get the item itself. It counts only if it has a
    /// ``fileContentType``. Browsers and editors prefer files to text, so a drag of nothing but texts gives its files
    /// only by direct save, which file managers use on X11.
    public var standInFile: ItemProvider? {
        get { storage.contents.withLock { $0.standInFile } }
        set { storage.contents.withLock { $0.standInFile = newValue } }
    }

    /// The types on offer, in the order of their registration.
    public var registeredContentTypes: [ContentType] { representations.map(\.type) }

    /// The types that are offered as the source's own file.
    public var registeredContentTypesForOpenInPlace: [ContentType] {
        representations.filter { $0.form == .inPlaceFile }.map(\.type)
    }

    /// The types on offer that conform to `contentType`.
    public func registeredContentTypes(conformingTo contentType: ContentType) -> [ContentType] {
        registeredContentTypes.filter { $0.conforms(to: contentType) }
    }

    /// The identifiers of ``registeredContentTypes``.
    public var registeredTypeIdentifiers: [String] { representations.map(\.type.identifier) }

    /// The identifiers of the types that are offered with `fileOptions`.
    public func registeredTypeIdentifiers(fileOptions: ItemProviderFileOptions) -> [String] {
        guard fileOptions.contains(.openInPlace) else { return registeredTypeIdentifiers }
        return registeredContentTypesForOpenInPlace.map(\.identifier)
    }

    /// Whether some type on offer conforms to `type`.
    public func hasItem(conformingTo type: ContentType) -> Bool {
        representation(conformingTo: type) != nil
    }

    /// Whether some type on offer conforms to `typeIdentifier`.
    public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
        hasItem(conformingTo: ContentType(identifier: typeIdentifier))
    }

    /// Whether some type that is offered with `fileOptions` conforms to `typeIdentifier`.
    public func hasRepresentationConforming(
        toTypeIdentifier typeIdentifier: String, fileOptions: ItemProviderFileOptions = []
    ) -> Bool {
        registeredTypeIdentifiers(fileOptions: fileOptions).contains {
            ContentType(identifier: $0).conforms(to: ContentType(identifier: typeIdentifier))
        }
    }

    /// Whether one of the types that `reader` reads is on offer.
    public func canLoadObject(ofClass reader: any ItemProviderReading.Type) -> Bool {
        reader.readableTypeIdentifiersForItemProvider.contains(where: hasItemConformingToTypeIdentifier)
    }

    package var representations: [Representation] { storage.contents.withLock { $0.representations } }

    package func representation(conformingTo type: ContentType) -> Representation? {
        representations.first { $0.type.conforms(to: type) }
    }

    /// The item as other processes may see it.
    package func visibleToOthers() -> ItemProvider {
        var contents = storage.contents.withLock { $0 }
        contents.representations.removeAll { $0.visibility != .all }
        contents.teamData = nil
        let visible = ItemProvider()
        visible.storage.contents.withLock { [contents] in $0 = contents }
        return visible
    }
}

extension ItemProvider: Hashable {
    /// A provider equals itself, as its source and as a drop sees it.
    public static func == (left: ItemProvider, right: ItemProvider) -> Bool { left.storage === right.storage }

    /// Hashes the item's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(storage)) }
}
