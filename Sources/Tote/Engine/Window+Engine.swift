import Foundation

extension Window {
    /// The part that a view is looked for to play in a drag.
    package enum Role { case source, destination }

    package convenience init(engine: Engine, frame: CGRect = .zero) {
        self.init(clock: engine.clock, overlay: DragOverlay(engine: engine), frame: frame)
    }

    package var engine: Engine { dragOverlay.engine }

    /// Setting it sets ``host`` too. It is held weakly.
    package var dragHost: (any DragHost)? {
        get { dragOverlay.host }
        set {
            dragOverlay.host = newValue
            host = newValue
        }
    }

    /// Previews that are landing or flying home, back to front.
    package var sprites: [Sprite] { dragOverlay.sprites }

    /// The piles that this window draws, rather than the display server.
    package var piles: [Pile] { engine.drags.filter { $0.window === self && !$0.isSystemDrag }.map(\.pile) }

    /// Shows sprites until their animation is over. For those that show already, the time starts anew.
    func show(_ flying: [Sprite]) {
        hide(flying)
        dragOverlay.sprites += flying
        for sprite in flying {
            sprite.removal?.cancel()
            sprite.removal = clock.after(clock.animationDuration) { [self] in hide([sprite]) }
        }
    }

    private func hide(_ sprites: [Sprite]) {
        dragOverlay.sprites.removeAll { shown in sprites.contains { $0 === shown } }
        host?.setNeedsFrames()
    }

    /// Shows the sprites of several items, with the first item's in front.
    func show(flights: [[Sprite]]) { show(flights.reversed().flatMap(\.self)) }

    /// The drag interactions under a point, deepest first, whether they are enabled or not.
    func sources(at point: CGPoint) -> [DragInteraction] {
        let views = dragHost?.views(at: point, for: .source) ?? []
        return views.flatMap { $0.interactions(of: DragInteraction.self) }
    }

    /// Every window is made by ``init(engine:frame:)``, so the cast can't fail.
    private var dragOverlay: DragOverlay { unsafeDowncast(overlay, to: DragOverlay.self) }
}

/// What the engine keeps in each window.
private final class DragOverlay: WindowOverlay {
    let engine: Engine
    weak var host: (any DragHost)?
    var sprites: [Sprite] = []

    init(engine: Engine) { self.engine = engine }

    func isMoving(over window: Window) -> Bool { !sprites.isEmpty || window.piles.contains(where: \.isMoving) }
}
