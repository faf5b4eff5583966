import Tote
internal import ToteGTKSupport

/// Draws sprites, piles and marks in a widget's theme.
@MainActor struct PreviewPainter {
    enum Parts {
        case everything
        /// For a surface that can't blend: no shadows, and no fading.
        case solids
        /// What `solids` leaves out.
        case shadows
        case nothing
    }

    /// Room for the hairline around a preview.
    private static let edgeRoom: CGFloat = 2
    /// Larger than any screen, and within what cairo and X11 allow.
    private static let largestArea = CGRect(center: .zero, size: CGSize(width: 8000, height: 8000))

    let widget: WidgetPointer
    var parts = Parts.everything
    var drawsWithCairo = isDrawingWithCairo

    private var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }

    /// The room that it needs for previews that cover `bounds`.
    func area(around bounds: CGRect) -> CGRect {
        let margin = parts == .solids ? Self.edgeRoom : SpriteImage.shadowRoom
        let covered = bounds.isNull ? .zero : bounds
        return covered.insetBy(dx: -margin, dy: -margin).integral
    }

    func raster(covering area: CGRect, of pile: Pile) -> Raster {
        raster(covering: area) { painter, canvas in painter.draw(pile, at: .zero, on: canvas) }
    }

    func raster(covering area: CGRect, ofPreviewsIn window: Window) -> Raster {
        raster(covering: area) { painter, canvas in painter.drawPreviews(of: window, on: canvas) }
    }

    private func raster(covering area: CGRect, drawing: (PreviewPainter, Canvas) -> Void) -> Raster {
        let visible = area.intersection(Self.largestArea)
        // A Wayland buffer must be a whole number of points.
        let onePoint = CGRect(x: 0, y: 0, width: 1, height: 1)
        var painter = self
        painter.drawsWithCairo = true
        return Raster(covering: visible.isEmpty ? onePoint : visible, scale: scale, canvas: { drawing(painter, $0) })
    }

    func drawPreviews(of window: Window, on canvas: Canvas) {
        guard parts != .nothing else { return }
        for sprite in window.sprites { draw(sprite, on: canvas) }
        for pile in window.piles { draw(pile, at: pile.anchor, on: canvas) }
    }

    func draw(_ mark: Mark, on canvas: Canvas) {
        guard let frame = mark.frameInWindow else { return }
        let accent = widget.accentColor
        let leastRadius: CGFloat = 7
        let radius = max(mark.view?.cornerRadius ?? 0, leastRadius)
        switch mark.style {
        case .caret:
            let bar = CGRect(x: frame.minX.rounded() - 1, y: frame.minY - 2, width: 3, height: frame.height + 4)
            canvas.fill(bar, radius: bar.width / 2, with: accent)
        case .ring:
            canvas.stroke(frame, radius: radius, width: 2, with: accent)
        case .highlight(let strength):
            canvas.fill(frame, radius: radius, with: accent.withAlphaComponent(strength))
        case .veil:
            let paper = widget.themeColor("view_bg_color", "theme_base_color") ?? .white
            for rect in mark.veiledRects() {
                let inWindow = mark.view?.convert(rect, to: nil) ?? .zero
                canvas.fill(inWindow, with: paper.withAlphaComponent(1 - View.dimmedAlpha))
            }
        }
    }

    private func draw(_ pile: Pile, at anchor: CGPoint, on canvas: Canvas) {
        for sprite in pile.sprites { draw(sprite, offset: anchor, on: canvas) }
        guard pile.badge.isShown, parts != .shadows else { return }
        let center = pile.badgeCenter.adding(anchor)
        let onWholePixels = CGPoint(x: center.x.rounded(), y: center.y.rounded())
        canvas.transformed(to: onWholePixels, by: Transform(scaleX: pile.badgeScale, y: pile.badgeScale)) {
            BadgePainter(pile.badge, themedLike: widget).draw(on: canvas)
        }
    }

    private func draw(_ sprite: Sprite, offset: CGPoint = .zero, on canvas: Canvas) {
        guard isVisible(sprite) else { return }
        let image = image(of: sprite)
        let pose = sprite.pose
        let alpha = parts == .solids ? 1 : pose.alpha
        let isLifted = pose.elevation > 0
        let middle = sprite.visibleRect.midpoint
        canvas.transformed(to: center(of: sprite, offset: offset), by: pose.transform) {
            if parts != .solids, isLifted {
                draw(image.shadow, about: middle, alpha: alpha * pose.elevation, on: canvas)
            }
            guard parts != .shadows else { return }
            let face = image.face(shownAt: pose.transform, goal: sprite.goal.transform)
            if isLifted, let edge = face.edge { draw(edge, about: middle, alpha: alpha * pose.elevation, on: canvas) }
            draw(face.content, about: middle, alpha: alpha, on: canvas)
        }
    }

    /// `middle` is the point of the raster that goes to the canvas's zero.
    private func draw(_ raster: Raster, about middle: CGPoint, alpha: CGFloat, on canvas: Canvas) {
        let paintable = drawsWithCairo ? raster.cairoPaintable : raster.texture
        canvas.draw(paintable, in: raster.rect.offsetBy(dx: -middle.x, dy: -middle.y), alpha: alpha)
    }

    private func isVisible(_ sprite: Sprite) -> Bool {
        // What can't fade goes when it is half faded.
        let faintest = parts == .everything ? Canvas.faintestAlpha : 0.5
        guard sprite.pose.alpha > faintest, !sprite.visibleRect.isEmpty else { return false }
        let picture = sprite.picture as? WidgetPicture
        return picture?.node != nil || sprite.backgroundColor != .clear
    }

    /// It is rendered again only when the sprite's picture has changed.
    private func image(of sprite: Sprite) -> SpriteImage {
        let picture = sprite.picture as? WidgetPicture
        let version = picture?.version ?? 0
        let cached = sprite.renderCache as? SpriteImage
        if let cached, cached.version == version { return cached }
        let paper = widget.themeColor("popover_bg_color", "theme_base_color") ?? .white
        let image = SpriteImage(sprite, showing: picture, scale: scale, paper: paper, replacing: cached)
        sprite.renderCache = image
        return image
    }

    private func center(of sprite: Sprite, offset: CGPoint) -> CGPoint {
        let center = sprite.pose.center.adding(offset)
        guard sprite.pose.transform == .identity else { return center }
        // At its own size, a picture is sharp only on whole pixels.
        let corner = center.subtracting(CGPoint(x: sprite.visibleRect.width / 2, y: sprite.visibleRect.height / 2))
        return center.adding(CGPoint(x: corner.x.rounded() - corner.x, y: corner.y.rounded() - corner.y))
    }
}
