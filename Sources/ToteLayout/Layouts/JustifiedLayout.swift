import Foundation

/// Lines that are scaled to fill the width, so that each item keeps its shape. The last line is not stretched.
package struct JustifiedLayout: StackedLayout {
    private struct Lines: Arranger {
        /// No shape is more than this many times as wide as tall, or as tall as wide.
        private static let extremeAspect: CGFloat = 20

        let left: CGFloat
        let width: CGFloat
        let preferredHeight: CGFloat
        let lineSpacing: CGFloat

        var reflow: Reflow { .rescaling }

        var lineHeight: CGFloat { 2 * preferredHeight }

        func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
            var frames: [CGRect] = []
            var next = items.lowerBound
            while frames.count < count, next < items.upperBound {
                let (aspects, height) = line(of: next..<items.upperBound, size: size)
                place(aspects, height: height, floor: &floors[0], in: &frames)
                next += aspects.count
            }
            return frames
        }

        func fillsLine(width: CGFloat) -> Bool { false }

        /// The gap has the shape of what is dragged, where that is known.
        func gapSize(preferred: CGSize, standard: CGSize) -> CGSize {
            let shape = preferred.width > 0 && preferred.height > 0 ? preferred : standard
            return CGSize(width: aspect(of: shape) * preferredHeight, height: preferredHeight)
        }

        /// A line ends before or after the item that overfills it, whichever scales it less.
        private func line(of items: Range<Int>, size: (Int) -> CGSize) -> (aspects: [CGFloat], height: CGFloat) {
            var aspects: [CGFloat] = []
            var total: CGFloat = 0
            for index in items {
                let next = aspect(of: size(index))
                let heightWith = fillingHeight(count: aspects.count + 1, totalAspect: total + next)
                if heightWith <= preferredHeight {
                    guard !aspects.isEmpty else { return ([next], heightWith) }
                    let heightWithout = fillingHeight(count: aspects.count, totalAspect: total)
                    let isBetterWith = heightWith / preferredHeight >= preferredHeight / heightWithout
                    return isBetterWith ? (aspects + [next], heightWith) : (aspects, heightWithout)
                }
                aspects.append(next)
                total += next
            }
            return (aspects, preferredHeight)
        }

        private func aspect(of size: CGSize) -> CGFloat {
            let aspect = size.width / size.height
            guard aspect.isFinite, aspect > 0 else { return 1 }
            return aspect.clamped(from: 1 / Self.extremeAspect, to: Self.extremeAspect)
        }

        private func fillingHeight(count: Int, totalAspect: CGFloat) -> CGFloat {
            (width - lineSpacing * CGFloat(count - 1)) / totalAspect
        }

        private func place(_ aspects: [CGFloat], height: CGFloat, floor: inout CGFloat, in frames: inout [CGRect]) {
            let wholeHeight = height.rounded().asItemLength
            var x = left
            for aspect in aspects {
                // Both edges are rounded, so that the line fills the width in whole points.
                let start = x.rounded()
                x += aspect * height
                frames.append(CGRect(x: start, y: floor, width: max(x.rounded() - start, 1), height: wholeHeight))
                x += lineSpacing
            }
            floor += wholeHeight + lineSpacing
        }
    }

    var stack: SectionStack

    package init(_ content: LayoutContent, insets: EdgeInsets, preferredRowHeight: CGFloat, spacing: CGFloat) {
        let lines = Lines(
            left: insets.left.asSpacing, width: insets.width(within: content.size.width),
            preferredHeight: preferredRowHeight.asItemLength, lineSpacing: spacing.asRoom)
        stack = SectionStack(content, insets: insets, ends: SectionEnds(), arranger: lines)
    }
}
