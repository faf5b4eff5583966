import Foundation

/// Columns of one width. Each item keeps its shape, and goes below the shortest column.
package struct ColumnLayout: StackedLayout {
    private struct Columns: Arranger {
        let left: CGFloat
        let width: CGFloat
        let floorCount: Int
        let lineSpacing: CGFloat

        var reflow: Reflow { .scattering }

        func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
            let pitch = (width + lineSpacing) / CGFloat(floorCount)
            return items.prefix(count).map { index in
                let column = floors.indices.min { floors[$0] < floors[$1] } ?? 0
                // Both edges are rounded, so that the columns fill the width in whole points.
                let start = (CGFloat(column) * pitch).rounded()
                let end = (CGFloat(column + 1) * pitch - lineSpacing).rounded()
                let shape = size(index)
                let height = ((pitch - lineSpacing) * shape.height / shape.width).rounded().asItemLength
                let frame = CGRect(x: left + start, y: floors[column], width: max(end - start, 1), height: height)
                floors[column] += height + lineSpacing
                return frame
            }
        }

        func fillsLine(width: CGFloat) -> Bool { floorCount == 1 }

        func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?) -> Aim? {
            let begun = parts.filter { $0.frame.minY <= point.y }
            guard let (position, frame) = begun.nearest(by: { $0.distance(to: point) }) else { return nil }
            return Aim(at: point, near: position, in: frame, along: .vertical, isPastSource: position.isAfter(source))
        }

        /// The gap has the shape of what is dragged, where that is known, but is never a sliver or a tower.
        func gapSize(preferred: CGSize, standard: CGSize) -> CGSize {
            guard floorCount > 1, preferred.width > 0, preferred.height > 0 else { return standard }
            let height = preferred.height.clamped(from: preferred.width / 4, to: preferred.width * 2)
            return CGSize(width: preferred.width, height: height)
        }
    }

    private static let mostColumns: CGFloat = 500
    private static let narrowestPitch: CGFloat = 8

    var stack: SectionStack

    /// Columns stretch or shrink from their preferred width to fill the list.
    package init(_ content: LayoutContent, insets: EdgeInsets, preferredColumnWidth: CGFloat, spacing: CGFloat) {
        let width = insets.width(within: content.size.width)
        let spacing = spacing.asSpacing
        let wanted = preferredColumnWidth.isNaN ? width : preferredColumnWidth
        let pitch = max(wanted + spacing, Self.narrowestPitch)
        let count = ((width + spacing) / pitch).rounded().clamped(from: 1, to: Self.mostColumns)
        let columns = Columns(left: insets.left.asSpacing, width: width, floorCount: Int(count), lineSpacing: spacing)
        stack = SectionStack(content, insets: insets, ends: SectionEnds(), arranger: columns)
    }
}
