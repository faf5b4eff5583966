import Foundation

/// One spell of scrolling while a drag is near an edge: faster toward the edge, and the longer it stays there.
package struct AutoScroll: Sendable {
    /// A drag that merely crosses the edge scrolls nothing.
    private static let delay: TimeInterval = 0.15
    private static let zoneLength: CGFloat = 56
    /// A drag may be pulled beyond the edge, which counts up to a zone's length again.
    private static let greatestDepth: CGFloat = 2
    /// In points a second, at the very edge and before any haste.
    private static let edgeSpeed: CGFloat = 1100
    private static let slowestShare: CGFloat = 0.06
    /// Haste begins after this long, and grows for `hasteDuration`.
    private static let patience: TimeInterval = 1.5
    private static let hasteDuration: TimeInterval = 6
    /// After a stalled frame the content must not leap.
    private static let longestStep: TimeInterval = 0.1
    /// Above this speed, cells that slide aside would lag behind the drag.
    private static let fastSpeed: CGFloat = 350

    /// How far the drag is into the zone: -1 at the viewport's start, and 1 at its end.
    private var depth: CGFloat
    private let start: TimeInterval
    private var lastStep: TimeInterval
    package private(set) var isFast = false

    /// Zero outside both zones.
    package static func depth(of point: CGPoint, in viewport: CGRect, along axis: Axis) -> CGFloat {
        let zone = (axis.length(of: viewport.size) / 4).clamped(from: 1, to: zoneLength)
        let place = axis.coordinate(of: point)
        let intoStartZone = max(axis.start(of: viewport) + zone - place, 0)
        let intoEndZone = max(place - axis.end(of: viewport) + zone, 0)
        return ((intoEndZone - intoStartZone) / zone).clamped(from: -greatestDepth, to: greatestDepth)
    }

    package init(depth: CGFloat, now: TimeInterval) {
        self.depth = depth
        start = now + Self.delay
        lastStep = start
    }

    /// The spell after the drag has moved. At the other edge a new one begins.
    package func moved(toDepth depth: CGFloat, now: TimeInterval) -> AutoScroll {
        let isAtSameEdge = depth * self.depth > 0
        guard isAtSameEdge else { return AutoScroll(depth: depth, now: now) }
        var continued = self
        continued.depth = depth
        return continued
    }

    /// How far to scroll for a frame, in whole points. Nil while the delay lasts.
    package mutating func step(at now: TimeInterval) -> CGFloat? {
        guard now > lastStep else { return nil }
        let impatience = (now - start - Self.patience).clamped(from: 0, to: Self.hasteDuration)
        let haste = 1 + impatience * abs(depth)
        let share = (depth * depth).clamped(from: Self.slowestShare, to: 1)
        let speed = Self.edgeSpeed * share * haste
        let elapsed = min(now - lastStep, Self.longestStep)
        lastStep = now
        isFast = speed > Self.fastSpeed
        let distance = max((speed * elapsed).rounded(), 1)
        return depth < 0 ? -distance : distance
    }

    /// Something inside is scrolling, and this spell starts afresh after that.
    package mutating func wait(until now: TimeInterval) { self = AutoScroll(depth: depth, now: now) }

    /// The content has reached its end.
    package mutating func halt() { isFast = false }
}
