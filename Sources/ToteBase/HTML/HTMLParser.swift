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
    private static let renamed = "tote-"
    /// What libxml2 before 2.14, which follows HTML 4, must not see as it is written.
    private static let rewrites: KeyValuePairs<String, String> = [
        #"\x00"#: "",
        // References are left to `HTMLReferences`.
        "&": "&amp;",
        // It would show Word's `<![endif]>` as text.
        #"<!\["#: "<?if ",
        // It would close these where a paragraph or a table starts.
        #"(?i)<(/?)([abi])(?=[\s/>])"#: "<$1\(renamed)$2",
        // It does not know that these are empty.
        #"(?i)<(wbr|source|track|embed)(?=[\s/>])"#: "<area",
    ]

    private let handle: (Event) -> Void
    private let isSatisfied: () -> Bool
    private var depth = 0
    /// The parser hands over a text in pieces, which may end inside a character reference.
    private var pendingText: [UInt8] = []

    private init(isSatisfied: @escaping () -> Bool, handle: @escaping (Event) -> Void) {
        self.isSatisfied = isSatisfied
        self.handle = handle
    }

    /// Returns false if it had to stop at ``depthLimit``.
    package static func read(_ html: String, handle: (Event) -> Void) -> Bool {
        withoutActuallyEscaping(handle) { HTMLParser(isSatisfied: { false }, handle: $0).parse(html) }
    }

    /// The first element of a name whose attributes `accept` makes something of. The rest is not parsed.
    package static func first<Value>(_ name: String, in html: String, accept: ([String: String]) -> Value?) -> Value? {
        withoutActuallyEscaping(accept) { accept in
            var found: Value?
            let parser = HTMLParser(isSatisfied: { found != nil }) { event in
                if case .open(name, let attributes) = event { found = accept(attributes) }
            }
            _ = parser.parse(html)
            return found
        }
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

    /// Without the body, text at the start would get a paragraph.
    private static func prepared(_ html: String) -> String {
        var markup = html
        for (pattern, replacement) in rewrites {
            markup = markup.replacingOccurrences(of: pattern, with: replacement, options: .regularExpression)
        }
        return "<body>" + markup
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
        handle(.open(String(name.trimmingPrefix(Self.renamed)), attributes: values))
        return !isSatisfied()
    }

    private func close(_ name: String) {
        guard depth <= Self.depthLimit else { return }
        depth -= 1
        flushText()
        handle(.close(String(name.trimmingPrefix(Self.renamed))))
    }

    private func flushText() {
        guard !pendingText.isEmpty else { return }
        handle(.text(HTMLReferences.decode(String(decoding: pendingText, as: UTF8.self))))
        pendingText = []
    }
}
