import Foundation

/// Turns other programs' bytes into text. It never fails: what can't be read is replaced.
package enum TextDecoding {
    /// A byte order mark outranks `charset`. With neither, valid UTF-8 is UTF-8 and the rest is Windows-1252.
    package static func decode(_ data: Data, charset: String? = nil) -> String {
        var text = decodeByMark(data) ?? decode(data, declaredAs: charset) ?? guess(data)
        // C programs often send their string's terminator too.
        while text.unicodeScalars.last == "\0" { text.unicodeScalars.removeLast() }
        return text
    }

    package static func utf16LittleEndian(_ text: String) -> Data {
        Data(text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] })
    }

    private static let legacyEncodings: [String: String.Encoding] = [
        "iso88591": .isoLatin1, "latin1": .isoLatin1, "iso88592": .isoLatin2, "latin2": .isoLatin2,
        "windows1250": .windowsCP1250, "windows1251": .windowsCP1251, "windows1252": .windowsCP1252,
        "cp1252": .windowsCP1252, "shiftjis": .shiftJIS, "eucjp": .japaneseEUC,
    ]

    private static func decodeByMark(_ data: Data) -> String? {
        if data.starts(with: ByteOrderMark.utf8) {
            return String(decoding: data.dropFirst(ByteOrderMark.utf8.count), as: UTF8.self)
        }
        // UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
        if ByteOrderMark.saysUTF32(data), let text = Iconv.decode(data, from: "UTF-32") { return text }
        guard ByteOrderMark.saysUTF16(data) else { return nil }
        let isBigEndian = data.starts(with: ByteOrderMark.utf16BigEndian)
        return utf16(data.dropFirst(ByteOrderMark.utf16BigEndian.count), isBigEndian: isBigEndian)
    }

    private static func decode(_ data: Data, declaredAs charset: String?) -> String? {
        guard let charset else { return nil }
        let name = charset.lowercased().filter { $0.isLetter || $0.isNumber }
        if name == "utf8" { return String(decoding: data, as: UTF8.self) }
        let isUTF16 = name.hasPrefix("utf16") || name.hasSuffix("ucs2") || name == "unicode"
        if isUTF16 { return utf16(data, isBigEndian: name.hasSuffix("be")) }
        if let encoding = legacyEncodings[name], let text = String(data: data, encoding: encoding) { return text }
        return Iconv.decode(data, from: charset) ?? Iconv.decode(data, from: name)
    }

    private static func guess(_ data: Data) -> String {
        if let text = String(validating: data, as: UTF8.self) { return text }
        if let text = String(data: data, encoding: .windowsCP1252) { return text }
        // Windows-1252 leaves a few bytes undefined; Latin-1 reads them all.
        return String(String.UnicodeScalarView(data.map(Unicode.Scalar.init)))
    }

    private static func utf16(_ data: Data, isBigEndian: Bool) -> String {
        let units = data.withUnsafeBytes { bytes in
            (0..<bytes.count / 2).map { index in
                let unit = bytes.loadUnaligned(fromByteOffset: index * 2, as: UInt16.self)
                return isBigEndian ? UInt16(bigEndian: unit) : UInt16(littleEndian: unit)
            }
        }
        return String(decoding: units, as: UTF16.self)
    }
}
