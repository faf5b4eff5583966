import Foundation

/// One section's items. They run downward from zero, whichever way the section shows them.
struct ItemRun {
    /// Some of the items, from the start of a line.
    struct Excerpt {
        /// Where its first items would lie, in each column.
        var floors: [CGFloat]
        var indices: Range<Int>
        var parts: [PlacedPart]
    }

    var section: Int
    var blocks: SectionBlocks
    /// It is called only when something must be measured.
    var sizes: () -> LayoutContent.Sizes

    var arranger: any Arranger { blocks.arranger }

    var end: Position { Position(section, blocks.count) }

    /// Whether every item has a line to itself.
    var isSingleFile: Bool {
        guard blocks.count == 0 else { return blocks.isSingleFile }
        return arranger.fillsLine(width: sizes().usual?.width ?? 0)
    }

    mutating func frame(at index: Int) -> CGRect? { blocks.frame(at: index, sizes: sizes) }

    /// At least the items that reach into a span of heights.
    mutating func excerpt(in span: Span) -> Excerpt {
        let stretches = blocks.stretches(from: span.top, to: span.bottom, sizes: sizes)
        guard let first = stretches.first else { return Excerpt(floors: blocks.levelFloors, indices: 0..<0, parts: []) }
        var parts: [PlacedPart] = []
        parts.reserveCapacity(stretches.reduce(0) { $0 + $1.frames.count })
        for stretch in stretches {
            for (offset, relative) in stretch.frames.enumerated() {
                var frame = relative
                frame.origin.y += stretch.top
                parts.append(PlacedPart(part: .item(Position(section, stretch.firstIndex + offset)), frame: frame))
            }
        }
        let floors = first.floors.map { $0 + first.top }
        return Excerpt(floors: floors, indices: first.firstIndex..<first.firstIndex + parts.count, parts: parts)
    }

    mutating func gapSize(preferred: CGSize, standard: CGSize) -> CGSize {
        let size = arranger.gapSize(preferred: preferred, standard: standard)
        // In a single file, a narrow gap would look like the start of a second column.
        guard isSingleFile, !arranger.fillsLine(width: size.width), let first = frame(at: 0) else { return size }
        return first.size
    }
}

/// The heights between two. Unlike a range, it takes any numbers.
struct Span {
    var top: CGFloat
    var bottom: CGFloat

    func moved(by distance: CGFloat) -> Span { Span(top: top + distance, bottom: bottom + distance) }

    /// Wide enough for all that a gap may push or pull into it. A line that is pulled in must be whole, so the
    /// one after it is needed too.
    func widened(by reach: CGFloat) -> Span { Span(top: top - reach, bottom: bottom + 2 * reach) }

    func meets(_ rect: CGRect) -> Bool { rect.origin.y < bottom && rect.origin.y + rect.size.height > top }
}

extension CGRect {
    var span: Span { Span(top: minY, bottom: maxY) }
}
