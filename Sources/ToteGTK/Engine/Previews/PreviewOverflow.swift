import Tote
internal import ToteGTKSupport

/// Moves a window's previews to the display server's overlay while the window's edge would cut any of them.
@MainActor final class PreviewOverflow {
    private enum Place: Equatable {
        case window
        case overlay
        /// The window and the overlay reach the screen at different times, so for a moment both draw the previews.
        case both(until: TimeInterval)
    }

    private static let overlap: TimeInterval = 0.05

    private unowned let controller: WindowController
    private let loan = OverlayLoan()
    private var place = Place.window
    private var isCut = false
    private var pilePicture: PilePicture?

    init(controller: WindowController) { self.controller = controller }

    /// What the window still has to draw itself.
    var remainingParts: PreviewPainter.Parts {
        guard place == .overlay, let overlay = Desktop.server?.overlay else { return .everything }
        return overlay.blends ? .nothing : .shadows
    }

    var needsAnotherFrame: Bool {
        if case .both = place { true } else { false }
    }

    /// Call it for each frame, before the window is drawn.
    func update() {
        guard let overlay = Desktop.server?.overlay, let window = controller.window else { return }
        let painter = PreviewPainter(widget: controller.widget, parts: overlay.parts)
        let bounds = boundsOfPreviews(in: window)
        // A system drag has drawn its icon already, and may need the overlay for it.
        let isInSystemDrag = SystemDrag.live.contains(where: \.isHovering)
        if isInSystemDrag { loan.endAtOnce() }
        guard !bounds.isNull, !isInSystemDrag else { return stop() }
        choosePlace(isCut: !window.bounds.contains(painter.area(around: bounds)), now: window.clock.now)
        if place == .window {
            loan.endAtOnce()
        } else {
            loan.take()
            show(in: overlay, from: window, bounds: bounds, painter: painter)
        }
    }

    func stop() {
        place = .window
        isCut = false
        pilePicture = nil
        loan.endSoon()
    }

    private func choosePlace(isCut: Bool, now: TimeInterval) {
        if isCut != self.isCut { place = .both(until: now + Self.overlap) }
        self.isCut = isCut
        if case .both(let end) = place, now >= end { place = isCut ? .overlay : .window }
    }

    private func show(in overlay: any PreviewOverlay, from window: Window, bounds: CGRect, painter: PreviewPainter) {
        if window.sprites.isEmpty, window.piles.count == 1, let pile = window.piles.first {
            if pilePicture?.pile !== pile { pilePicture = PilePicture(of: pile) }
            guard let raster = pilePicture?.raster(by: painter) else { return }
            return overlay.show(raster, at: pile.anchor, over: controller)
        }
        let raster = painter.raster(covering: painter.area(around: bounds), ofPreviewsIn: window)
        overlay.show(raster, at: .zero, over: controller)
    }

    private func boundsOfPreviews(in window: Window) -> CGRect {
        // One that makes for a place scrolled far out of sight should vanish at the edge, and not cross the desktop.
        let sprites = window.sprites.filter { sprite in
            let staysInPlace = sprite.goal.center.distance(to: sprite.pose.center) < 1
            return sprite.frame(in: sprite.goal).intersects(window.bounds) || (staysInPlace && sprite.goal.alpha == 0)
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
