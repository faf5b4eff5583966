import Foundation

/// The previews that one drag carries. Their positions are measured from the contact.
@MainActor package final class Pile {
    package struct Badge: Equatable, Sendable {
        package var operation = DropOperation.cancel
        package var count = 1

        package var isShown: Bool { count > 1 || operation == .copy || operation == .forbidden }
    }

    /// More items than this travel without a preview of their own.
    static let cardLimit = 12
    /// The scales that the badge pops from: when it appears, and when its count changes.
    private static let appearingBadgeScale = 0.3
    private static let recountedBadgeScale = 1.35

    /// The contact, in window coordinates.
    package var anchor: CGPoint
    package private(set) var badge = Badge() { didSet { badgeDidChange(from: oldValue) } }
    /// Called when the look changes, other than by moving with the contact.
    package var onChange: (() -> Void)?
    /// Like `onChange`, for whoever draws the pile in a system drag.
    package var onIconChange: (() -> Void)?
    /// Back to front.
    private(set) var cards: [Card] = []
    /// Whether the cards hang below the contact, to leave the spot in view.
    var standsAside = false

    private let clock: any HostClock
    private var badgePop = Motion(.one)
    /// Pictures that a preview provider has replaced.
    private var fading: [Sprite] = []
    /// Where the contact holds the top card, as a part of its size from its middle.
    private var grip = CGPoint.zero
    /// Cards that have shrunk never grow again.
    private var hasShrunk = false

    init(anchor: CGPoint, clock: any HostClock) {
        self.anchor = anchor
        self.clock = clock
    }

    package var sprites: [Sprite] { cards.map(\.sprite) + fading.filter(\.isMoving) }

    package var badgeScale: CGFloat { badgePop.value(at: clock.now).x }

    package var isMoving: Bool { badgePop.isMoving(at: clock.now) || sprites.contains(where: \.isMoving) }

    /// Moves the contact, and lets the cards follow at their own pace.
    func glide(to point: CGPoint) {
        for sprite in sprites { sprite.shift(by: anchor.subtracting(point)) }
        anchor = point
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

    private func badgeDidChange(from old: Badge) {
        guard badge != old else { return }
        if !old.isShown {
            badgePop = Motion(.init(repeating: Self.appearingBadgeScale))
        } else if badge.count != old.count {
            badgePop = Motion(.init(repeating: Self.recountedBadgeScale))
        }
        badgePop.move(to: .one, clock: clock)
        didChange()
    }

    private func didChange() {
        onChange?()
        onIconChange?()
    }

    // MARK: Lifting

    /// Raises previews from their places. The one under the contact goes on top, or else the first.
    func lift(_ lifted: [LiftedItem], in window: Window) {
        let isFirstLift = cards.isEmpty
        for entry in topFirst(lifted).prefix(Self.cardLimit).reversed() {
            cards.append(raise(entry, in: window))
        }
        cards = cards.suffix(Self.cardLimit)
        if isFirstLift, let top = cards.last?.sprite { grip = grip(on: top) }
        onChange?()
    }

    private func topFirst(_ lifted: [LiftedItem]) -> [LiftedItem] {
        guard let index = lifted.firstIndex(where: { isUnderContact($0.preview) }) else { return lifted }
        var others = lifted
        let held = others.remove(at: index)
        return [held] + others
    }

    private func isUnderContact(_ preview: TargetedDragPreview) -> Bool {
        CGRect(center: Sprite.Pose(preview.target).center, size: preview.size).contains(anchor)
    }

    private func raise(_ lifted: LiftedItem, in window: Window) -> Card {
        let preview = lifted.preview
        // A preview that has no place in this window fades in at the contact.
        let hasPlace = preview.target.container.window === window
        var resting = hasPlace ? Sprite.Pose(preview.target) : Sprite.Pose(center: anchor, alpha: 0)
        resting.center = resting.center.subtracting(anchor)
        let sprite = Sprite(view: preview.view, parameters: preview.parameters, pose: resting, in: window)
        sprite.move(to: PileStyle.liftedPose(from: resting, size: sprite.visibleRect.size))
        return Card(item: lifted.item, sprite: sprite, home: preview.target, wasInWindow: preview.view.window != nil)
    }

    private func grip(on sprite: Sprite) -> CGPoint {
        let frame = sprite.frame(in: sprite.pose)
        let x = -frame.midX / max(frame.width, 1)
        let y = -frame.midY / max(frame.height, 1)
        return CGPoint(x: x.clamped(from: -0.5, to: 0.5), y: y.clamped(from: -0.5, to: 0.5))
    }

    // MARK: Flying

    /// Gathers the cards into a stack under the contact.
    func fly(_ items: [DragItem], operation: DropOperation, wantsFullSize: Bool, in window: Window) {
        addProvidedCards(for: items, in: window)
        cards = cards.compactMap { followProvider(of: $0, in: window) }
        badge = Badge(operation: operation, count: items.count)
        let isAlone = items.count <= 1
        if !wantsFullSize || !isAlone { hasShrunk = true }
        guard let top = cards.last?.sprite else { return }

        let center = stackCenter(under: top)
        var didMove = false
        for (depth, card) in cards.reversed().enumerated() {
            let sprite = card.sprite
            let pose = PileStyle.flightPose(
                depth: depth, center: center, width: sprite.visibleRect.width, scale: scale(of: sprite),
                isAlone: isAlone)
            sprite.picture?.freeze()
            if sprite.goal != pose { didMove = true }
            sprite.move(to: pose)
        }
        if didMove { didChange() }
    }

    private func stackCenter(under top: Sprite) -> CGPoint {
        let scale = scale(of: top)
        let width = top.visibleRect.width * scale
        let height = top.visibleRect.height * scale
        let y = standsAside ? height / 2 + PileStyle.asideGap : -grip.y * height
        return CGPoint(x: -grip.x * width, y: y)
    }

    private func scale(of sprite: Sprite) -> CGFloat {
        hasShrunk ? PileStyle.flightScale(for: sprite.visibleRect.size) : 1
    }

    /// Gives a card, at the bottom, to each item that has none but has been given a preview provider.
    private func addProvidedCards(for items: [DragItem], in window: Window) {
        for item in items.prefix(Self.cardLimit) {
            guard item.hasNewPreviewProvider, let provider = item.previewProvider else { continue }
            guard cards.count < Self.cardLimit, !cards.contains(where: { $0.item === item }) else { continue }
            item.hasNewPreviewProvider = false
            guard let preview = provider() else { continue }
            let unseen = Sprite.Pose(center: .zero, alpha: 0)
            let sprite = Sprite(view: preview.view, parameters: preview.parameters, pose: unseen, in: window)
            cards.insert(Card(item: item, sprite: sprite, home: nil), at: 0)
        }
    }

    /// The card with the picture that its item's preview provider now asks for. Nil if that hides the item.
    private func followProvider(of card: Card, in window: Window) -> Card? {
        guard card.item.hasNewPreviewProvider else { return card }
        card.item.hasNewPreviewProvider = false
        var changed = card
        if let provider = card.item.previewProvider {
            card.sprite.fade(scale: Sprite.replacedScale)
            fading = fading.filter(\.isMoving) + [card.sprite]
            guard let preview = provider() else { return nil }
            changed.sprite = card.sprite.successor(view: preview.view, parameters: preview.parameters, in: window)
            changed.replaced = card.original
        } else {
            fading.removeAll { $0 === card.original }
            changed.sprite = card.original
            changed.replaced = nil
        }
        return changed
    }
}
