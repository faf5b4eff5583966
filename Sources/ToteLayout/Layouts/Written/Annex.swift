import Foundation

/// Frames that are added at a section's end, for the placeholders and the gap that a written layout knows nothing of.
///
/// Each goes below one of the last items, as high as it can. That continues a list, a grid or columns as they were.
struct Annex {
    /// How many of the last items are looked at.
    private static let tailCount = 32
    private static let usualSpacing: CGFloat = 8

    let section: Int
    private(set) var frames: [CGRect] = []
    /// Where the section's own items end.
    let edge: CGFloat
    /// How far all that lies below the edge moves down.
    private(set) var growth: CGFloat = 0

    init(count: Int, section: Int, answers: WrittenAnswers) {
        self.section = section
        var taken = answers.lastFrames(ofSection: section, count: Self.tailCount)
        let spacing = Self.spacing(among: taken)
        let start = taken.isEmpty ? answers.start(ofEmptySection: section) : .zero
        edge = taken.map(\.maxY).max() ?? start.y
        for _ in 0..<count {
            let first = CGRect(origin: start, size: answers.emptySectionItemSize)
            let frame = Self.highestRoom(below: taken.suffix(Self.tailCount), spacing: spacing) ?? first
            taken.append(frame)
            frames.append(frame)
        }
        // Sections that stand side by side, like the columns of a board, are not in each other's way.
        let level = answers.parts(in: Span(top: edge - 1, bottom: edge))
        let isAbreast = answers.counts[section] > 0 && level.contains { ($0.position?.section ?? section) != section }
        if !isAbreast, !answers.hasHeaderBeside(section: section) { growth = max(bottom - edge, 0) }
    }

    var bottom: CGFloat { frames.map(\.maxY).max() ?? edge }

    private static func highestRoom(below taken: ArraySlice<CGRect>, spacing: CGFloat) -> CGRect? {
        let lowest = taken.filter { frame in !taken.contains { $0.liesUnder(frame) } }
        let candidates = lowest.map { $0.offsetBy(dx: 0, dy: $0.height + spacing) }
        return candidates.min { ($0.minY, $0.minX) < ($1.minY, $1.minX) }
    }

    /// The least room that the app has left between an item and one under it.
    private static func spacing(among frames: [CGRect]) -> CGFloat {
        let distances = frames.flatMap { upper in frames.filter { $0.liesUnder(upper) }.map { $0.minY - upper.maxY } }
        return max(distances.min() ?? usualSpacing, 0)
    }
}

extension CGRect {
    /// Below it, and in line with some of it.
    fileprivate func liesUnder(_ other: CGRect) -> Bool {
        minY > other.minY && liesBelow(other) && minX < other.maxX && maxX > other.minX
    }
}

extension WrittenAnswers {
    fileprivate func lastFrames(ofSection section: Int, count: Int) -> [CGRect] {
        (0..<counts[section]).suffix(count).compactMap { frame(at: Position(section, $0)) }
    }

    /// Below its own header, or else below the last thing that comes before it.
    fileprivate func start(ofEmptySection section: Int) -> CGPoint {
        for index in (0...section).reversed() {
            let frames = lastFrames(ofSection: index, count: 32) + [headerFrame(ofSection: index)].compactMap(\.self)
            guard let left = frames.map(\.minX).min(), let bottom = frames.map(\.maxY).max() else { continue }
            return CGPoint(x: left, y: bottom)
        }
        return .zero
    }

    fileprivate func hasHeaderBeside(section: Int) -> Bool {
        guard let own = headerFrame(ofSection: section) else { return false }
        let others = [section - 1, section + 1].filter(counts.indices.contains).compactMap(headerFrame)
        return others.contains { $0.liesBeside(own) || own.liesBeside($0) }
    }
}
