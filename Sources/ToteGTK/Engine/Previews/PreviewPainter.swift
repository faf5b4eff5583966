import Tote
internal import ToteGTKSupport

/// Draws sprites, piles, badges and marks in a widget's theme.
@MainActor struct PreviewPainter {
    enum Parts {
        case everything
        /// For a surface that can't blend: no shadows, and no fading.
        case solids
        /// What `solids` leaves out.
        case shadows
        case nothing
    }

    let widget: WidgetPointer
    var parts = Parts.everything
    var drawsWithCairo = isDrawingWithCairo

    private var scale: CGFloat { CGFloat(gtk_widget_get_scale_factor(widget)) }

    /// The room that it needs for previews that cover `bounds`.
    func area(around bounds: CGRect) -> CGRect {
        let margin = parts == .solids ? 2 : SpriteImage.shadowRoom
        return (bounds.isNull ? .zero : bounds).insetBy(dx: -margin, dy: -margin).integral
    }

    func raster(covering area: CGRect, of pile: Pile) -> Raster {
        raster(covering: area) { painter, canvas in painter.draw(pile, at: .zero, on: canvas) }
    }

    func raster(covering area: CGRect, ofPreviewsIn window: Window) -> Raster {
        raster(covering: area) { painter, canvas in painter.drawPreviews(of: window, on: canvas) }
    }

    private func raster(covering area: CGRect, drawing: (PreviewPainter, Canvas) -> Void) -> Raster {
        // Larger than any screen, and within what cairo and X11 allow.
        let visible = area.intersection(CGRect(center: .zero, size: CGSize(width: 8000, height: 8000)))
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

    func draw(_ sprite: Sprite, offset: CGPoint = .zero, on canvas: Canvas) {
        let (pose, snapshot) = (sprite.pose, sprite.picture as? WidgetSnapshot)
        guard pose.alpha > (parts == .everything ? 0.003 : 0.5), !sprite.visibleRect.isEmpty,
            snapshot?.node != nil || sprite.backgroundColor != .clear
        else { return }
        var image = sprite.renderCache as? SpriteImage
        if image?.version != snapshot?.version ?? 0 {
            image = SpriteImage(
                sprite, snapshot: snapshot, scale: scale,
                paper: widget.themeColor("popover_bg_color", "theme_base_color") ?? .white, replacing: image)
            sprite.renderCache = image
        }
        guard let image else { return }
        let middle = sprite.visibleRect.midpoint
        var center = pose.center.adding(offset)
        // At its own size, a picture is sharp only on whole pixels.
        if pose.transform == .identity {
            let corner = center.subtracting(CGPoint(x: sprite.visibleRect.width / 2, y: sprite.visibleRect.height / 2))
            center = center.adding(CGPoint(x: corner.x.rounded() - corner.x, y: corner.y.rounded() - corner.y))
        }
        canvas.transformed(to: center, by: pose.transform) {
            @MainActor func draw(_ layer: Raster, alpha: CGFloat) {
                let paintable = drawsWithCairo ? layer.cairoPaintable : layer.texture
                canvas.draw(paintable, in: layer.rect.offsetBy(dx: -middle.x, dy: -middle.y), alpha: alpha)
            }
            let alpha = parts == .solids ? 1 : pose.alpha
            if parts != .solids, pose.elevation > 0 { draw(image.shadow, alpha: alpha * pose.elevation) }
            guard parts != .shadows else { return }
            let face = image.face(shownAt: pose.transform, goal: sprite.goal.transform)
            if pose.elevation > 0, let edge = face.edge { draw(edge, alpha: alpha * pose.elevation) }
            draw(face.content, alpha: alpha)
        }
    }

    func draw(_ pile: Pile, at anchor: CGPoint, on canvas: Canvas) {
        for sprite in pile.sprites { draw(sprite, offset: anchor, on: canvas) }
        guard pile.badge.isShown, parts != .shadows else { return }
        let (center, size) = (pile.badgeCenter.adding(anchor), pile.badgeScale)
        canvas.transformed(
            to: CGPoint(x: center.x.rounded(), y: center.y.rounded()), by: Transform(scaleX: size, y: size)
        ) { draw(pile.badge, on: canvas) }
    }

    func draw(_ mark: Mark, on canvas: Canvas) {
        guard let frame = mark.frameInWindow else { return }
        let (accent, radius) = (widget.accentColor, max(mark.view?.cornerRadius ?? 0, 7))
        switch mark.style {
        case .caret:
            canvas.fill(
                CGRect(x: frame.minX.rounded() - 1, y: frame.minY - 2, width: 3, height: frame.height + 4), radius: 1.5,
                with: accent)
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

    private func draw(_ badge: Pile.Badge, on canvas: Canvas) {
        let isForbidden = badge.operation == .forbidden
        let text = Ref(taking: gtk_widget_create_pango_layout(widget, nil))
        pango_layout_set_markup(cast(text.pointer), "<span weight='bold' size='10240'>\(badge.count)</span>", -1)
        var (textWidth, textHeight): (Int32, Int32) = (0, 0)
        pango_layout_get_pixel_size(cast(text.pointer), &textWidth, &textHeight)
        let showsCount = badge.count > 1 && !isForbidden
        let plusWidth: CGFloat = badge.operation == .copy ? 11 : 0
        let shape = CGRect(
            center: .zero,
            size: CGSize(
                width: showsCount ? max(CGFloat(textWidth / 2 * 2) + 14 + plusWidth * 12 / 11, 24) : 24, height: 24))
        canvas.fill(shape.insetBy(dx: -1.5, dy: -1.5), radius: 14, with: .white)
        canvas.fill(
            shape, radius: 12,
            with: isForbidden ? Color(rgb: 0x77767B) : badge.operation == .copy ? .systemGreen : widget.accentColor)
        if isForbidden {
            canvas.stroke(CGRect(center: .zero, size: CGSize(width: 14, height: 14)), radius: 7, width: 2, with: .white)
            canvas.transformed(to: .zero, by: Transform(rotationAngle: .pi / 4)) {
                canvas.fill(CGRect(center: .zero, size: CGSize(width: 12, height: 2)), with: .white)
            }
        } else if badge.operation == .copy {
            let (center, arm): (CGPoint, CGFloat) = showsCount ? (CGPoint(x: shape.minX + 11, y: 0), 8) : (.zero, 12)
            for size in [CGSize(width: arm, height: 2), CGSize(width: 2, height: arm)] {
                canvas.fill(CGRect(center: center, size: size), radius: 1, with: .white)
            }
        }
        guard showsCount else { return }
        var white = Color.white.rgba
        canvas.transformed(
            to: CGPoint(x: ((plusWidth - CGFloat(textWidth)) / 2).rounded(), y: -CGFloat(textHeight / 2))
        ) {
            gtk_snapshot_append_layout(canvas.snapshot, cast(text.pointer), &white)
        }
    }
}
