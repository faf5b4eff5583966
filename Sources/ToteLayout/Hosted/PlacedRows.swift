import Foundation

/// The rows that a toolkit has placed near its viewport: what a drag points at among them, and how they make way.
///
/// Nothing is known of the other rows, so a gap needs none of them: the dragged row's place is the room for it.
package struct PlacedRows {
    /// Room that is wanted before the row at `boundary`.
    package struct Opening: Equatable {
        package var boundary: Int
        /// The row that leaves its place. Nil for an item from another list.
        package var vacated: Int?
        package var size: CGSize

        package init(boundary: Int, vacated: Int?, size: CGSize) {
            // The two sides of the vacated row are one place.
            self.boundary = boundary == vacated ? boundary + 1 : boundary
            self.vacated = vacated
            self.size = size
        }

        /// How many places further on a row stands while the gap is open.
        fileprivate func steps(of index: Int) -> Int {
            let isBehindGap = index >= boundary
            let isBehindVacated = vacated.map { index > $0 } ?? false
            return (isBehindGap ? 1 : 0) - (isBehindVacated ? 1 : 0)
        }
    }

    /// The rows around a gap.
    package struct Parting: Equatable {
        /// For each placed row.
        package var offsets: [CGPoint]
        /// Nil if it lies beyond the placed rows.
        package var gap: CGRect?
        /// How much longer the content has become.
        package var growth: CGFloat = 0
    }

    /// The indices that the frames belong to.
    package let indices: Range<Int>
    private let flow: RowFlow
    /// These two are upright.
    private let frames: [CGRect]
    private let room: CGRect
    private let columnCount: Int

    /// `frames` are those of the rows from `firstIndex` on, and `room` is the container's content area.
    package init(frames: [CGRect], firstIndex: Int, in room: CGRect, flow: RowFlow) {
        let upright = frames.map { flow.upright($0) }
        self.frames = upright
        self.room = flow.upright(room)
        self.flow = flow
        indices = firstIndex..<firstIndex + frames.count
        columnCount = flow.wraps ? max(upright.prefix { !$0.liesBelow(upright[0]) }.count, 1) : 1
    }

    package func frame(at index: Int) -> CGRect? { uprightFrame(at: index).map { flow.actual($0) } }

    /// The index of the row that an insertion at a point would come before.
    package func boundary(at actualPoint: CGPoint, vacated: Int?) -> Int {
        let point = flow.upright(actualPoint)
        guard let last = frames.last, point.y <= last.maxY else { return indices.upperBound }
        let parts = zip(indices, frames).map { PlacedPart(part: .item(Position(0, $0)), frame: $1) }
        let source = vacated.map { Position(0, $0) }
        if columnCount > 1 || (flow.wraps && frames.count == 1) {
            return parts.aim(at: point, source: source, loneAxis: .horizontal)?.boundary.item ?? indices.upperBound
        }
        let nearest = parts.nearest { Axis.vertical.distance(from: $0, to: point) }
        guard let (position, frame) = nearest else { return indices.upperBound }
        let aim = Aim(at: point, near: position, in: frame, along: .vertical, isPastSource: position.isAfter(source))
        return aim.boundary.item
    }

    /// How many rows further an arrow key leads. Zero across a list that has one row to a line.
    package func step(toward direction: Direction) -> Int {
        switch flow.upright(direction) {
        case .up: -columnCount
        case .down: columnCount
        case .left: flow.wraps ? -1 : 0
        case .right: flow.wraps ? 1 : 0
        }
    }

    /// A container that can't grow shows a gap beyond its end by moving everything back.
    package func parting(for opening: Opening?, canGrow: Bool) -> Parting {
        guard let opening else { return Parting(offsets: frames.map { _ in .zero }, gap: nil) }
        var parting = flow.wraps && !frames.isEmpty ? partingOfGrid(for: opening) : partingOfFile(for: opening)
        let isAddedAtEnd = opening.vacated == nil && opening.boundary == indices.upperBound
        if isAddedAtEnd, !canGrow, let gap = parting.gap, gap.maxY > room.maxY {
            let back = CGPoint(x: 0, y: room.maxY - gap.maxY)
            parting.offsets = parting.offsets.map(back.adding)
            parting.gap = gap.offsetBy(dx: 0, dy: back.y)
        }
        parting.offsets = parting.offsets.map { flow.actual($0) }
        parting.gap = parting.gap.map { flow.actual($0) }
        return parting
    }

    private func uprightFrame(at index: Int) -> CGRect? {
        indices.contains(index) ? frames[index - indices.lowerBound] : nil
    }

    // MARK: One row to a line

    /// The least between two lines, since some have a header between them too.
    private var lineSpacing: CGFloat {
        let distances = zip(frames, frames.dropFirst(columnCount)).map { $1.minY - $0.maxY }
        return max(distances.min() ?? 0, 0)
    }

    private func partingOfFile(for opening: Opening) -> Parting {
        let length = flow.upright(opening.size).height
        let spacing = lineSpacing
        let pitch = length + spacing
        let offsets = indices.map { CGPoint(x: 0, y: CGFloat(opening.steps(of: $0)) * pitch) }
        var parting = Parting(offsets: offsets, gap: nil, growth: opening.vacated == nil ? pitch : 0)
        if let before = uprightFrame(at: opening.boundary - 1) {
            let isPastVacated = opening.vacated.map { $0 < opening.boundary } ?? false
            let top = isPastVacated ? before.maxY - length : before.maxY + spacing
            parting.gap = CGRect(x: before.minX, y: top, width: before.width, height: length)
        } else if let after = uprightFrame(at: opening.boundary) {
            let top = after.minY + CGFloat(opening.steps(of: opening.boundary) - 1) * pitch
            parting.gap = CGRect(x: after.minX, y: top, width: after.width, height: length)
        } else if frames.isEmpty {
            let width = flow.wraps ? flow.upright(opening.size).width : room.width
            parting.gap = CGRect(x: room.minX, y: room.minY, width: width, height: length)
        }
        return parting
    }

    // MARK: Grids

    /// Tiles take each other's places.
    private func partingOfGrid(for opening: Opening) -> Parting {
        let offsets = zip(indices, frames).map { index, frame in
            let place = index == opening.vacated ? frame : place(at: index + opening.steps(of: index))
            return place.midpoint.subtracting(frame.midpoint)
        }
        var parting = Parting(offsets: offsets, gap: nil)
        let gapIndex = opening.boundary + opening.steps(of: opening.boundary) - 1
        let isPlaced = (indices.lowerBound...indices.upperBound).contains(gapIndex)
        if isPlaced { parting.gap = place(at: gapIndex) }
        if opening.vacated == nil, let last = frames.last {
            parting.growth = place(at: indices.upperBound).maxY - last.maxY
        }
        return parting
    }

    /// The frame of a placed tile, or of one just before or after those.
    private func place(at index: Int) -> CGRect {
        if let frame = uprightFrame(at: index) { return frame }
        let isBefore = index < indices.lowerBound
        if !isBefore, let beside = placeBesideOnlyLine { return beside }
        let inNextLine = isBefore ? frames[columnCount - 1] : frames[frames.count - columnCount]
        let pitch = inNextLine.height + lineSpacing
        return inNextLine.offsetBy(dx: 0, dy: isBefore ? -pitch : pitch)
    }

    /// With one line, only the room tells whether that is full.
    private var placeBesideOnlyLine: CGRect? {
        guard frames.count == columnCount, let last = frames.last else { return nil }
        let spacing = frames.dropLast().last.map { last.minX - $0.maxX } ?? 0
        let beside = last.offsetBy(dx: last.width + spacing, dy: 0)
        return beside.maxX <= room.maxX + 1 ? beside : nil
    }
}
