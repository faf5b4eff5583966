import Foundation

/// Columns of one width. Each item keeps its shape, and goes below the shortest column.
package struct ColumnLayout: GridLayout {
    private struct Columns: Arranger {
        let left: CGFloat
        let width: CGFloat
        let floorCount: Int
        let lineSpacing: CGFloat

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
    }

    private static let mostColumns: CGFloat = 500
    private static let narrowestPitch: CGFloat = 8

    var stack: SectionStack

    /// Columns stretch or shrink from their preferred width to fill the list.
    package init(_ content: LayoutContent, insets: EdgeInsets, preferredColumnWidth: CGFloat, spacing: CGFloat) {
        let width = max(content.size.width - insets.left - insets.right, 1)
        let pitch = max(preferredColumnWidth + spacing, Self.narrowestPitch)
        let count = ((width + spacing) / pitch).rounded().clamped(from: 1, to: Self.mostColumns)
        let columns = Columns(left: insets.left, width: width, floorCount: Int(count), lineSpacing: spacing)
        stack = SectionStack(content, insets: insets, arranger: columns)
    }

    private var hasSeveralColumns: Bool { stack.arranger.floorCount > 1 }

    /// The gap has the shape of what is dragged, where that is known, but is never a sliver or a tower.
    package func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize {
        guard hasSeveralColumns, preferred.width > 0, preferred.height > 0 else { return standard }
        let height = preferred.height.clamped(from: preferred.width / 4, to: preferred.width * 2)
        return CGSize(width: preferred.width, height: height)
    }

    mutating func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?, viewport: CGRect) -> Aim? {
        guard let section = parts.first?.position?.section else { return nil }
        var aim = Aim(before: Position(section, 0))
        let begun = parts.filter { $0.frame.minY <= point.y }
        if let (position, frame) = begun.nearest(by: { $0.distance(to: point) }) {
            aim = Aim(
                near: position, progress: (point.y - frame.minY) / frame.height,
                isInside: frame.distance(to: point) == 0, isPastSource: position.isAfter(source))
        }
        if hasSeveralColumns { aim.boundary = boundary(at: point, in: section, source: source, viewport: viewport) }
        return aim
    }

    /// Taking an item out moves all later ones sideways, so the gap goes before whichever item would then lie under
    /// the point. That is found by opening the gap at the section's end.
    private mutating func boundary(at point: CGPoint, in section: Int, source: Position?, viewport: CGRect) -> Position
    {
        let end = Position(section, stack.sections[section].blocks.count)
        let size = source.map { stack.frame(at: $0).size } ?? CGSize(width: 1, height: 1)
        var candidates: [(boundary: Position, distance: CGFloat)] = []
        for placed in frames(in: viewport, gap: Gap(position: end, size: size, source: source)) {
            if let position = placed.position, position.section == section {
                candidates.append((position, placed.frame.distance(to: point)))
            } else if placed.part == .gap {
                // All the room below the gap means the end too.
                var room = placed.frame
                room.size.height = max(room.height, point.y - room.minY)
                candidates.append((end, room.distance(to: point)))
            }
        }
        return candidates.min { $0.distance < $1.distance }?.boundary ?? end
    }
}
