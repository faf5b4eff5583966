import Foundation

/// Finds the subviews at a point without looking at all of them. It notes them in the squares of a grid.
@MainActor struct SubviewIndex {
    private struct Square: Hashable {
        let x: Int
        let y: Int
    }

    /// With fewer subviews than this, looking at all is as quick.
    static let threshold = 32
    private static let shortestSide: CGFloat = 4
    /// How many squares a subview may reach beyond its first, along either axis.
    private static let allowedReach = 0..<8
    /// It keeps any coordinate within the range of an integer.
    private static let farthestSquare: CGFloat = 1e9

    private let side: CGFloat
    private var squares: [Square: [Int]] = [:]
    /// Those that would cover too many squares.
    private var large: [Int] = []

    init(_ subviews: [View]) {
        let frames = subviews.map(\.assignedFrame)
        let lengths = frames.map { max($0.width, $0.height) }.sorted()
        let medianLength = lengths[lengths.count / 2]
        side = max(medianLength, Self.shortestSide)
        for (index, frame) in frames.enumerated() { add(index, at: frame) }
    }

    /// The indices of the subviews that may lie under a point, back to front.
    func candidates(at point: CGPoint) -> [Int] {
        let small = squares[square(at: point)] ?? []
        if large.isEmpty { return small }
        return (small + large).sorted()
    }

    private mutating func add(_ index: Int, at frame: CGRect) {
        let first = square(at: frame.origin)
        let last = square(at: CGPoint(x: frame.maxX, y: frame.maxY))
        guard Self.allowedReach.contains(last.x - first.x), Self.allowedReach.contains(last.y - first.y) else {
            return large.append(index)
        }
        for x in first.x...last.x {
            for y in first.y...last.y { squares[Square(x: x, y: y), default: []].append(index) }
        }
    }

    private func square(at point: CGPoint) -> Square { Square(x: squareNumber(point.x), y: squareNumber(point.y)) }

    private func squareNumber(_ coordinate: CGFloat) -> Int {
        guard coordinate.isFinite else { return 0 }
        let number = (coordinate / side).rounded(.down)
        return Int(number.clamped(from: -Self.farthestSquare, to: Self.farthestSquare))
    }
}

extension View {
    package var isCrowded: Bool { subviews.count > SubviewIndex.threshold && !movesSubviewsOften }

    /// The subviews that may lie under a point, front to back.
    package func subviews(near point: CGPoint) -> [View] {
        guard isCrowded else { return subviews.reversed() }
        let index = subviewIndex ?? SubviewIndex(subviews)
        subviewIndex = index
        return index.candidates(at: point).reversed().map { subviews[$0] }
    }
}
