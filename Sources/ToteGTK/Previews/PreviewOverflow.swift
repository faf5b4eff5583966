internal import GTKSupport
import Tote

/// Moves a window's previews to the display server's overlay while the window's edge would cut any of them.
@MainActor final class PreviewOverflow {
    private unowned let controller: WindowController
    private var isCut = false
    private var pilePicture: PilePicture?

    init(controller: WindowController) { self.controller = controller }

    /// What the window still has to draw itself.
    var remainingParts: PreviewPainter.Parts {
        guard isCut, let overlay = Desktop.server?.overlay else { return .everything }
        return overlay.blends ? .nothing : .shadows
    }

    /// Call it for each frame, before the window is drawn.
    func update() {
        guard let overlay = Desktop.server?.overlay, let window = controller.window else { return }
        let painter = PreviewPainter(widget: controller.widget, parts: overlay.parts)
        let bounds = boundsOfPreviews(in: window)
        // A system drag needs the overlay for itself.
        guard !bounds.isNull, SystemDrag.carrying(.pointer) == nil else { return stop() }
        let wasCut = exchange(&isCut, with: !window.bounds.contains(painter.area(around: bounds)))
        // The frame in which the window takes them back is drawn in both places, so that nothing blinks.
        if isCut || wasCut { show(in: overlay, from: window, bounds: bounds, painter: painter) }
        if !isCut { stop() }
    }

    func stop() {
        isCut = false
        pilePicture = nil
        Desktop.server?.overlay?.hide(for: self)
    }

    private func show(in overlay: any PreviewOverlay, from window: Window, bounds: CGRect, painter: PreviewPainter) {
        if window.sprites.isEmpty, window.piles.count == 1, let pile = window.piles.first {
            if pilePicture?.pile !== pile { pilePicture = PilePicture(of: pile) }
            guard let raster = pilePicture?.raster(by: painter) else { return }
            return overlay.show(raster, at: pile.anchor, over: controller, for: self)
        }
        let raster = painter.raster(around: bounds) { painter.drawPreviews(of: window, on: $0) }
        overlay.show(raster, at: .zero, over: controller, for: self)
    }

    private func boundsOfPreviews(in window: Window) -> CGRect {
        // One that makes for a place scrolled far out of sight should vanish at the edge, and not cross the desktop.
        let sprites = window.sprites.filter { sprite in
            sprite.goal.alpha == 0 || sprite.frame(in: sprite.goal).intersects(window.bounds)
        }
        let spriteFrames = sprites.map { $0.frame(in: $0.pose) }
        let pileFrames = window.piles.filter { !$0.bounds.isNull }.map { pile in
            pile.bounds.offsetBy(dx: pile.anchor.x, dy: pile.anchor.y)
        }
        return (spriteFrames + pileFrames).reduce(.null) { $0.union($1) }
    }
}

extension PreviewOverlay {
    var parts: PreviewPainter.Parts { blends ? .everything : .solids }
}
