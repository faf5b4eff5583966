import Foundation
import Synchronization

struct TypeDeclaration: Sendable {
    let identifier: String
    let parents: [String]
    /// The preferred one is first, as in `extensions`.
    var mimeTypes: [String]
    var extensions: [String]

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
    private static let extensionLengths = 1...32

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

        mutating func lineage(of key: String) -> Set<String> {
            if let known = lineages[key] { return known }
            var found: Set<String> = []
            var pending = [key]
            while let next = pending.popLast() {
                let isNew = found.insert(next).inserted
                guard isNew, let declaration = declarations[next] ?? dynamicDeclaration(next) else { continue }
                pending += declaration.parents.map { $0.lowercased() }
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
        let declared = tables.withLock { $0.byMIMEType[whole] ?? $0.byMIMEType[essence] }
        return declared ?? mimePrefix + hex(essence)
    }

    static func identifier(forExtension filenameExtension: String) -> String? {
        let key = filenameExtension.lowercased()
        guard isUsableExtension(key) else { return nil }
        let declared = tables.withLock { $0.byExtension[key] }
        return declared ?? extensionPrefix + hex(key)
    }

    private static func isUsableExtension(_ text: String) -> Bool {
        guard extensionLengths.contains(text.utf8.count) else { return false }
        return text.utf8.allSatisfy { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: ".") }
    }

    /// A dynamic identifier spells out its tag, so every process can read it back.
    private static func dynamicDeclaration(_ key: String) -> TypeDeclaration? {
        guard key.hasPrefix(dynamicPrefix), let tag = unhex(key.utf8.dropFirst(mimePrefix.count)) else { return nil }
        if key.hasPrefix(mimePrefix) { return TypeDeclaration(key, parents: ["public.data"], mimeTypes: [tag]) }
        guard key.hasPrefix(extensionPrefix), isUsableExtension(tag) else { return nil }
        return TypeDeclaration(key, parents: ["public.data"], extensions: [tag])
    }

    private static func hex(_ text: String) -> String {
        text.utf8.map { String($0 >> 4, radix: 16) + String($0 & 0xF, radix: 16) }.joined()
    }

    private static func unhex(_ digits: some Collection<UInt8>) -> String? {
        let digits = Array(digits)
        guard !digits.isEmpty, digits.count.isMultiple(of: 2) else { return nil }
        var bytes: [UInt8] = []
        for start in stride(from: 0, to: digits.count, by: 2) {
            let pair = String(decoding: digits[start..<start + 2], as: UTF8.self)
            guard let byte = UInt8(pair, radix: 16) else { return nil }
            bytes.append(byte)
        }
        return String(validating: bytes, as: UTF8.self)
    }
}
