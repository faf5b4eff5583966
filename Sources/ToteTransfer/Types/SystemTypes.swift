import Synchronization

/// The types of the system's MIME database, as declarations under Apple's identifiers where those exist.
enum SystemTypes {
    /// What a type is, by the icon that the database gives it, unless its MIME type says so.
    private static let familiesByIcon: [String: ContentType] = [
        "package-x-generic": .archive, "audio-x-generic": .audio, "video-x-generic": .video, "font-x-generic": .font,
        "text-x-script": .sourceCode, "x-office-document": .compositeContent, "x-office-spreadsheet": .spreadsheet,
        "x-office-presentation": .presentation,
    ]
    private static let familiesByMedia: [Substring: ContentType] = [
        "image": .image, "audio": .audio, "video": .video, "font": .font, "text": .text,
    ]
    /// Languages that the database does not tell from other text, by what follows the slash and any `x-`.
    private static let languages = Set(
        """
        adasrc cmake cobol crystal csharp dart dsrc elixir erlang fortran go groovy haskell kotlin lua matlab meson \
        ocaml pascal qml rust scala scheme sql tcl vala verilog vhdl
        """.split(separator: " "))
    private static let textFamilies: [ContentType] = [.text, .sourceCode]

    /// Both tables are by canonical MIME type.
    private static let standard = byCanonicalName(
        TypeDeclaration.standard.flatMap { type in type.mimeTypes.map { ($0, type) } })
    private static let apple = byCanonicalName(AppleType.all.map { ($0.mimeType, $0) })
    private static let declarations = Mutex<[String: TypeDeclaration]>([:])

    /// Nil if the system does not know the tag.
    static func identifier(for tag: DynamicIdentifier) -> String? {
        canonicalMIMEType(for: tag).map(identifier(forCanonical:))
    }

    static func identifier(forFileNamed name: String) -> String? {
        MIMEDatabase.mimeType(ofFileNamed: name).map(identifier(forCanonical:))
    }

    /// `key` is an identifier in lower case: Apple's or a dynamic one.
    static func declaration(of key: String) -> TypeDeclaration? {
        if let named = AppleType.byIdentifier[key] {
            let asOnIOS = TypeDeclaration(key, under: [named.family, .data], extensions: named.extensions)
            let known = MIMEDatabase.canonical(named.mimeType).flatMap(declaration(ofCanonical:))
            return asOnIOS.adding(known ?? TypeDeclaration(key, under: [], mimeTypes: [named.mimeType]))
        }
        return DynamicIdentifier(key).flatMap(canonicalMIMEType).flatMap(declaration(ofCanonical:))
    }

    private static func canonicalMIMEType(for tag: DynamicIdentifier) -> String? {
        switch tag {
        case .mimeType(let mimeType): MIMEDatabase.canonical(mimeType)
        case .filenameExtension(let ending):
            AppleType.mimeTypesByExtension[ending] ?? MIMEDatabase.mimeType(ofFileNamed: "file." + ending)
        }
    }

    private static func identifier(forCanonical mimeType: String) -> String {
        let named = standard[mimeType]?.identifier ?? apple[mimeType]?.identifier
        return named ?? DynamicIdentifier.mimeType(mimeType).identifier
    }

    private static func declaration(ofCanonical mimeType: String) -> TypeDeclaration? {
        if let known = standard[mimeType] ?? declarations.withLock({ $0[mimeType] }) { return known }
        guard let entry = MIMEDatabase.entry(for: mimeType) else { return nil }
        let identifier = identifier(forCanonical: mimeType)
        let parents = parents(of: entry)
        let made = TypeDeclaration(
            identifier, under: parents, mimeTypes: [entry.mimeType], extensions: entry.extensions)
        declarations.withLock { $0[mimeType] = made }
        return made
    }

    /// The database also lists the container that a format is stored in. But a spreadsheet is no archive for being
    /// zipped, nor is a song a film for being Ogg.
    private static func parents(of entry: MIMEDatabase.Entry) -> [ContentType] {
        let listed = entry.parents.compactMap(MIMEDatabase.canonical)
        guard let family = family(of: entry) else { return types(for: listed) + [.data] }
        if textFamilies.contains(family) {
            // The database leaves it unsaid that text is plain text.
            return listed.isEmpty ? [family, .plainText] : [family] + types(for: listed)
        }
        let related = listed.filter { MIMEDatabase.entry(for: $0).flatMap(Self.family) == family }
        return [family, .data] + types(for: related)
    }

    private static func family(of entry: MIMEDatabase.Entry) -> ContentType? {
        let media = entry.mimeType.prefix { $0 != "/" }
        let subtype = entry.mimeType.dropFirst(media.count + 1)
        if languages.contains(subtype.trimmingPrefix("x-")) { return .sourceCode }
        return familiesByMedia[media] ?? familiesByIcon[entry.genericIcon]
    }

    private static func types(for mimeTypes: [String]) -> [ContentType] {
        mimeTypes.map { ContentType(identifier: identifier(forCanonical: $0)) }
    }

    /// Releases of the database disagree on which of a type's names is the alias.
    private static func byCanonicalName<Value>(_ pairs: [(mimeType: String, value: Value)]) -> [String: Value] {
        let canonical = pairs.map { (MIMEDatabase.canonical($0.mimeType) ?? $0.mimeType, $0.value) }
        return Dictionary(canonical) { first, _ in first }
    }
}
