import Foundation

/// Character references such as `&amp;` and `&#x41;`.
package enum HTMLEntities {
    /// Searching no further for the semicolon keeps decoding linear.
    private static let longestReference = 12

    private static let named: [Substring: Unicode.Scalar] = {
        var table: [Substring: Unicode.Scalar] = [
            "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "ndash": "–", "mdash": "—", "hellip": "…",
            "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "bdquo": "„", "euro": "€", "trade": "™",
            "bull": "•",
        ]
        // The upper part of Latin-1, in order.
        let latin1 = """
            nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 \
            acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml \
            Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde \
            Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig \
            ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide \
            oslash ugrave uacute ucirc uuml yacute thorn yuml
            """
        for (name, code) in zip(latin1.split(separator: " "), UInt8(160)...255) { table[name] = Unicode.Scalar(code) }
        return table
    }()

    package static func escape(_ text: String) -> String {
        let escapes: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
    }

    static func decode(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "&")) else { return text }
        let pieces = text.unicodeScalars.split(separator: "&", omittingEmptySubsequences: false)
        var decoded = String.UnicodeScalarView(pieces[0])
        for piece in pieces.dropFirst() {
            if let end = piece.prefix(longestReference).firstIndex(of: ";"),
                let scalar = scalar(for: Substring(piece[..<end]))
            {
                decoded.append(scalar)
                decoded.append(contentsOf: piece[end...].dropFirst())
            } else {
                decoded.append("&")
                decoded.append(contentsOf: piece)
            }
        }
        return String(decoded)
    }

    private static func scalar(for name: Substring) -> Unicode.Scalar? {
        guard name.first == "#" else { return named[name] }
        let number = name.dropFirst()
        let isHex = number.first == "x" || number.first == "X"
        let code = isHex ? UInt32(number.dropFirst(), radix: 16) : UInt32(number)
        guard let code, code != 0 else { return nil }
        return Unicode.Scalar(code)
    }
}
