/// A kind of data, named by a uniform type identifier such as `public.png`.
///
/// ```swift
/// ContentType.png.conforms(to: .image)  // true
/// let recipe = ContentType(exportedAs: "com.example.recipe", conformingTo: .json)
/// ```
///
/// Every type of the system's MIME database is known, under Apple's identifier where there is one. Identifiers are
/// compared without regard to case.
public struct ContentType: Hashable, Sendable, CustomStringConvertible {
    /// The identifier, as it was spelled.
    public let identifier: String
    /// The same for all identifiers of one type.
    let key: String

    /// Names a type without declaring it. An undeclared type conforms only to itself.
    public init(identifier: String) {
        self.identifier = identifier
        key = TypeRegistry.key(of: identifier)
    }

    /// Looks up a declared type.
    public init?(_ identifier: String) {
        self.init(identifier: identifier)
        guard declaration != nil else { return nil }
    }

    /// Declares a type that this app owns. With a MIME type, apps that don't use Tote can ask for it too.
    ///
    /// The first declaration of an identifier stands.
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
    public init(importedAs identifier: String, conformingTo parent: ContentType = .data) {
        self.init(declaring: TypeDeclaration(identifier, under: [parent]))
    }

    /// The type for a MIME type. One without a name gets a stable `dyn.` identifier, and conforms to ``data``.
    public init?(mimeType: String) {
        guard let found = TypeRegistry.identifier(forMIMEType: mimeType) else { return nil }
        self.init(identifier: found)
    }

    /// The type for an extension without its dot. One without a name gets a stable `dyn.` identifier.
    public init?(filenameExtension: String) {
        guard let found = TypeRegistry.identifier(forExtension: filenameExtension) else { return nil }
        self.init(identifier: found)
    }

    private init(declaring declaration: TypeDeclaration) {
        TypeRegistry.declare(declaration)
        self.init(identifier: declaration.identifier)
    }

    private var declaration: TypeDeclaration? { TypeRegistry.declaration(of: key) }

    /// The MIME type that other apps know this type by.
    public var preferredMIMEType: String? { declaration?.mimeTypes.first }

    /// The extension for files of this type, without its dot.
    public var preferredFilenameExtension: String? {
        // A stored identifier keeps the extension that it was made from.
        if case .filenameExtension(let own) = DynamicIdentifier(identifier.lowercased()) { return own }
        return declaration?.extensions.first
    }

    /// What the system calls the type, in the user's language: “FLAC audio”. Nil if it does not know the type.
    public var localizedDescription: String? {
        guard let mimeType = preferredMIMEType?.prefix(while: { $0 != ";" }) else { return nil }
        return MIMEDatabase.description(of: mimeType.lowercased())
    }

    /// False for a type that only the system's database knows, or nobody. Apps offer many such beside a text or a
    /// picture, which they stand for no better.
    package var isStandardOrTheApps: Bool { TypeRegistry.isStandardOrTheApps(key) }

    /// Whether the identifier was made up from a MIME type or an extension.
    public var isDynamic: Bool { identifier.lowercased().hasPrefix(DynamicIdentifier.prefix) }

    /// The identifier.
    public var description: String { identifier }

    /// Whether this type is `other` or descends from it.
    public func conforms(to other: ContentType) -> Bool {
        key == other.key || TypeRegistry.lineage(of: key).contains(other.key)
    }

    /// Compares identifiers, ignoring case. One that was made from a tag equals the system's type of that tag.
    public static func == (left: ContentType, right: ContentType) -> Bool {
        left.key == right.key
    }

    /// Hashes what is compared.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(key)
    }
}
