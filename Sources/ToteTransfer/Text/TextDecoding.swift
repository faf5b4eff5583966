import Foundation

/// Turns other programs' bytes into text. It never fails: what can't be read is replaced.
package enum TextDecoding {
    /// A byte order mark outranks `charset`. With neither, valid UTF-8 is UTF-8 and the rest is Windows-1252.
    package static func decode(_ data: Data, charset: String? = nil) -> String {
        let name = charset?.lowercased().filter { $0.isLetter || $0.isNumber } ?? ""
        var text: String
        if data.starts(with: [0xEF, 0xBB, 0xBF]) {
            text = String(decoding: data.dropFirst(3), as: UTF8.self)
        } else if data.count > 4, data.starts(with: [0xFF, 0xFE, 0, 0]) || data.starts(with: [0, 0, 0xFE, 0xFF]),
            let decoded = Iconv.decode(data, from: "UTF-32")
        {
            text = decoded
        } else if data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) {
            text = utf16(data.dropFirst(2), isBigEndian: data.first == 0xFE)
        } else if name.hasPrefix("utf16") || name.hasSuffix("ucs2") || name == "unicode" {
            text = utf16(data, isBigEndian: name.hasSuffix("be"))
        } else if let encoding = legacyEncodings[name], let decoded = String(data: data, encoding: encoding) {
            text = decoded
        } else if name == "utf8" {
            text = String(decoding: data, as: UTF8.self)
        } else if let charset, let decoded = Iconv.decode(data, from: charset) ?? Iconv.decode(data, from: name) {
            text = decoded
        } else {
            text =
                String(validating: data, as: UTF8.self) ?? String(data: data, encoding: .windowsCP1252)
                ?? String(String.UnicodeScalarView(data.map(Unicode.Scalar.init)))
        }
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
