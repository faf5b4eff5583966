internal import CToteHTML
import Foundation

/// Reads an HTML fragment with libxml2, whatever is wrong with it.
package final class HTMLParser {
    package enum Event: Equatable {
        case open(String, attributes: [String: String])
        /// Every element gets one, whether or not it was written.
        case close(String)
        case text(String)
    }

    /// The parser's cost for a tag grows with the depth, so it stops at this one. Browsers nest 512 deep at most.
    package static let depthLimit = 2048

    private let handle: (Event) -> Void
    private var depth = 0
    /// The parser hands over a text in pieces, which may end inside a character reference.
    private var pendingText: [UInt8] = []

    private init(handle: @escaping (Event) -> Void) { self.handle = handle }

    /// Returns false if it had to stop at ``depthLimit``.
    @discardableResult package static func read(_ html: String, handle: (Event) -> Void) -> Bool {
        withoutActuallyEscaping(handle) { HTMLParser(handle: $0).parse(html) }
    }

    private func parse(_ html: String) -> Bool {
        let callbacks = ToteHTMLCallbacks(
            reader: Unmanaged.passUnretained(self).toOpaque(),
            open: { HTMLParser.behind($0).open(String(cString: $1!), attributes: $2) },
            close: { HTMLParser.behind($0).close(String(cString: $1!)) },
            text: { HTMLParser.behind($0).pendingText += UnsafeBufferPointer(start: $1, count: Int($2)) })
        tote_html_parse(Self.prepared(html), callbacks)
        flushText()
        return depth <= Self.depthLimit
    }

    /// References are left to ``HTMLReferences``. Without the body, text at the start would get a paragraph.
    private static func prepared(_ html: String) -> String {
        var bytes = Array("<body>".utf8)
        for byte in html.utf8 where byte != 0 {
            bytes.append(byte)
            if byte == UInt8(ascii: "&") { bytes += "amp;".utf8 }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func behind(_ reader: UnsafeMutableRawPointer!) -> HTMLParser {
        Unmanaged<HTMLParser>.fromOpaque(reader).takeUnretainedValue()
    }

    /// Returns whether to go on.
    private func open(_ name: String, attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>?) -> Bool {
        depth += 1
        guard depth <= Self.depthLimit else { return false }
        var values: [String: String] = [:]
        var cursor = attributes
        while let pair = cursor, let key = pair[0] {
            let written = pair[1].map { String(cString: $0) } ?? ""
            values[String(cString: key)] = HTMLReferences.decode(written)
            cursor = pair + 2
        }
        flushText()
        handle(.open(name, attributes: values))
        return true
    }

    private func close(_ name: String) {
        guard depth <= Self.depthLimit else { return }
        depth -= 1
        flushText()
        handle(.close(name))
    }

    private func flushText() {
        guard !pendingText.isEmpty else { return }
        handle(.text(HTMLReferences.decode(String(decoding: pendingText, as: UTF8.self))))
        pendingText = []
    }
}
