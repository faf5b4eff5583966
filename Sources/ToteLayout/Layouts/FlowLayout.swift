import Foundation

/// Fills lines with items of any size, and spreads each full line from edge to edge.
package struct FlowLayout: StackedLayout {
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
                let next = size(index).asItemSize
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

        func fillsLine(width itemWidth: CGFloat) -> Bool { 2 * itemWidth + itemSpacing > width + Self.tolerance }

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

    /// The room in one section.
    package struct Spacing {
        var insets: EdgeInsets
        var lines: CGFloat
        var items: CGFloat

        package init(insets: EdgeInsets, lines: CGFloat, items: CGFloat) {
            self.insets = insets.finite
            self.lines = lines.asSpacing
            self.items = items.asSpacing
        }
    }

    var stack: SectionStack

    /// `spacing` is asked again after each change that the app makes.
    package static func along(
        _ axis: Axis, of content: LayoutContent, ends: SectionEnds, spacing: @escaping (_ section: Int) -> Spacing
    ) -> any ListLayout {
        axis.layout(of: content, insets: .zero) { content, _ in
            FlowLayout(content, ends: ends) { section in
                var downward = spacing(section)
                if axis == .horizontal { downward.insets = downward.insets.transposed }
                return downward
            }
        }
    }

    package init(_ content: LayoutContent, insets: EdgeInsets, lineSpacing: CGFloat, itemSpacing: CGFloat) {
        self.init(content, ends: SectionEnds()) { _ in Spacing(insets: insets, lines: lineSpacing, items: itemSpacing) }
    }

    private init(_ content: LayoutContent, ends: SectionEnds, spacing: @escaping (Int) -> Spacing) {
        let width = content.size.width
        stack = SectionStack(content) { section in
            let room = spacing(section)
            let lines = Lines(
                left: room.insets.left, width: room.insets.width(within: width), lineSpacing: room.lines,
                itemSpacing: room.items)
            return SectionRule(arranger: lines, insets: room.insets, ends: ends, width: width)
        }
    }
}
