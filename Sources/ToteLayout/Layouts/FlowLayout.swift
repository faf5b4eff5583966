import Foundation

/// Fills lines with items of any size, and spreads each full line from edge to edge.
package struct FlowLayout: GridLayout {
    private struct Lines: Arranger {
        /// Widths that add up to the line's exactly must fit, whatever their rounding errors.
        private static let tolerance: CGFloat = 0.01

        let left: CGFloat
        let width: CGFloat
        let lineSpacing: CGFloat
        let itemSpacing: CGFloat

        func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
            var frames: [CGRect] = []
            var line: [CGSize] = []
            var taken: CGFloat = 0
            for index in items {
                let given = size(index)
                let next = CGSize(width: given.width.asItemLength, height: given.height.asItemLength)
                if !line.isEmpty, taken + next.width > width + Self.tolerance {
                    place(line, spacing: spacing(ofFull: line), floor: &floors[0], in: &frames)
                    if frames.count >= count { return frames }
                    line.removeAll(keepingCapacity: true)
                    taken = 0
                }
                line.append(next)
                taken += next.width + itemSpacing
            }
            if !line.isEmpty { place(line, spacing: spacing(ofLast: line), floor: &floors[0], in: &frames) }
            return frames
        }

        private func spacing(ofFull line: [CGSize]) -> CGFloat {
            spacing(between: line.count, using: line.reduce(0) { $0 + $1.width })
        }

        /// A last line of equal items keeps to the columns of the lines above.
        private func spacing(ofLast line: [CGSize]) -> CGFloat {
            let itemWidth = line[0].width
            guard line.allSatisfy({ $0.width == itemWidth }) else { return itemSpacing }
            let capacity = Int((width + itemSpacing) / max(itemWidth + itemSpacing, 1))
            return spacing(between: capacity, using: CGFloat(capacity) * itemWidth)
        }

        private func spacing(between count: Int, using used: CGFloat) -> CGFloat {
            count > 1 ? (width - used) / CGFloat(count - 1) : itemSpacing
        }

        private func place(_ line: [CGSize], spacing: CGFloat, floor: inout CGFloat, in frames: inout [CGRect]) {
            var x = left
            var height: CGFloat = 0
            for size in line {
                frames.append(CGRect(origin: CGPoint(x: x.rounded(), y: floor), size: size))
                x += size.width + spacing
                height = max(height, size.height)
            }
            floor += height + lineSpacing
        }
    }

    var stack: SectionStack

    package init(_ content: LayoutContent, insets: EdgeInsets, lineSpacing: CGFloat, itemSpacing: CGFloat) {
        let width = max(content.size.width - insets.left - insets.right, 1)
        let lines = Lines(left: insets.left, width: width, lineSpacing: lineSpacing, itemSpacing: itemSpacing)
        stack = SectionStack(content, insets: insets, arranger: lines)
    }

    mutating func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?, viewport: CGRect) -> Aim? {
        let lineTop = parts.last { $0.frame.minY <= point.y }?.frame.minY
        let line = parts.filter { $0.frame.minY == lineTop }
        guard let (position, frame) = line.nearest(by: { Axis.horizontal.distance(from: $0, to: point) }) else {
            return nil
        }
        return Aim(
            near: position, progress: (point.x - frame.minX) / frame.width, isInside: frame.distance(to: point) == 0,
            isPastSource: position.isAfter(source))
    }
}

extension Position {
    /// Whether another position lies ahead of this one in the same section.
    func isAfter(_ other: Position?) -> Bool {
        guard let other else { return false }
        return other.section == section && other.item < item
    }
}
