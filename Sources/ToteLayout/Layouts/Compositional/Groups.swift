import Foundation

/// Repeats a group downward. Each is one line. A size of zero means that an item has not been measured.
struct Groups: Arranger {
    /// More items than any group is likely to hold.
    private static let sampleCount = 256

    private let group: LayoutElement
    private let container: CGSize
    private let left: CGFloat
    let lineSpacing: CGFloat
    let lineHeight: CGFloat
    let hasUprightLines: Bool
    private let holdsOneItem: Bool

    init(_ group: LayoutElement, container: CGSize, left: CGFloat, spacing: CGFloat) {
        self.group = group
        self.container = container
        self.left = left
        lineSpacing = spacing.asRoom
        let placer = ElementPlacer(end: Self.sampleCount)
        lineHeight = placer.place(group, in: container, from: 0) { _ in .zero }.size.height
        // The smallest items show the most that a group can hold.
        let fullest = placer.place(group, in: container, from: 0) { _ in CGSize(width: 1, height: 1) }.frames
        holdsOneItem = fullest.count == 1
        hasUprightLines = zip(fullest, fullest.dropFirst()).allSatisfy { $1.liesBelow($0) }
    }

    func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect] {
        let placer = ElementPlacer(end: items.upperBound)
        var frames: [CGRect] = []
        while frames.count < min(count, items.count) {
            let placed = placer.place(group, in: container, from: items.lowerBound + frames.count, measured: size)
            frames += placed.frames.map { $0.withRoundedEdges.offsetBy(dx: left, dy: floors[0]) }
            floors[0] += placed.size.height.rounded().asItemLength + lineSpacing
        }
        return frames
    }

    func fillsLine(width: CGFloat) -> Bool { holdsOneItem }

    func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?) -> Aim? {
        parts.aim(at: point, source: source, loneAxis: hasUprightLines ? .vertical : .horizontal)
    }

    func gapSize(preferred: CGSize, standard: CGSize) -> CGSize { line(holding: .zero).frame.size }
}

extension CGRect {
    /// Neighbours that touch still do.
    fileprivate var withRoundedEdges: CGRect {
        let size = CGSize(width: maxX.rounded() - minX.rounded(), height: maxY.rounded() - minY.rounded())
        return CGRect(origin: CGPoint(x: minX.rounded(), y: minY.rounded()), size: size.asItemSize)
    }
}
