import Foundation

/// Puts items one after another, left to right. No item's top is above that of the one before, so frames can be
/// searched by halving.
struct Arranger {
    enum Style: Equatable {
        case rows
        case flow(lineSpacing: CGFloat, itemSpacing: CGFloat)
        case columns(count: Int, spacing: CGFloat)
    }

    var style = Style.rows
    var left: CGFloat = 0
    var width: CGFloat = 0

    var columnCount: Int { if case .columns(let count, _) = style { count } else { 1 } }

    /// `floors` holds the top of the next item in each column.
    func frames(count: Int, floors: [CGFloat], size: (Int) -> CGSize) -> Frames {
        var (frames, floors) = (Frames(), floors)
        func sane(_ value: CGFloat) -> CGFloat { value.isFinite ? value.clamped(from: 1, to: 1e6) : 1 }
        switch style {
        case .rows:
            for index in 0..<count {
                let height = sane(size(index).height)
                frames.append(CGRect(x: left, y: floors[0], width: width, height: height))
                floors[0] += height
            }
        case .columns(let columns, let spacing):
            let pitch = (width + spacing) / CGFloat(columns)
            for index in 0..<count {
                let (shape, column) = (size(index), floors.indices.min { floors[$0] < floors[$1] } ?? 0)
                let (start, end) = (
                    (CGFloat(column) * pitch).rounded(), (CGFloat(column + 1) * pitch - spacing).rounded()
                )
                let height = sane(((pitch - spacing) * shape.height / shape.width).rounded())
                frames.append(CGRect(x: left + start, y: floors[column], width: max(end - start, 1), height: height))
                floors[column] += height + spacing
            }
        case .flow(let lineSpacing, let itemSpacing):
            var line: [CGSize] = []
            func finishLine(isFull: Bool) {
                guard let first = line.first else { return }
                // A last line of equal items keeps to the columns of the lines above.
                let capacity =
                    isFull
                    ? line.count
                    : line.allSatisfy { $0.width == first.width }
                        ? Int((width + itemSpacing) / (first.width + itemSpacing)) : 0
                let used = isFull ? line.reduce(0) { $0 + $1.width } : CGFloat(capacity) * first.width
                let spacing = capacity > 1 ? (width - used) / CGFloat(capacity - 1) : itemSpacing
                var x = left
                for size in line {
                    frames.append(CGRect(origin: CGPoint(x: x.rounded(), y: floors[0]), size: size))
                    x += size.width + spacing
                }
                floors[0] += (line.map(\.height).max() ?? 0) + lineSpacing
                line.removeAll(keepingCapacity: true)
            }
            var taken: CGFloat = 0
            for index in 0..<count {
                let next = size(index)
                if taken + sane(next.width) > width + 0.01 { finishLine(isFull: true) }
                taken = (line.isEmpty ? 0 : taken) + sane(next.width) + itemSpacing
                line.append(CGSize(width: sane(next.width), height: sane(next.height)))
            }
            finishLine(isFull: false)
        }
        return frames
    }

    /// Where arranging can start again, at or before `index`, to give the same frames.
    func resumption(in frames: Frames, near index: Int, top: CGFloat) -> (index: Int, floors: [CGFloat]) {
        guard !frames.isEmpty else { return (0, Array(repeating: top, count: columnCount)) }
        let index = min(index, frames.count - 1)
        guard case .columns(let columns, let spacing) = style else {
            return (frames.partitionPoint { $0.minY >= frames[index].minY }, [frames[index].minY])
        }
        var floors: [Int: CGFloat] = [:]
        for earlier in (0..<index).reversed() {
            if floors.count == columns { break }
            let column = Int(((frames[earlier].minX - left) * CGFloat(columns) / max(width + spacing, 1)).rounded())
            floors[column] = floors[column] ?? frames[earlier].maxY + spacing
        }
        return (index, (0..<columns).map { floors[$0] ?? top })
    }
}

/// The frames of a section's items. Rows of one height take no memory.
struct Frames: RandomAccessCollection {
    private var stored: [CGRect] = []
    private var firstRow = CGRect.zero
    private(set) var endIndex = 0
    private(set) var tallest: CGFloat = 0
    private(set) var bottom: CGFloat?

    init() {}

    init(rows count: Int, like first: CGRect) {
        (firstRow, endIndex, tallest, bottom) = (
            first, count, first.height, count == 0 ? nil : first.minY + CGFloat(count) * first.height
        )
    }

    var startIndex: Int { 0 }

    subscript(index: Int) -> CGRect {
        guard stored.isEmpty else { return stored[index] }
        return CGRect(
            origin: CGPoint(x: firstRow.origin.x, y: firstRow.origin.y + CGFloat(index) * firstRow.size.height),
            size: firstRow.size)
    }

    mutating func append(_ frame: CGRect) {
        if endIndex == 0 { firstRow = frame }
        if stored.isEmpty, self[endIndex].origin != frame.origin || firstRow.size != frame.size { stored = Array(self) }
        if !stored.isEmpty { stored.append(frame) }
        endIndex += 1
        tallest = Swift.max(tallest, frame.size.height)
        bottom = Swift.max(bottom ?? 0, frame.origin.y + frame.size.height)
    }
}
