import Foundation

/// The previews that one drag carries. Their positions are measured from the contact.
@MainActor package final class Pile {
    package struct Badge: Equatable, Sendable {
        package var operation = DropOperation.cancel
        package var count = 1

        package var isShown: Bool { count > 1 || operation == .copy || operation == .forbidden }
    }

    /// A visible item.
    struct Card {
        let item: DragItem
        var sprite: Sprite
        /// Where the item was lifted from.
        let home: DragPreviewTarget?
        /// The lifted picture, once a preview provider has replaced it.
        var lifted: Sprite?
        var wasInWindow = false

        @MainActor var hasLeftWindow: Bool { wasInWindow && (lifted ?? sprite).view.window == nil }
    }

    /// More items than this travel without a preview of their own.
    static let cardLimit = 12
    private static let flightSize = CGSize(width: 260, height: 150)
    private static let flightAlpha: CGFloat = 0.92
    /// The turn and offset of the cards that show, from the top of the stack down.
    private static let fan: [(angle: CGFloat, offset: CGFloat)] = [(0, 0), (0.06, 4), (-0.05, 7)]

    /// The contact, in window coordinates.
    package var anchor: CGPoint
    package private(set) var badge = Badge() {
        didSet {
            guard badge != oldValue else { return }
            if badge.count != oldValue.count || !oldValue.isShown {
                badgePop = Motion(.init(repeating: oldValue.isShown ? 1.35 : 0.3))
            }
            badgePop.move(to: .one, clock: clock)
            didChange()
        }
    }
    /// Like `onChange`, for whoever draws the pile in a system drag.
    package var onIconChange: (() -> Void)?
    private var badgePop = Motion(.one)
    private let clock: any HostClock
    /// Called when the look changes, other than by moving with the contact.
    package var onChange: (() -> Void)?
    /// Back to front.
    private(set) var cards: [Card] = []
    private var fading: [Sprite] = []
    /// Where the contact holds the top card, as a part of its size from its middle.
    private var grip = CGPoint.zero
    private var hasShrunk = false
    /// Whether the cards hang below the contact, to leave the spot in view.
    var standsAside = false

    init(anchor: CGPoint, clock: any HostClock) { (self.anchor, self.clock) = (anchor, clock) }

    package var badgeScale: CGFloat { badgePop.value(at: clock.now).x }

    /// Room for the pile as it is and as it is becoming, with its shadow and badge. Its zero is the contact.
    package var iconArea: CGRect {
        let frames = sprites.flatMap {
            [
                $0.frame(in: $0.pose), $0.frame(in: $0.goal),
                $0.frame(in: $0.goal).offsetBy(dx: 0, dy: 26 - $0.frame(in: $0.goal).minY),
            ]
        }
        let limit = CGRect(center: .zero, size: CGSize(width: 1000, height: 800))
        return frames.reduce(CGRect(x: 0, y: -10, width: 18, height: 10)) { $0.union($1) }.insetBy(dx: -48, dy: -42)
            .intersection(limit).integral
    }

    /// What the cards and the badge cover now, without their shadows. Its zero is the contact.
    package var bounds: CGRect {
        // Wide enough for a plus and a count of six digits.
        let badgeFrame = badge.isShown ? CGRect(center: badgeCenter, size: CGSize(width: 100, height: 38)) : .null
        return sprites.reduce(badgeFrame) { $0.union($1.frame(in: $1.pose)) }
    }

    /// Moves the contact, and lets the cards follow at their own pace.
    func glide(to point: CGPoint) {
        for sprite in sprites { sprite.shift(by: anchor.subtracting(point)) }
        anchor = point
    }

    private func didChange() {
        onChange?()
        onIconChange?()
    }

    package var sprites: [Sprite] { cards.map(\.sprite) + fading.filter(\.isMoving) }

    package var isMoving: Bool { badgePop.isMoving(at: clock.now) || sprites.contains(where: \.isMoving) }

    /// The top trailing corner of the top card, or a spot beside the contact if nothing shows.
    package var badgeCenter: CGPoint {
        guard let top = cards.last?.sprite else { return CGPoint(x: 18, y: -10) }
        let frame = top.frame(in: top.pose)
        return CGPoint(x: frame.maxX - 3, y: frame.minY + 3)
    }

    /// Raises previews from their places. The one under the contact goes on top, or else the first.
    func lift(_ previews: [(item: DragItem, preview: TargetedDragPreview)], in window: Window) {
        let isFirst = cards.isEmpty
        var previews = previews
        let held = previews.firstIndex {
            CGRect(center: Sprite.Pose($0.preview.target).center, size: $0.preview.size).contains(anchor)
        }
        if let held { previews.insert(previews.remove(at: held), at: 0) }
        for (item, preview) in previews.prefix(Self.cardLimit).reversed() {
            var pose = Sprite.Pose(center: anchor, alpha: 0)
            if preview.target.container.window === window { pose = Sprite.Pose(preview.target) }
            pose.center = pose.center.subtracting(anchor)
            let sprite = Sprite(view: preview.view, parameters: preview.parameters, pose: pose, in: window)
            let swell = min(1.05, 1 + 14 / max(sprite.visibleRect.width, sprite.visibleRect.height, 1))
            sprite.move(
                to: Sprite.Pose(
                    center: pose.center, transform: pose.transform.scaledBy(x: swell, y: swell), elevation: 1))
            cards.append(
                Card(item: item, sprite: sprite, home: preview.target, wasInWindow: preview.view.window != nil))
        }
        cards.removeFirst(max(cards.count - Self.cardLimit, 0))
        if isFirst, let top = cards.last?.sprite {
            let frame = top.frame(in: top.pose)
            grip = CGPoint(
                x: (-frame.midX / max(frame.width, 1)).clamped(from: -0.5, to: 0.5),
                y: (-frame.midY / max(frame.height, 1)).clamped(from: -0.5, to: 0.5))
        }
        onChange?()
    }

    /// Gathers the cards into a stack under the contact.
    func fly(_ items: [DragItem], operation: DropOperation, wantsFullSize: Bool, in window: Window) {
        adoptProvidedPreviews(of: items, in: window)
        badge = Badge(operation: operation, count: items.count)
        hasShrunk = hasShrunk || !wantsFullSize || items.count > 1
        guard let top = cards.last?.sprite else { return }
        let size = CGSize(
            width: top.visibleRect.width * flightScale(of: top), height: top.visibleRect.height * flightScale(of: top))
        let center = CGPoint(x: -grip.x * size.width, y: standsAside ? size.height / 2 + 22 : -grip.y * size.height)
        var didMove = false
        for (depth, card) in cards.reversed().enumerated() {
            let (sprite, fan) = (card.sprite, Self.fan[min(depth, Self.fan.count - 1)])
            let scale = flightScale(of: sprite)
            // A long, thin card turns less, or its ends would swing far out.
            let angle = fan.angle * min(1, 140 / max(sprite.visibleRect.width * scale, 1))
            let pose = Sprite.Pose(
                center: center.adding(CGPoint(x: fan.offset, y: fan.offset)),
                transform: Transform(rotationAngle: angle).scaledBy(x: scale, y: scale),
                alpha: depth >= Self.fan.count ? 0 : items.count > 1 ? 1 : Self.flightAlpha, elevation: 1)
            sprite.picture?.freeze()
            didMove = didMove || sprite.goal != pose
            sprite.move(to: pose)
        }
        if didMove { didChange() }
    }

    /// Empties the pile. The cards come back with their positions in window coordinates.
    func scatter() -> [Card] {
        let scattered = exchange(&cards, with: [])
        for card in scattered { card.sprite.shift(by: anchor) }
        fading = []
        badge = Badge()
        onChange?()
        return scattered
    }

    private func flightScale(of sprite: Sprite) -> CGFloat {
        guard hasShrunk else { return 1 }
        let size = sprite.visibleRect.size
        // A row or a line of text would become too small to read.
        let readable = min(34 / max(size.height, 1), 2 * Self.flightSize.width / max(size.width, 1))
        return min(1, max(size.scale(toFit: Self.flightSize), readable))
    }

    private func adoptProvidedPreviews(of items: [DragItem], in window: Window) {
        for item in items.prefix(Self.cardLimit)
        where item.previewProvider != nil && !cards.contains(where: { $0.item === item }) {
            guard cards.count < Self.cardLimit, item.takeNewPreviewProvider(), let preview = item.previewProvider?()
            else { continue }
            let sprite = Sprite(
                view: preview.view, parameters: preview.parameters, pose: .init(center: .zero, alpha: 0), in: window)
            cards.insert(Card(item: item, sprite: sprite, home: nil), at: 0)
        }
        cards = cards.compactMap { card in
            guard card.item.takeNewPreviewProvider() else { return card }
            let original = card.lifted ?? card.sprite
            var card = card
            let old = card.sprite
            if let provider = card.item.previewProvider {
                old.fade(scale: 0.8)
                fading = fading.filter(\.isMoving) + [old]
                guard let preview = provider() else { return nil }
                (card.sprite, card.lifted) = (
                    old.successor(view: preview.view, parameters: preview.parameters, in: window), original
                )
            } else {
                fading.removeAll { $0 === original }
                (card.sprite, card.lifted) = (original, nil)
            }
            return card
        }
    }
}
