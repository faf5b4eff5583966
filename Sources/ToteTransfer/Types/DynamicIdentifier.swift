/// The identifier of a type that has none of its own. It spells out a tag, so every process can read it back.
enum DynamicIdentifier {
    case mimeType(String)
    case filenameExtension(String)

    static let prefix = "dyn."
    private static let mimePrefix = prefix + "m"
    private static let extensionPrefix = prefix + "e"
    private static let extensionLengths = 1...32

    /// `identifier` is in lower case.
    init?(_ identifier: String) {
        guard identifier.hasPrefix(Self.prefix) else { return nil }
        guard let tag = Self.unhex(identifier.utf8.dropFirst(Self.mimePrefix.count)) else { return nil }
        if identifier.hasPrefix(Self.mimePrefix) {
            self = .mimeType(tag)
        } else if identifier.hasPrefix(Self.extensionPrefix), Self.isUsableExtension(tag) {
            self = .filenameExtension(tag)
        } else {
            return nil
        }
    }

    var identifier: String {
        switch self {
        case .mimeType(let tag): Self.mimePrefix + Self.hex(tag)
        case .filenameExtension(let tag): Self.extensionPrefix + Self.hex(tag)
        }
    }

    /// All that the tag itself tells of the type.
    var declaration: TypeDeclaration {
        switch self {
        case .mimeType(let tag): TypeDeclaration(identifier, under: [.data], mimeTypes: [tag])
        case .filenameExtension(let tag): TypeDeclaration(identifier, under: [.data], extensions: [tag])
        }
    }

    static func isUsableExtension(_ text: String) -> Bool {
        guard extensionLengths.contains(text.utf8.count) else { return false }
        return text.utf8.allSatisfy { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: ".") }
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
