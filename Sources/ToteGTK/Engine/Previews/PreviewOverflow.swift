import Tote
internal import ToteGTKSupport

/// Moves a window's previews to the display server's overlay while the window's edge would cut any of them.
@MainActor final class PreviewOverflow {
    private enum Place: Equatable {
        case window
        case overlay
        /// The window and the overlay reach the screen at different times, so for a moment both draw the previews.
        case both(until: TimeInterval, isCut: Bool)

        private static let overlap: TimeInterval = 0.05

        private var isCut: Bool {
            switch self {
            case .window: false
            case .overlay: true
            case .both(_, let isCut): isCut
            }
        }

        func afterFrame(isCut: Bool, at now: TimeInterval) -> Place {
            if isCut != self.isCut { return .both(until: now + Self.overlap, isCut: isCut) }
            guard case .both(let end, _) = self, now >= end else { return self }
            return isCut ? .overlay : .window
        }
    }

    private let native: NativeWindow
    private let overlay: any PreviewOverlay
    private let loan: OverlayLoan
    private let isInSystemDrag: @MainActor () -> Bool
    private var place = Place.window
    private var pilePicture: PilePicture?

    init(native: NativeWindow, overlay: any PreviewOverlay, isInSystemDrag: @escaping @MainActor () -> Bool) {
        self.native = native
        self.overlay = overlay
        self.isInSystemDrag = isInSystemDrag
        loan = OverlayLoan(of: overlay)
    }

    /// What the window still has to draw itself.
    var remainingParts: PreviewPainter.Parts {
        guard place == .overlay else { return .everything }
        return overlay.blends ? .nothing : .shadows
    }

    var needsAnotherFrame: Bool {
        if case .both = place { true } else { false }
    }

    /// Call it for each frame, before the window is drawn.
    func update() {
        guard let window = native.window else { return }
        let painter = PreviewPainter(widget: native.widget, parts: overlay.parts)
        let bounds = boundsOfPreviews(in: window)
        // A system drag has drawn its icon already, and may need the overlay for it.
        let isInSystemDrag = isInSystemDrag()
        if isInSystemDrag { loan.endAtOnce() }
        guard !bounds.isNull, !isInSystemDrag else { return stop() }
        let isCut = !window.bounds.contains(painter.area(around: bounds))
        place = place.afterFrame(isCut: isCut, at: window.clock.now)
        if place == .window {
            loan.endAtOnce()
        } else {
            loan.take()
            show(from: window, bounds: bounds, painter: painter)
        }
    }

    func stop() {
        place = .window
        pilePicture = nil
        loan.endSoon()
    }

    private func show(from window: Window, bounds: CGRect, painter: PreviewPainter) {
        // A pile alone is drawn once, and then only moved.
        if window.sprites.isEmpty, window.piles.count == 1, let pile = window.piles.first {
            if pilePicture?.pile !== pile { pilePicture = PilePicture(of: pile) }
            guard let raster = pilePicture?.raster(by: painter) else { return }
            return overlay.show(raster, at: pile.anchor, over: native)
        }
        let raster = painter.raster(covering: painter.area(around: bounds), ofPreviewsIn: window)
        overlay.show(raster, at: .zero, over: native)
    }

    private func boundsOfPreviews(in window: Window) -> CGRect {
        // One that makes for a place scrolled far out of sight should vanish at the edge, and not cross the desktop.
        let sprites = window.sprites.filter { sprite in
            let landsInSight = sprite.frame(in: sprite.goal).intersects(window.bounds)
            let fadesInPlace = sprite.goal.alpha == 0 && sprite.goal.center.distance(to: sprite.pose.center) < 1
            return landsInSight || fadesInPlace
        }
        let spriteFrames = sprites.map { $0.frame(in: $0.pose) }
        let pileFrames = window.piles.filter { !$0.bounds.isNull }.map { pile in
            pile.bounds.offsetBy(dx: pile.anchor.x, dy: pile.anchor.y)
        }
        return (spriteFrames + pileFrames).reduce(.null) { $0.union($1) }
    }
}
