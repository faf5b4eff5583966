import Foundation

/// Splits an HTML fragment into tags and text, in one pass, whatever is wrong with it.
///
/// Foundation's and GLib's parsers want well-formed XML, which no browser writes.
package struct HTMLScanner: Sequence, IteratorProtocol {
    package enum Token: Equatable {
        case open(String, attributes: [String: String])
        case close(String)
        case text(String)
    }

    private var rest: ArraySlice<UInt8>

    package init(_ html: String) { rest = Array(html.utf8)[...] }

    package mutating func next() -> Token? {
        while !rest.isEmpty {
            if rest.starts(with: "<!--".utf8) {
                skip(past: "-->")
            } else if rest.starts(with: "<!".utf8) || rest.starts(with: "<?".utf8) {
                skip(past: ">")
            } else if rest.starts(with: "</".utf8) {
                rest = rest.dropFirst(2)
                let name = take(until: " \t\r\n/>").lowercased()
                skip(past: ">")
                return .close(name)
            } else if rest.first == UInt8(ascii: "<"), (0x61...0x7A).contains((rest.dropFirst().first ?? 0) | 0x20) {
                return openingTag()
            } else {
                let stray = rest.first == UInt8(ascii: "<") ? String(Unicode.Scalar(rest.removeFirst())) : ""
                return .text(stray + HTMLEntities.decode(take(until: "<")))
            }
        }
        return nil
    }

    private mutating func openingTag() -> Token {
        rest.removeFirst()
        let name = take(until: " \t\r\n/>").lowercased()
        var attributes: [String: String] = [:]
        while true {
            skip(anyOf: " \t\r\n/=")
            guard let next = rest.first, next != UInt8(ascii: ">") else { break }
            let key = take(until: " \t\r\n/>=").lowercased()
            let value = attributeValue()
            if attributes[key] == nil { attributes[key] = HTMLEntities.decode(value) }
        }
        rest = rest.dropFirst()
        if ["script", "style", "title"].contains(name) {
            skip(past: "</" + name)
            skip(past: ">")
        }
        return .open(name, attributes: attributes)
    }

    private mutating func attributeValue() -> String {
        skip(anyOf: " \t\r\n")
        guard rest.first == UInt8(ascii: "=") else { return "" }
        skip(anyOf: "= \t\r\n")
        guard let quote = rest.first, "\"'".utf8.contains(quote) else { return take(until: " \t\r\n>") }
        rest.removeFirst()
        defer { rest = rest.dropFirst() }
        return take(until: String(Unicode.Scalar(quote)))
    }

    private mutating func take(until stops: String) -> String {
        let stops = Array(stops.utf8)
        let taken = rest.prefix { !stops.contains($0) }
        rest = rest.dropFirst(taken.count)
        return String(decoding: taken, as: UTF8.self)
    }

    private mutating func skip(anyOf bytes: String) {
        rest = rest.drop { bytes.utf8.contains($0) }
    }

    /// `marker` is in lower case, and matches either case.
    private mutating func skip(past marker: String) {
        let marker = Array(marker.utf8)
        while !rest.isEmpty, !rest.starts(with: marker, by: { $0 == $1 || ($1 >= 0x61 && $0 | 0x20 == $1) }) {
            rest.removeFirst()
        }
        rest = rest.dropFirst(marker.count)
    }
}

package enum HTMLEntities {
    private static let named: [Substring: Unicode.Scalar] = {
        var table: [Substring: Unicode.Scalar] = [
            "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "ndash": "–", "mdash": "—", "hellip": "…",
            "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "bdquo": "„", "euro": "€", "trade": "™",
            "bull": "•",
        ]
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
            if let end = piece.prefix(12).firstIndex(of: ";"), let scalar = scalar(for: Substring(piece[..<end])) {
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
        let isHex = name.dropFirst().first?.lowercased() == "x"
        return UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10).flatMap {
            $0 == 0 ? nil : Unicode.Scalar($0)
        }
    }
}
