import Foundation
import Synchronization

struct TypeDeclaration: Sendable {
    let identifier: String
    var parents: [ContentType]
    /// The preferred one is first, as in `extensions`.
    var mimeTypes: [String]
    var extensions: [String]

    init(_ identifier: String, under parents: [ContentType], mimeTypes: [String] = [], extensions: [String] = []) {
        self.identifier = identifier
        self.parents = parents
        self.mimeTypes = mimeTypes
        self.extensions = extensions
    }

    /// The same, followed by what another source says of the type.
    func adding(_ other: TypeDeclaration) -> TypeDeclaration {
        TypeDeclaration(
            identifier, under: parents + other.parents, mimeTypes: mimeTypes + other.mimeTypes,
            extensions: extensions + other.extensions)
    }
}

/// The types this process knows: the standard ones, those that the app declares, and behind both the system's.
enum TypeRegistry {
    private struct Tables {
        var declarations: [String: TypeDeclaration] = [:]
        var byMIMEType: [String: String] = [:]
        var byExtension: [String: String] = [:]
        var lineages: [String: Set<String>] = [:]

        init(_ standard: [TypeDeclaration]) {
            for declaration in standard { add(declaration) }
        }

        mutating func add(_ declaration: TypeDeclaration) {
            let key = declaration.identifier.lowercased()
            guard declarations[key] == nil else { return }
            declarations[key] = declaration
            // The first type to claim a MIME type or an extension keeps it.
            for mimeType in declaration.mimeTypes.map({ $0.lowercased() }) where byMIMEType[mimeType] == nil {
                byMIMEType[mimeType] = declaration.identifier
            }
            for ending in declaration.extensions.map({ $0.lowercased() }) where byExtension[ending] == nil {
                byExtension[ending] = declaration.identifier
            }
            lineages = [:]
        }

        func declaration(of key: String) -> TypeDeclaration? {
            let system = SystemTypes.declaration(of: key)
            guard let own = declarations[key] else { return system ?? DynamicIdentifier(key)?.declaration }
            return system.map(own.adding) ?? own
        }

        mutating func lineage(of key: String) -> Set<String> {
            if let known = lineages[key] { return known }
            var found: Set<String> = []
            var pending = [key]
            while let next = pending.popLast() {
                let isNew = found.insert(next).inserted
                guard isNew, let declaration = declaration(of: next) else { continue }
                pending += declaration.parents.map(\.key)
            }
            // Other apps can name any number of types.
            if lineages.count < rememberedLineages { lineages[key] = found }
            return found
        }
    }

    private static let rememberedLineages = 2000
    private static let tables = Mutex(Tables(TypeDeclaration.standard))

    static func declare(_ declaration: TypeDeclaration) {
        tables.withLock { $0.add(declaration) }
    }

    /// What a type is compared by. An identifier that was made from a tag stands for the system's type of that tag.
    static func key(of identifier: String) -> String {
        // Nearly all identifiers are in lower case already, and making a new string is slow.
        let isPlain = identifier.utf8.allSatisfy { Unicode.ASCII.isASCII($0) && isupper(Int32($0)) == 0 }
        let key = isPlain ? identifier : identifier.lowercased()
        return DynamicIdentifier(key).flatMap(SystemTypes.identifier(for:)) ?? key
    }

    static func declaration(of key: String) -> TypeDeclaration? {
        tables.withLock { $0.declaration(of: key) }
    }

    static func isStandardOrTheApps(_ key: String) -> Bool {
        tables.withLock { $0.declarations[key] != nil }
    }

    /// The keys of the type and all its ancestors.
    static func lineage(of key: String) -> Set<String> {
        tables.withLock { $0.lineage(of: key) }
    }

    static func identifier(forMIMEType mimeType: String) -> String? {
        let whole = mimeType.lowercased().filter { $0 != " " && $0 != "\"" }
        let essence = String(whole.prefix { $0 != ";" })
        guard essence.split(separator: "/").count == 2 else { return nil }
        let declared = tables.withLock { $0.byMIMEType[whole] ?? $0.byMIMEType[essence] }
        return declared ?? identifier(for: .mimeType(essence))
    }

    static func identifier(forExtension filenameExtension: String) -> String? {
        let key = filenameExtension.lowercased()
        guard DynamicIdentifier.isUsableExtension(key) else { return nil }
        let declared = tables.withLock { $0.byExtension[key] }
        return declared ?? identifier(for: .filenameExtension(key))
    }

    private static func identifier(for tag: DynamicIdentifier) -> String {
        SystemTypes.identifier(for: tag) ?? tag.identifier
    }
}
