import Foundation

public let svgMIMEType = "image/svg+xml"

/// The MIME type of some bytes, told by their content.
public func sniffMIMEType(of data: Data) -> String {
    let head = [UInt8](data.prefix(4096))
    let guess = takeString(g_content_type_guess(nil, head, gsize(head.count), nil)) ?? "application/octet-stream"
    // A long comment can push the root element past where the MIME database looks.
    let mayHideDrawing = guess == "application/xml" || guess.hasPrefix("text/")
    return mayHideDrawing && hasSVGRoot(data) ? svgMIMEType : guess
}

private func hasSVGRoot(_ document: Data) -> Bool {
    let byteOrderMark = "\u{FEFF}".utf8
    var rest = document.trimmingPrefix(byteOrderMark)
    while true {
        rest = rest.drop { $0 <= UInt8(ascii: " ") }
        if rest.starts(with: "<svg".utf8) { return true }
        guard let closing = closingOfPreamble(at: rest), let end = rest.range(of: Data(closing.utf8)) else {
            return false
        }
        rest = rest[end.upperBound...]
    }
}

/// What ends the comment or the declaration that `text` starts with. Nil if it starts with anything else.
private func closingOfPreamble(at text: Data) -> String? {
    if text.starts(with: "<!--".utf8) { return "-->" }
    // The entities that a document type defines are declarations of their own, and a bracket follows the last.
    let isDeclaration = ["<?", "<!", "]"].contains { text.starts(with: $0.utf8) }
    return isDeclaration ? ">" : nil
}
