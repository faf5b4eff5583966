import Foundation

/// Finds the subviews at a point without looking at all of them.
@MainActor struct SubviewIndex {
    private struct Cell: Hashable {
        let x: Int, y: Int
    }

    /// With fewer subviews than this, looking at all is as quick.
    static let threshold = 32

    private let side: CGFloat
    private var cells: [Cell: [Int]] = [:]
    /// Those that would cover too many cells.
    private var large: [Int] = []

    init(_ subviews: [View]) {
        side = max(
            subviews.map { max($0.assignedFrame.width, $0.assignedFrame.height) }.sorted()[subviews.count / 2], 4)
        for (index, frame) in subviews.map(\.assignedFrame).enumerated() {
            let (first, last) = (cell(at: frame.origin), cell(at: CGPoint(x: frame.maxX, y: frame.maxY)))
            guard (0..<8).contains(last.x - first.x), (0..<8).contains(last.y - first.y) else {
                large.append(index)
                continue
            }
            for x in first.x...last.x {
                for y in first.y...last.y { cells[Cell(x: x, y: y), default: []].append(index) }
            }
        }
    }

    /// Back to front.
    func candidates(at point: CGPoint) -> [Int] {
        large.isEmpty ? cells[cell(at: point)] ?? [] : (cells[cell(at: point), default: []] + large).sorted()
    }

    private func cell(at point: CGPoint) -> Cell {
        func step(_ value: CGFloat) -> Int {
            value.isFinite ? Int((value / side).rounded(.down).clamped(from: -1e9, to: 1e9)) : 0
        }
        return Cell(x: step(point.x), y: step(point.y))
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
