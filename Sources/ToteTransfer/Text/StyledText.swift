import Foundation

/// Text with the styles that survive a drag. Offsets count Unicode scalars, as GTK's do.
package struct StyledText: Equatable, Sendable {
    package struct Style: Equatable, Sendable {
        package var isBold: Bool
        package var isItalic: Bool
        package var link: URL?

        package init(isBold: Bool = false, isItalic: Bool = false, link: URL? = nil) {
            self.isBold = isBold
            self.isItalic = isItalic
            self.link = link
        }
    }

    package struct Run: Equatable, Sendable {
        package var text: String
        package var style: Style
    }

    package private(set) var runs: [Run] = []

    package init(_ text: String = "", style: Style = Style()) {
        append(text, style: style)
    }

    package var plain: String { runs.map(\.text).joined() }

    package var length: Int { runs.reduce(0) { $0 + $1.text.unicodeScalars.count } }

    package var isPlain: Bool { runs.allSatisfy { $0.style == Style() } }

    package mutating func append(_ text: String, style: Style = Style()) {
        guard !text.isEmpty else { return }
        if runs.last?.style == style {
            runs[runs.count - 1].text += text
        } else {
            runs.append(Run(text: text, style: style))
        }
    }

    package mutating func append(_ other: StyledText) {
        for run in other.runs { append(run.text, style: run.style) }
    }

    /// The part within `range`, which may reach past the end.
    package subscript(range: Range<Int>) -> StyledText {
        var part = StyledText()
        var start = 0
        for run in runs {
            let scalars = run.text.unicodeScalars
            let whole = start..<start + scalars.count
            let wanted = range.clamped(to: whole)
            let piece = scalars.dropFirst(wanted.lowerBound - start).prefix(wanted.count)
            part.append(String(String.UnicodeScalarView(piece)), style: run.style)
            start = whole.upperBound
        }
        return part
    }
}
