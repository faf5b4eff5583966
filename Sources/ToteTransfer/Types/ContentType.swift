/// A kind of data, named by an identifier such as `public.png`.
///
/// ```swift
/// print(ContentType.png.conforms(to: .image))  // true
/// let recipe = ContentType(exportedAs: "com.example.recipe", conformingTo: .json)
/// ```
///
/// Types form a hierarchy. A type conforms to itself and to the more general types above it, so a receiver that asks
/// for ``image`` accepts a PNG picture.
///
/// Every type in the system's MIME database is known, under Apple's uniform type identifier where there is one.
/// Identifiers are compared without regard to case. Types may be declared and used from any thread.
public struct ContentType: Hashable, Sendable, CustomStringConvertible {
    /// The identifier, as it was spelled when the value was made.
    public let identifier: String
    /// The same for all identifiers of one type.
    let key: String

    /// Makes the type with a given identifier, whether or not that has been declared.
    ///
    /// - Parameter identifier: An identifier such as `public.png`. A type that nobody has declared conforms only to
    ///   itself.
    public init(identifier: String) {
        self.identifier = identifier
        key = TypeRegistry.key(of: identifier)
    }

    /// Looks up a declared type, and returns nil if there is none.
    ///
    /// - Parameter identifier: The identifier of a standard type, of one that the system knows, or of one that your app
    ///   has declared.
    public init?(_ identifier: String) {
        self.init(identifier: identifier)
        guard declaration != nil else { return nil }
    }

    /// Declares a type that your app owns.
    ///
    /// Only the first declaration of an identifier counts.
    ///
    /// - Parameters:
    ///   - identifier: A name of your own in reverse-DNS form, such as `com.example.recipe`.
    ///   - parents: The more general types that this one conforms to. With none, it conforms to ``data``.
    ///   - mimeType: The MIME type by which apps that don't use Tote can ask for the data, or nil for none.
    ///   - filenameExtension: The extension for files of this type, without its dot, or nil for none.
    public init(
        exportedAs identifier: String, conformingTo parents: ContentType..., mimeType: String? = nil,
        filenameExtension: String? = nil
    ) {
        let parents = parents.isEmpty ? [.data] : parents
        var declaration = TypeDeclaration(identifier, under: parents)
        if let mimeType { declaration.mimeTypes = [mimeType] }
        if let filenameExtension { declaration.extensions = [filenameExtension] }
        self.init(declaring: declaration)
    }

    /// Declares a type that another app owns.
    ///
    /// Only the first declaration of an identifier counts.
    ///
    /// - Parameters:
    ///   - identifier: The identifier that the other app has given to the type.
    ///   - parent: The more general type that this one conforms to.
    public init(importedAs identifier: String, conformingTo parent: ContentType = .data) {
        self.init(declaring: TypeDeclaration(identifier, under: [parent]))
    }

    /// Finds the type for a MIME type.
    ///
    /// A MIME type that has no identifier of its own gets a stable one that starts with `dyn.`, and conforms to
    /// ``data``.
    ///
    /// - Parameter mimeType: A MIME type such as `image/png`, in any case and with or without parameters. If it does
    ///   not have the form `type/subtype`, the initializer returns nil.
    public init?(mimeType: String) {
        guard let found = TypeRegistry.identifier(forMIMEType: mimeType) else { return nil }
        self.init(identifier: found)
    }

    /// Finds the type for the extension of a file's name.
    ///
    /// A type that has no identifier of its own gets a stable one that starts with `dyn.`.
    ///
    /// - Parameter filenameExtension: The extension without its dot, in any case. The initializer returns nil if it is
    ///   empty, is longer than 32 bytes, or holds a dot, a slash or white space.
    public init?(filenameExtension: String) {
        guard let found = TypeRegistry.identifier(forExtension: filenameExtension) else { return nil }
        self.init(identifier: found)
    }

    private init(declaring declaration: TypeDeclaration) {
        TypeRegistry.declare(declaration)
        self.init(identifier: declaration.identifier)
    }

    private var declaration: TypeDeclaration? { TypeRegistry.declaration(of: key) }

    /// The MIME type that other apps know this type by, or nil if it has none.
    public var preferredMIMEType: String? { declaration?.mimeTypes.first }

    /// The extension for files of this type, without its dot, or nil if it has none.
    public var preferredFilenameExtension: String? {
        // A stored identifier keeps the extension that it was made from.
        if case .filenameExtension(let own) = DynamicIdentifier(identifier.lowercased()) { return own }
        return declaration?.extensions.first
    }

    /// What the system calls the type in the user's language, such as “FLAC audio”. It is nil if the system does not
    /// know the type.
    public var localizedDescription: String? {
        guard let mimeType = preferredMIMEType?.prefix(while: { $0 != ";" }) else { return nil }
        return MIMEDatabase.description(of: mimeType.lowercased())
    }

    /// False for a type that only the system's database knows, or nobody. Apps offer many such beside a text or a
    /// picture, which they stand for no better.
    package var isStandardOrTheApps: Bool { TypeRegistry.isStandardOrTheApps(key) }

    /// Whether Tote has made up the identifier from a MIME type or an extension, so that it starts with `dyn.`.
    public var isDynamic: Bool { identifier.lowercased().hasPrefix(DynamicIdentifier.prefix) }

    /// The same text as ``identifier``.
    public var description: String { identifier }

    /// Returns whether this type is a given type or a more specific kind of it.
    ///
    /// - Parameter other: The type to compare with, which is usually the more general one.
    public func conforms(to other: ContentType) -> Bool {
        key == other.key || TypeRegistry.lineage(of: key).contains(other.key)
    }

    /// Returns whether two values name the same type.
    ///
    /// Case is ignored. A `dyn.` identifier equals the system's type for the MIME type or extension that it was made
    /// from.
    ///
    /// - Parameters:
    ///   - left: A type.
    ///   - right: The type to compare it with.
    public static func == (left: ContentType, right: ContentType) -> Bool {
        left.key == right.key
    }

    /// Hashes the type, so that equal types have equal hashes however they are spelled.
    ///
    /// - Parameter hasher: The hasher to feed.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(key)
    }
}
