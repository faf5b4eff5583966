import Foundation
internal import ToteBase

extension StyledText {
    /// Reads the text of an HTML fragment, with its bold, italics and links.
    package init(html: String) throws {
        var reader = HTMLTextReader()
        let isWhole = HTMLParser.read(html) { reader.read($0) }
        guard isWhole else {
            throw ItemProviderError(
                .unexpectedValueClass, tr(error: "The HTML is nested over {1} deep.", count: HTMLParser.depthLimit))
        }
        self = reader.text
    }

    package var html: String {
        let body = runs.map { run in
            var html = HTMLReferences.escape(run.text).replacingOccurrences(of: "\n", with: "<br>")
            if run.style.isItalic { html = "<i>\(html)</i>" }
            if run.style.isBold { html = "<b>\(html)</b>" }
            if let link = run.style.link {
                html = "<a href=\"\(HTMLReferences.escape(link.absoluteString))\">\(html)</a>"
            }
            return html
        }
        return "<meta charset=\"utf-8\"><span style=\"white-space: pre-wrap\">\(body.joined())</span>"
    }
}
