import Foundation
internal import ToteBase

extension StyledText {
    /// Reads the text of an HTML fragment, with its bold, italics and links.
    package init(html: String) {
        var reader = HTMLTextReader()
        for token in HTMLScanner(html) { reader.read(token) }
        self = reader.text
    }

    package var html: String {
        let body = runs.map { run in
            var html = HTMLEntities.escape(run.text).replacingOccurrences(of: "\n", with: "<br>")
            if run.style.isItalic { html = "<i>\(html)</i>" }
            if run.style.isBold { html = "<b>\(html)</b>" }
            if let link = run.style.link {
                html = "<a href=\"\(HTMLEntities.escape(link.absoluteString))\">\(html)</a>"
            }
            return html
        }
        return "<meta charset=\"utf-8\"><span style=\"white-space: pre-wrap\">\(body.joined())</span>"
    }
}

private struct HTMLTextReader {
    private struct Element {
        var name = ""
        var style = StyledText.Style()
        var keepsSpace = false
    }

    private static let blocks: Set<String> = [
        "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "pre", "blockquote", "ul", "ol", "table", "dt",
        "dd",
    ]
    private static let empty: Set<String> = [
        "br", "img", "meta", "hr", "input", "link", "col", "wbr", "source", "style", "script", "title",
    ]
    private static let bold: Set<String> = ["b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"]
    private static let linkSchemes: Set<String> = ["http", "https", "mailto", "ftp", "tel", "geo", "file"]
    /// Deeper elements are ignored, which keeps hostile nesting linear.
    private static let depthLimit = 256
    private static let newline = StyledText.Run(text: "\n", style: StyledText.Style())

    private(set) var text = StyledText()
    private var open: [Element] = []
    /// White space is written only once something follows it.
    private var separator: StyledText.Run?
    private var isAtLineStart = true
    /// In the table row that is being read.
    private var cellCount = 0

    mutating func read(_ token: HTMLScanner.Token) {
        switch token {
        case .text(let content):
            write(content)
        case .open(let name, let attributes):
            if name == "br" { breakLine() }
            if name == "tr" { endRow() }
            if Self.blocks.contains(name) { endBlock() }
            if name == "td" || name == "th" { beginCell() }
            if !Self.empty.contains(name), open.count < Self.depthLimit { open.append(element(name, attributes)) }
        case .close(let name):
            if name == "tr" || name == "table" { endRow() }
            if Self.blocks.contains(name) { endBlock() }
            if let index = open.lastIndex(where: { $0.name == name }) { open.removeSubrange(index...) }
        }
    }

    private func element(_ name: String, _ attributes: [String: String]) -> Element {
        var element = open.last ?? Element()
        element.name = name
        if Self.bold.contains(name) { element.style.isBold = true }
        if name == "i" || name == "em" { element.style.isItalic = true }
        if name == "pre" { element.keepsSpace = true }
        if name == "a", let link = attributes["href"].flatMap(URL.init(lenient:)),
            Self.linkSchemes.contains(link.scheme?.lowercased() ?? "")
        {
            element.style.link = link
        }
        for declaration in attributes["style"]?.lowercased().split(separator: ";") ?? [] {
            let parts = declaration.split(separator: ":").map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
            guard parts.count == 2 else { continue }
            switch parts[0] {
            case "font-weight": element.style.isBold = parts[1].hasPrefix("bold") || Int(parts[1]) ?? 0 >= 600
            case "font-style": element.style.isItalic = parts[1] != "normal"
            case "white-space": element.keepsSpace = parts[1].hasPrefix("pre") || parts[1] == "break-spaces"
            default: break
            }
        }
        return element
    }

    private mutating func write(_ content: String) {
        let element = open.last ?? Element()
        if element.keepsSpace { return emit(content, style: element.style) }
        let words = content.unicodeScalars.split(omittingEmptySubsequences: false) {
            " \t\r\n".unicodeScalars.contains($0)
        }
        for (index, word) in words.enumerated() {
            if index > 0, separator == nil, !isAtLineStart {
                separator = StyledText.Run(text: " ", style: element.style)
            }
            emit(String(word), style: element.style)
        }
    }

    private mutating func endBlock() {
        if !isAtLineStart { separator = Self.newline }
    }

    /// Spreadsheets fill an empty cell with a break, so in a cell it counts only if something follows.
    private mutating func breakLine() {
        guard cellCount > 0 else { return emit("\n", style: open.last?.style ?? StyledText.Style()) }
        if exchange(&separator, with: Self.newline)?.text == "\n" { text.append("\n") }
    }

    /// An empty cell gets its tab too, or the columns would shift.
    private mutating func beginCell() {
        let pending = separator.take()
        if cellCount > 0 { text.append("\t") } else if pending?.text == "\n" { text.append("\n") }
        (cellCount, isAtLineStart) = (cellCount + 1, true)
    }

    private mutating func endRow() {
        if exchange(&cellCount, with: 0) > 0, !text.runs.isEmpty { separator = Self.newline }
    }

    private mutating func emit(_ content: String, style: StyledText.Style) {
        guard !content.isEmpty else { return }
        if let pending = separator.take(), content != "\n" || pending.text != " " {
            text.append(pending.text, style: pending.style)
        }
        text.append(content, style: style)
        isAtLineStart = content.unicodeScalars.last == "\n"
    }
}
