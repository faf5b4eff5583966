import Foundation

/// The room that a pile takes. All of it is measured from the contact.
extension Pile {
    /// Where the badge is while no card shows.
    private static let loneBadgeCenter = CGPoint(x: 18, y: -10)
    /// How far inside the top card's corner the badge's middle lies.
    private static let badgeInset: CGFloat = 3
    /// Wide enough for a plus and a count of six digits.
    private static let largestBadge = CGSize(width: 100, height: 38)
    /// The room that an icon leaves on each side for the shadow and the badge.
    private static let iconMargin = CGSize(width: 48, height: 42)
    private static let largestIcon = CGSize(width: 1000, height: 800)
    /// How far below the contact an icon leaves room for the top of a card, should that come to stand aside.
    private static let asideTop: CGFloat = 26

    /// The top trailing corner of the top card, or a spot beside the contact if nothing shows.
    package var badgeCenter: CGPoint {
        guard let top = cards.last?.sprite else { return Self.loneBadgeCenter }
        let frame = top.frame(in: top.pose)
        return CGPoint(x: frame.maxX - Self.badgeInset, y: frame.minY + Self.badgeInset)
    }

    /// What the cards and the badge cover now, without their shadows.
    package var bounds: CGRect {
        let badgeFrame = badge.isShown ? CGRect(center: badgeCenter, size: Self.largestBadge) : .null
        return sprites.reduce(badgeFrame) { area, sprite in area.union(sprite.frame(in: sprite.pose)) }
    }

    /// Room for the pile as it is and as it is becoming, with its shadow and badge.
    package var iconArea: CGRect {
        // It holds at least the contact and a lone badge.
        var area = CGRect(x: 0, y: 0, width: Self.loneBadgeCenter.x, height: Self.loneBadgeCenter.y).standardized
        for sprite in sprites {
            let current = sprite.frame(in: sprite.pose)
            let goal = sprite.frame(in: sprite.goal)
            let aside = goal.offsetBy(dx: 0, dy: Self.asideTop - goal.minY)
            area = area.union(current).union(goal).union(aside)
        }
        let padded = area.insetBy(dx: -Self.iconMargin.width, dy: -Self.iconMargin.height)
        return padded.intersection(CGRect(center: .zero, size: Self.largestIcon)).integral
    }
}
