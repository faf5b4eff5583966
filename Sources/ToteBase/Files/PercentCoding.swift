/// Percent escapes for raw bytes, which Foundation handles only if they are UTF-8.
///
/// It may be used from any thread.
public enum PercentCoding {
    /// What a whole URI may hold besides letters and digits. With the percent sign, nothing is escaped twice.
    package static let uriPunctuation = "%-._~:/?#[]@!$&'()*+,;="
    private static let digits = Array("0123456789ABCDEF".utf8)

    /// Escapes everything but ASCII letters, digits and the characters in `allowed`.
    package static func encode(_ bytes: some Sequence<UInt8>, keeping allowed: String) -> String {
        var encoded: [UInt8] = []
        for byte in bytes {
            if byte.isASCIILetter || byte.isASCIIDigit || allowed.utf8.contains(byte) {
                encoded.append(byte)
            } else {
                encoded += [UInt8(ascii: "%"), digits[Int(byte >> 4)], digits[Int(byte & 15)]]
            }
        }
        return String(decoding: encoded, as: UTF8.self)
    }

    /// Replaces each escape by the byte that it stands for, in one pass.
    ///
    /// - Parameters:
    ///   - bytes: The escaped text. A sign that is not followed by two hexadecimal digits stands for itself.
    ///   - sign: The ASCII character that starts an escape, which is `=` in quoted-printable text.
    public static func decode(_ bytes: ArraySlice<UInt8>, escapedBy sign: Unicode.Scalar = "%") -> [UInt8] {
        var decoded: [UInt8] = []
        var rest = bytes
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: sign), let high = value(rest.first), let low = value(rest.dropFirst().first) {
                decoded.append(high << 4 | low)
                rest = rest.dropFirst(2)
            } else {
                decoded.append(byte)
            }
        }
        return decoded
    }

    private static func value(_ digit: UInt8?) -> UInt8? {
        guard let digit, let value = Character(Unicode.Scalar(digit)).hexDigitValue else { return nil }
        return UInt8(value)
    }
}
