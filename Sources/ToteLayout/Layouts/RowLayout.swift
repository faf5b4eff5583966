import Foundation

/// Rows from edge to edge, each as tall as its item.
package struct RowLayout: StackedLayout {
    var stack: SectionStack

    package init(
        _ content: LayoutContent, insets: EdgeInsets = .zero, spacing: CGFloat = 0, ends: SectionEnds = SectionEnds()
    ) {
        let width = insets.width(within: content.size.width)
        let rows = Rows(left: insets.left.asSpacing, width: width, lineSpacing: spacing.asRoom)
        stack = SectionStack(content, insets: insets, ends: ends, arranger: rows)
    }
}

struct Rows: Arranger {
    /// Unlike the arranger of any layout, since those all have some width.
    static let none = Rows(left: 0, width: 0, lineSpacing: 0)

    let left: CGFloat
    let width: CGFloat
    let lineSpacing: CGFloat

    func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
        items.prefix(count).map { index in
            let frame = CGRect(x: left, y: floors[0], width: width, height: size(index).height.asItemLength)
            floors[0] += frame.size.height + lineSpacing
            return frame
        }
    }

    func fillsLine(width: CGFloat) -> Bool { true }
}
