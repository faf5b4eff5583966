import Foundation
import Synchronization

struct TypeDeclaration: Sendable {
    let identifier: String
    let parents: [String]
    let mimeTypes: [String]
    let extensions: [String]

    init(_ identifier: String, parents: [String], mimeTypes: [String] = [], extensions: [String] = []) {
        self.identifier = identifier
        self.parents = parents
        self.mimeTypes = mimeTypes
        self.extensions = extensions
    }
}

/// The types this process knows: the standard ones, and those the app declares.
enum TypeRegistry {
    static let dynamicPrefix = "dyn."
    private static let mimePrefix = dynamicPrefix + "m"
    private static let extensionPrefix = dynamicPrefix + "e"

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
            byMIMEType.merge(declaration.mimeTypes.map { ($0.lowercased(), declaration.identifier) }) { old, _ in old }
            byExtension.merge(declaration.extensions.map { ($0.lowercased(), declaration.identifier) }) { old, _ in old
            }
            lineages = [:]
        }

        mutating func lineage(of key: String) -> Set<String> {
            if let known = lineages[key] { return known }
            var found: Set<String> = []
            var pending = [key]
            while let next = pending.popLast() {
                guard found.insert(next).inserted else { continue }
                pending += (declarations[next] ?? dynamicDeclaration(next))?.parents.map { $0.lowercased() } ?? []
            }
            // Other apps can name any number of types, so only declared ones are remembered.
            if declarations[key] != nil { lineages[key] = found }
            return found
        }
    }

    private static let tables = Mutex(Tables(TypeDeclaration.standard))

    static func declare(_ declaration: TypeDeclaration) {
        tables.withLock { $0.add(declaration) }
    }

    static func declaration(of identifier: String) -> TypeDeclaration? {
        let key = identifier.lowercased()
        return tables.withLock { $0.declarations[key] } ?? dynamicDeclaration(key)
    }

    /// The type and all its ancestors, in lower case.
    static func lineage(of identifier: String) -> Set<String> {
        tables.withLock { $0.lineage(of: identifier.lowercased()) }
    }

    static func identifier(forMIMEType mimeType: String) -> String? {
        let whole = mimeType.lowercased().filter { $0 != " " && $0 != "\"" }
        let essence = String(whole.prefix { $0 != ";" })
        guard essence.split(separator: "/").count == 2 else { return nil }
        return tables.withLock { $0.byMIMEType[whole] ?? $0.byMIMEType[essence] } ?? mimePrefix + hex(essence)
    }

    static func identifier(forExtension filenameExtension: String) -> String? {
        let key = filenameExtension.lowercased()
        guard isUsableExtension(key) else { return nil }
        return tables.withLock { $0.byExtension[key] } ?? extensionPrefix + hex(key)
    }

    private static func isUsableExtension(_ text: String) -> Bool {
        (1...32).contains(text.utf8.count) && !text.utf8.contains { $0 <= 0x20 || $0 == 0x2F || $0 == 0x2E }
    }

    /// A dynamic identifier spells out its tag, so every process can read it back.
    private static func dynamicDeclaration(_ key: String) -> TypeDeclaration? {
        guard key.hasPrefix(dynamicPrefix), let tag = unhex(key.utf8.dropFirst(mimePrefix.count)) else { return nil }
        if key.hasPrefix(mimePrefix) { return TypeDeclaration(key, parents: ["public.data"], mimeTypes: [tag]) }
        guard key.hasPrefix(extensionPrefix), isUsableExtension(tag) else { return nil }
        return TypeDeclaration(key, parents: ["public.data"], extensions: [tag])
    }

    private static func hex(_ text: String) -> String {
        text.utf8.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
    }

    private static func unhex(_ digits: some Collection<UInt8>) -> String? {
        let digits = Array(digits)
        guard !digits.isEmpty, digits.count.isMultiple(of: 2) else { return nil }
        let bytes = stride(from: 0, to: digits.count, by: 2).compactMap {
            UInt8(String(decoding: digits[$0..<$0 + 2], as: UTF8.self), radix: 16)
        }
        return bytes.count * 2 == digits.count ? String(validating: bytes, as: UTF8.self) : nil
    }
}
