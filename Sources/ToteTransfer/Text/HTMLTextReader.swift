import Foundation
internal import ToteBase

/// Makes styled text of HTML, with the white space that a browser would show.
struct HTMLTextReader {
    private struct Element {
        var style = StyledText.Style()
        var keepsSpace = false
        var isHidden = false
    }

    private static let blocks: Set<String> = [
        "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6", "pre", "blockquote", "ul", "ol", "table", "dt",
        "dd",
    ]
    private static let hidden: Set<String> = ["title", "template", "script", "style"]
    private static let bold: Set<String> = ["b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"]
    private static let linkSchemes: Set<String> = ["http", "https", "mailto", "ftp", "tel", "geo", "file"]
    /// The CSS weight from which text counts as bold.
    private static let boldWeight = 600
    private static let newline = StyledText.Run(text: "\n", style: StyledText.Style())

    private(set) var text = StyledText()
    private var open: [Element] = []
    /// White space is written only once something follows it.
    private var separator: StyledText.Run?
    private var isAtLineStart = true
    /// In the table row that is being read.
    private var cellCount = 0

    mutating func read(_ event: HTMLParser.Event) {
        switch event {
        case .text(let content):
            write(content)
        case .open(let name, let attributes):
            if name == "br" { breakLine() }
            if name == "tr" { endRow() }
            if Self.blocks.contains(name) { endBlock() }
            if name == "td" || name == "th" { beginCell() }
            open.append(element(name, attributes))
        case .close(let name):
            if name == "tr" || name == "table" { endRow() }
            if Self.blocks.contains(name) { endBlock() }
            _ = open.popLast()
        }
    }

    private func element(_ name: String, _ attributes: [String: String]) -> Element {
        var element = open.last ?? Element()
        if Self.hidden.contains(name) || attributes["hidden"] != nil { element.isHidden = true }
        if Self.bold.contains(name) { element.style.isBold = true }
        if name == "i" || name == "em" { element.style.isItalic = true }
        if name == "pre" { element.keepsSpace = true }
        if name == "a", let link = Self.link(to: attributes["href"]) { element.style.link = link }
        if let css = attributes["style"] { Self.apply(css, to: &element) }
        return element
    }

    /// Nil for a scheme such as `javascript:`, which must not reach the receiver as something to click.
    private static func link(to address: String?) -> URL? {
        guard let address, let url = URL(lenient: address), let scheme = url.scheme else { return nil }
        return linkSchemes.contains(scheme.lowercased()) ? url : nil
    }

    private static func apply(_ css: String, to element: inout Element) {
        for declaration in css.lowercased().split(separator: ";") {
            let parts = declaration.split(separator: ":").map { $0.trimmingCharacters(in: .whitespacesAndNewlines) }
            guard parts.count == 2 else { continue }
            let value = parts[1]
            switch parts[0] {
            case "font-weight": element.style.isBold = isBold(weight: value)
            case "font-style": element.style.isItalic = value != "normal"
            case "white-space": element.keepsSpace = value.hasPrefix("pre") || value == "break-spaces"
            default: break
            }
        }
    }

    private static func isBold(weight: String) -> Bool {
        if let number = Int(weight) { return number >= boldWeight }
        return weight.hasPrefix("bold")
    }

    private mutating func write(_ content: String) {
        let element = open.last ?? Element()
        if element.isHidden { return }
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
        if isLineBreakPending { text.append("\n") }
        separator = Self.newline
    }

    /// An empty cell gets its tab too, or the columns would shift.
    private mutating func beginCell() {
        if cellCount > 0 {
            text.append("\t")
        } else if isLineBreakPending {
            text.append("\n")
        }
        separator = nil
        cellCount += 1
        isAtLineStart = true
    }

    private mutating func endRow() {
        if cellCount > 0, !text.runs.isEmpty { separator = Self.newline }
        cellCount = 0
    }

    private var isLineBreakPending: Bool { separator?.text == "\n" }

    private mutating func emit(_ content: String, style: StyledText.Style) {
        guard !content.isEmpty else { return }
        if let separator {
            let isSpaceAtLineEnd = separator.text == " " && content == "\n"
            if !isSpaceAtLineEnd { text.append(separator.text, style: separator.style) }
        }
        separator = nil
        text.append(content, style: style)
        isAtLineStart = content.unicodeScalars.last == "\n"
    }
}
