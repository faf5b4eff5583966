import Foundation
import Synchronization

/// One item of a drag or of the clipboard, which lists the types that it comes in and produces each on request.
///
/// ```swift
/// let provider = ItemProvider(object: "Hello World")
/// provider.registerDataRepresentation(for: .html) { Data("<b>Hello World</b>".utf8) }
/// ```
///
/// The source of a drag registers the types, with the most faithful first. The receiver looks at them and loads the one
/// that it wants. No data is produced until then. A provider that arrives in a drop accepts loads only while that drop
/// is being performed.
///
/// A provider may be used from any thread. Load handlers and completion handlers run on background threads, and may
/// block. The completion handlers of one item run one at a time, in the order of the requests. Only that of a cancelled
/// load does not wait for its turn.
public final class ItemProvider: Sendable {
    /// A hint from the source about how a receiver should show the item.
    ///
    /// It may be used from any thread.
    public enum PreferredPresentationStyle: Int, Sendable {
        /// The source has no preference.
        case unspecified
        /// The item should be shown as part of the surrounding content.
        case inline
        /// The item should be shown as an attached file.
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

    /// The greatest number of bytes that ``teamData`` can hold.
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

    /// The name for a file that is made from the item, or nil to let Tote choose one.
    ///
    /// Only the last part of a path counts. The type's extension is added if the name lacks it.
    public var suggestedName: String? {
        get { storage.contents.withLock { $0.suggestedName } }
        set { storage.contents.withLock { $0.suggestedName = newValue } }
    }

    /// The size at which the item is best shown, or zero if that is unknown.
    public var preferredPresentationSize: CGSize {
        get { storage.contents.withLock { $0.size } }
        set { storage.contents.withLock { $0.size = newValue } }
    }

    /// The source's hint about how a receiver should show the item.
    public var preferredPresentationStyle: PreferredPresentationStyle {
        get { storage.contents.withLock { $0.style } }
        set { storage.contents.withLock { $0.style = newValue } }
    }

    /// A few bytes that this process can read before the drop, and that other apps never see.
    ///
    /// Setting more than ``teamDataLimit`` bytes ends the program.
    public var teamData: Data? {
        get { storage.contents.withLock { $0.teamData } }
        set {
            precondition((newValue?.count ?? 0) <= Self.teamDataLimit, "teamData holds at most 8192 bytes")
            storage.contents.withLock { $0.teamData = newValue }
        }
    }

    /// Whether the item comes from a web browser.
    ///
    /// A page's script may have chosen the text of such an item, so don't trust a file path that you find in it.
    public package(set) var isFromWebBrowser: Bool {
        get { storage.contents.withLock { $0.isFromWebBrowser } }
        set { storage.contents.withLock { $0.isFromWebBrowser = newValue } }
    }

    /// The web page that the item was taken from, or only its site. It is nil unless the browser tells.
    public package(set) var referrer: URL? {
        get { storage.contents.withLock { $0.referrer } }
        set { storage.contents.withLock { $0.referrer = newValue } }
    }

    /// Another item that takes this one's place for apps that ask for files, if this one is not a file itself.
    ///
    /// ```swift
    /// let note = ItemProvider(object: "Buy milk")
    /// let file = ItemProvider(object: "Buy milk")
    /// file.suggestedName = "Note"
    /// note.standInFile = file
    /// ```
    ///
    /// A file manager then gets `Note.txt`, and Tote apps get the item itself. The stand-in counts only if it has a
    /// ``fileContentType``.
    ///
    /// Browsers and editors prefer files to text. So a drag of nothing but texts gives its stand-ins only by direct
    /// save, the protocol by which file managers on X11 ask a source to write a file.
    public var standInFile: ItemProvider? {
        get { storage.contents.withLock { $0.standInFile } }
        set { storage.contents.withLock { $0.standInFile = newValue } }
    }

    /// The types on offer, in the order of their registration.
    public var registeredContentTypes: [ContentType] { representations.map(\.type) }

    /// The types on offer for which a receiver can have the source's own file rather than a copy.
    public var registeredContentTypesForOpenInPlace: [ContentType] {
        representations.filter { $0.form == .inPlaceFile }.map(\.type)
    }

    /// Returns the types on offer that conform to a given type, in the order of their registration.
    ///
    /// - Parameter contentType: The type to look for, which may be a general one such as ``ContentType/image``.
    public func registeredContentTypes(conformingTo contentType: ContentType) -> [ContentType] {
        registeredContentTypes.filter { $0.conforms(to: contentType) }
    }

    /// The identifiers of ``registeredContentTypes``.
    public var registeredTypeIdentifiers: [String] { representations.map(\.type.identifier) }

    /// Returns the identifiers of the types that are offered with given options.
    ///
    /// - Parameter fileOptions: With ``ItemProviderFileOptions/openInPlace``, only the types that are offered as the
    ///   source's own file count. With no options, all do.
    public func registeredTypeIdentifiers(fileOptions: ItemProviderFileOptions) -> [String] {
        guard fileOptions.contains(.openInPlace) else { return registeredTypeIdentifiers }
        return registeredContentTypesForOpenInPlace.map(\.identifier)
    }

    /// Returns whether any type on offer conforms to a given type.
    ///
    /// - Parameter type: The type to look for, which may be a general one such as ``ContentType/image``.
    public func hasItem(conformingTo type: ContentType) -> Bool {
        representation(conformingTo: type) != nil
    }

    /// Returns whether any type on offer conforms to the type with a given identifier.
    ///
    /// - Parameter typeIdentifier: The identifier to look for, which may be a general one such as `public.image`.
    public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
        hasItem(conformingTo: ContentType(identifier: typeIdentifier))
    }

    /// Returns whether any type that is offered with given options conforms to the type with a given identifier.
    ///
    /// - Parameters:
    ///   - typeIdentifier: The identifier to look for, which may be a general one such as `public.image`.
    ///   - fileOptions: With ``ItemProviderFileOptions/openInPlace``, only the types that are offered as the source's
    ///     own file count. With no options, all do.
    public func hasRepresentationConforming(
        toTypeIdentifier typeIdentifier: String, fileOptions: ItemProviderFileOptions = []
    ) -> Bool {
        registeredTypeIdentifiers(fileOptions: fileOptions).contains {
            ContentType(identifier: $0).conforms(to: ContentType(identifier: typeIdentifier))
        }
    }

    /// Returns whether the item is offered in a type that a value can be read from.
    ///
    /// Only the types are compared, so the load may still fail.
    ///
    /// - Parameter reader: The type of the value that you want, such as `String.self`.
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
    /// Returns whether two providers stand for the same item.
    ///
    /// The provider that a source made equals the one that a drop in the same process receives for it.
    ///
    /// - Parameters:
    ///   - left: A provider.
    ///   - right: The provider to compare it with.
    public static func == (left: ItemProvider, right: ItemProvider) -> Bool { left.storage === right.storage }

    /// Hashes the item's identity, and not its content.
    ///
    /// - Parameter hasher: The hasher to feed.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(storage)) }
}
