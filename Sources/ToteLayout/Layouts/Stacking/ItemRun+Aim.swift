import Foundation

extension ItemRun {
    /// How many places either side of the likeliest are tried, where only trying tells where a gap opens.
    private static let trialReach = 2

    /// `viewport` is the span that the list keeps alive.
    mutating func aim(at point: CGPoint, source: Position?, viewport: Span) -> Aim {
        guard blocks.count > 0, point.y < blocks.height else { return Aim(before: end) }
        let parts = excerpt(in: Span(top: point.y, bottom: point.y)).parts
        let start = Aim(before: Position(section, 0))
        if isSingleFile { return aimInFile(at: point, among: parts, source: source) ?? start }
        var aim = arranger.aim(at: point, among: parts, source: source) ?? start
        switch arranger.reflow {
        case .orderly:
            break
        case .scattering:
            aim.boundary = boundaryInClosedRun(at: point, source: source, viewport: viewport)
        case .rescaling:
            guard let source, source.section == section else { break }
            aim.boundary = boundaryByTrial(at: point, source: source, viewport: viewport)
        }
        return aim
    }

    private func aimInFile(at point: CGPoint, among parts: [PlacedPart], source: Position?) -> Aim? {
        guard let row = parts.last(where: { $0.frame.origin.y <= point.y }), let position = row.position else {
            return nil
        }
        let isPastSource = source.map { $0 < position } ?? false
        return Aim(at: point, near: position, in: row.frame, along: .vertical, isPastSource: isPastSource)
    }

    /// Taking an item out moves all later ones sideways, so the gap goes before whichever item would then lie under
    /// the point. That is found by opening the gap at the end.
    private mutating func boundaryInClosedRun(at point: CGPoint, source: Position?, viewport: Span) -> Position {
        var candidates: [(boundary: Position, distance: CGFloat)] = []
        for placed in open(gap(at: end, source: source), in: viewport).parts {
            var room = placed.frame
            // All the room below the gap means the end too.
            if placed.part == .gap { room.size.height = max(room.height, point.y - room.minY) }
            candidates.append((placed.position ?? end, room.distance(to: point)))
        }
        return candidates.min { $0.distance < $1.distance }?.boundary ?? end
    }

    /// The boundary whose gap opens nearest to the point.
    private mutating func boundaryByTrial(at point: CGPoint, source: Position, viewport: Span) -> Position {
        // Over its own place an item stays there, so that lifting it moves nothing.
        if frame(at: source.item)?.contains(point) == true { return source }
        // With the item at the end, the last line may be gone, and the nearest gap would be in the line above.
        let partsWithItLast = open(gap(at: end, source: source), in: viewport).parts
        if partsWithItLast.allSatisfy({ $0.frame.maxY < point.y }) { return end }
        let likeliest = boundaryInClosedRun(at: point, source: source, viewport: viewport)
        var best = (boundary: likeliest, distance: CGFloat.infinity)
        for step in -Self.trialReach...Self.trialReach {
            let boundary = likeliest.advanced(by: step)
            guard (0...blocks.count).contains(boundary.item) else { continue }
            let parts = open(gap(at: boundary, source: source), in: viewport).parts
            guard let distance = parts.first(where: { $0.part == .gap })?.frame.distance(to: point) else { continue }
            if distance < best.distance { best = (boundary, distance) }
        }
        return best.boundary
    }

    private mutating func gap(at boundary: Position, source: Position?) -> Gap {
        var size = CGSize(width: 1, height: 1)
        if let source, source.section == section, let frame = frame(at: source.item) { size = frame.size }
        return Gap(position: boundary, size: size, source: source)
    }
}

extension Aim {
    /// `axis` is the one along which the items follow each other there.
    init(at point: CGPoint, near position: Position, in frame: CGRect, along axis: Axis, isPastSource: Bool) {
        let progress = (axis.coordinate(of: point) - axis.start(of: frame)) / axis.length(of: frame.size)
        let isInside = frame.distance(to: point) == 0
        self.init(near: position, progress: progress, isInside: isInside, isPastSource: isPastSource)
    }
}

extension Position {
    /// Whether another position lies ahead of this one in the same section.
    func isAfter(_ other: Position?) -> Bool {
        guard let other else { return false }
        return other.section == section && other.item < item
    }
}
