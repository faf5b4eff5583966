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

    private static let space = " \t\r\n"
    private static let nameEnds = space + "/>"
    private static let keyEnds = space + "/>="
    private static let bareValueEnds = space + ">"
    private static let betweenAttributes = space + "/="
    private static let beforeValue = space + "="
    /// Their content is neither markup nor text to show.
    private static let hiddenElements = ["script", "style", "title"]

    private var rest: ArraySlice<UInt8>

    package init(_ html: String) { rest = Array(html.utf8)[...] }

    package mutating func next() -> Token? {
        skipCommentsAndDeclarations()
        if rest.isEmpty { return nil }
        if rest.starts(with: "</".utf8) { return closingTag() }
        if isAtOpeningTag { return openingTag() }
        return text()
    }

    private var isAtOpeningTag: Bool {
        guard rest.first == UInt8(ascii: "<"), let second = rest.dropFirst().first else { return false }
        return second.isASCIILetter
    }

    private mutating func skipCommentsAndDeclarations() {
        while rest.starts(with: "<!".utf8) || rest.starts(with: "<?".utf8) {
            let isComment = rest.starts(with: "<!--".utf8)
            skip(past: isComment ? "-->" : ">")
        }
    }

    private mutating func text() -> Token {
        // A bracket that starts no tag is text.
        var stray = ""
        if rest.first == UInt8(ascii: "<") {
            stray = "<"
            rest.removeFirst()
        }
        let raw = take(until: "<")
        return .text(stray + HTMLEntities.decode(raw))
    }

    private mutating func closingTag() -> Token {
        rest.removeFirst("</".utf8.count)
        let name = take(until: Self.nameEnds).lowercased()
        skip(past: ">")
        return .close(name)
    }

    private mutating func openingTag() -> Token {
        rest.removeFirst()
        let name = take(until: Self.nameEnds).lowercased()
        let attributes = takeAttributes()
        rest = rest.dropFirst()
        if Self.hiddenElements.contains(name) {
            skip(past: "</" + name)
            skip(past: ">")
        }
        return .open(name, attributes: attributes)
    }

    /// Stops at the tag's closing bracket. Of two attributes with one name the first counts, as in browsers.
    private mutating func takeAttributes() -> [String: String] {
        var attributes: [String: String] = [:]
        while true {
            skip(anyOf: Self.betweenAttributes)
            guard let next = rest.first, next != UInt8(ascii: ">") else { return attributes }
            let key = take(until: Self.keyEnds).lowercased()
            let value = takeAttributeValue()
            if attributes[key] == nil { attributes[key] = HTMLEntities.decode(value) }
        }
    }

    private mutating func takeAttributeValue() -> String {
        skip(anyOf: Self.space)
        guard rest.first == UInt8(ascii: "=") else { return "" }
        skip(anyOf: Self.beforeValue)
        guard let quote = rest.first, "\"'".utf8.contains(quote) else { return take(until: Self.bareValueEnds) }
        rest.removeFirst()
        let value = take(until: String(Unicode.Scalar(quote)))
        rest = rest.dropFirst()
        return value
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
        while !rest.isEmpty, !rest.starts(with: marker, by: { $0.asciiLowercased == $1 }) {
            rest.removeFirst()
        }
        rest = rest.dropFirst(marker.count)
    }
}
