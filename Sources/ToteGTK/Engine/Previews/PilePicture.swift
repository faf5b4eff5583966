import Tote
internal import ToteGTKSupport

/// A pile as pixels, which are drawn again only when it looks different. Its zero is the contact.
@MainActor final class PilePicture {
    private struct Look: Equatable {
        let sprites: [ObjectIdentifier]
        let poses: [Sprite.Pose]
        let versions: [Int?]
        let badge: Pile.Badge
        let badgeScale: CGFloat
    }

    let pile: Pile
    private var last: (look: Look, raster: Raster)?

    init(of pile: Pile) { self.pile = pile }

    func raster(by painter: PreviewPainter) -> Raster {
        let sprites = pile.sprites
        let look = Look(
            sprites: sprites.map(ObjectIdentifier.init), poses: sprites.map(\.pose),
            versions: sprites.map { ($0.picture as? WidgetPicture)?.version }, badge: pile.badge,
            badgeScale: pile.badgeScale)
        if let last, last.look == look { return last.raster }
        let raster = painter.raster(covering: painter.area(around: pile.bounds), of: pile)
        last = (look, raster)
        return raster
    }
}

extension Pile {
    /// Between the frames of a drag's icon, which has no frame clock.
    static let iconFrameInterval: TimeInterval = 1 / 60

    /// A preview's view may still be decoding its picture.
    func whenPicturesChange(_ action: @escaping () -> Void) {
        for case let picture as WidgetPicture in sprites.map(\.picture) { picture.onChange = action }
    }
}
