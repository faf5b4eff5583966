import Foundation

/// The sizes and poses that a pile gives its cards.
enum PileStyle {
    /// A card in flight shrinks to fit this.
    private static let flightSize = CGSize(width: 260, height: 150)
    /// A row or a line of text shrinks no lower than this, unless that leaves it too wide.
    private static let readableHeight: CGFloat = 34
    private static let widestReadable = 2 * flightSize.width
    /// A card that flies alone lets a little of the destination show through.
    private static let loneAlpha: CGFloat = 0.92
    /// The turn and offset of the cards that show, from the top of the stack down.
    private static let fan: [(angle: CGFloat, offset: CGFloat)] = [(0, 0), (0.06, 4), (-0.05, 7)]
    /// A card that is wider than this turns less, or its ends would swing far out.
    private static let widestFullyTurned: CGFloat = 140
    /// A card swells as it lifts: by this scale at most, and by this many points at most.
    private static let liftScale: CGFloat = 1.05
    private static let liftGrowth: CGFloat = 14

    /// The room between the contact and cards that stand aside.
    static let asideGap: CGFloat = 22

    /// The pose of a card that has risen from `resting`.
    static func liftedPose(from resting: Sprite.Pose, size: CGSize) -> Sprite.Pose {
        let longestSide = max(size.width, size.height, 1)
        let scale = min(liftScale, 1 + liftGrowth / longestSide)
        return Sprite.Pose(center: resting.center, transform: resting.transform.scaled(by: scale), elevation: 1)
    }

    static func flightScale(for size: CGSize) -> CGFloat {
        let fitting = size.scale(toFit: flightSize)
        let readable = size.scale(toFit: CGSize(width: widestReadable, height: readableHeight))
        return min(1, max(fitting, readable))
    }

    /// The pose of a card in flight, `depth` cards below the top one. `width` is the card's before it is scaled.
    static func flightPose(depth: Int, center: CGPoint, width: CGFloat, scale: CGFloat, isAlone: Bool) -> Sprite.Pose {
        let place = fan[min(depth, fan.count - 1)]
        let angle = place.angle * min(1, widestFullyTurned / max(width * scale, 1))
        return Sprite.Pose(
            center: center.adding(CGPoint(x: place.offset, y: place.offset)),
            transform: Transform(rotationAngle: angle).scaled(by: scale),
            alpha: flightAlpha(depth: depth, isAlone: isAlone), elevation: 1)
    }

    private static func flightAlpha(depth: Int, isAlone: Bool) -> CGFloat {
        guard depth < fan.count else { return 0 }
        return isAlone ? loneAlpha : 1
    }
}
