/// A kind of data, named by a uniform type identifier such as `public.png`.
///
/// ```swift
/// ContentType.png.conforms(to: .image)  // true
/// let recipe = ContentType(exportedAs: "com.example.recipe", conformingTo: .json)
/// ```
///
/// Identifiers are compared without regard to case.
public struct ContentType: Hashable, Sendable, CustomStringConvertible {
    /// The identifier, as it was spelled.
    public let identifier: String

    /// Names a type without declaring it. An undeclared type conforms only to itself.
    public init(identifier: String) {
        self.identifier = identifier
    }

    /// Looks up a declared type.
    public init?(_ identifier: String) {
        guard TypeRegistry.declaration(of: identifier) != nil else { return nil }
        self.identifier = identifier
    }

    /// Declares a type that this app owns. With a MIME type, apps that don't use Tote can ask for it too.
    ///
    /// The first declaration of an identifier stands.
    public init(
        exportedAs identifier: String, conformingTo parents: ContentType..., mimeType: String? = nil,
        filenameExtension: String? = nil
    ) {
        let parents = parents.isEmpty ? [.data] : parents
        var declaration = TypeDeclaration(identifier, parents: parents.map(\.identifier))
        if let mimeType { declaration.mimeTypes = [mimeType] }
        if let filenameExtension { declaration.extensions = [filenameExtension] }
        self.init(declaring: declaration)
    }

    /// Declares a type that another app owns.
    public init(importedAs identifier: String, conformingTo parent: ContentType = .data) {
        self.init(declaring: TypeDeclaration(identifier, parents: [parent.identifier]))
    }

    /// The type for a MIME type. An unknown one gets a stable `dyn.` identifier that conforms to ``data``.
    public init?(mimeType: String) {
        guard let found = TypeRegistry.identifier(forMIMEType: mimeType) else { return nil }
        identifier = found
    }

    /// The type for an extension without its dot. An unknown one gets a stable `dyn.` identifier.
    public init?(filenameExtension: String) {
        guard let found = TypeRegistry.identifier(forExtension: filenameExtension) else { return nil }
        identifier = found
    }

    private init(declaring declaration: TypeDeclaration) {
        TypeRegistry.declare(declaration)
        identifier = declaration.identifier
    }

    /// The MIME type that other apps know this type by.
    public var preferredMIMEType: String? { TypeRegistry.declaration(of: identifier)?.mimeTypes.first }

    /// The extension for files of this type, without its dot.
    public var preferredFilenameExtension: String? { TypeRegistry.declaration(of: identifier)?.extensions.first }

    /// Whether the identifier was made up from an unknown MIME type or extension.
    public var isDynamic: Bool { identifier.lowercased().hasPrefix(TypeRegistry.dynamicPrefix) }

    /// The identifier.
    public var description: String { identifier }

    /// Whether this type is `other` or descends from it.
    public func conforms(to other: ContentType) -> Bool {
        identifier == other.identifier || TypeRegistry.lineage(of: identifier).contains(other.identifier.lowercased())
    }

    /// Compares identifiers, ignoring case.
    public static func == (left: ContentType, right: ContentType) -> Bool {
        left.identifier == right.identifier || left.identifier.lowercased() == right.identifier.lowercased()
    }

    /// Hashes the identifier, ignoring case.
    public func hash(into hasher: inout Hasher) {
        hasher.combine(identifier.lowercased())
    }
}
