import Foundation

/// Text without a widget, laid out in cells of 10 by 20 points with no wrapping.
package final class PlainTextStore: TextStore {
    private static let cell = CGSize(width: 10, height: 20)
    private var content = StyledText()
    package var selection = 0..<0
    package var isEditable = true
    package var isSecure = false

    package var length: Int { content.length }

    package func text(in range: Range<Int>) -> StyledText { content[range] }

    package func replace(_ range: Range<Int>, with text: StyledText) {
        var edited = content[0..<range.lowerBound]
        edited.append(text)
        selection = edited.length..<edited.length
        edited.append(content[range.upperBound..<Int.max])
        content = edited
    }

    package func offset(at point: CGPoint) -> Int {
        let lines = lines
        let row = Int(point.y / Self.cell.height)
        let column = Int((point.x / Self.cell.width).rounded())
        let line = lines[row.clamped(from: 0, to: lines.count - 1)]
        return line[column.clamped(from: 0, to: line.count - 1)]
    }

    package func lineRects(for range: Range<Int>) -> [CGRect] {
        lines.compactMap { line in
            let inside = line.filter { (range.lowerBound...range.upperBound).contains($0) }
            guard let first = inside.first, let last = inside.last, first < last else { return nil }
            let start = caretRect(at: first)
            let end = caretRect(at: last)
            return CGRect(x: start.minX, y: start.minY, width: end.minX - start.minX, height: start.height)
        }
    }

    package func caretRect(at offset: Int) -> CGRect {
        let lines = lines
        let row = lines.lastIndex { $0[0] <= offset } ?? 0
        let column = lines[row].lastIndex { $0 <= offset } ?? 0
        let top = CGPoint(x: CGFloat(column) * Self.cell.width, y: CGFloat(row) * Self.cell.height)
        return CGRect(origin: top, size: CGSize(width: 0, height: Self.cell.height))
    }

    package func asOneEdit(_ edits: () -> Void) { edits() }

    package func stepHistory(forward: Bool) {}

    package func restyle(from offset: Int, as text: StyledText) {}

    package func focus() {}

    /// For each line, the offsets where a caret can stand.
    private var lines: [[Int]] {
        var lines = [[0]]
        var offset = 0
        for character in content.plain {
            offset += character.unicodeScalars.count
            if character.isNewline { lines.append([]) }
            lines[lines.count - 1].append(offset)
        }
        return lines
    }
}
