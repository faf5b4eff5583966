import Tote
internal import ToteGTKSupport

/// Draws a pile into the surface that the compositor moves with the contact. Unlike a `GtkDragIcon`, it has its picture
/// from the start, and needs no renderer of its own.
@MainActor final class WaylandDragIcon {
    private let pile: Pile
    private let themeWidget: Ref
    /// Room for all that may come, so that the icon is placed only once. Its zero is the contact.
    private let area: CGRect
    /// Nil once it is closed.
    private var icon: PictureSurface?
    /// Has the picture where the icon itself can't be placed.
    private var child: Subsurface?
    private var nextFrame: Alarm?

    /// `surface` is the icon of a drag that has started, and stays the caller's.
    init(of pile: Pile, in surface: OpaquePointer, display: WaylandDisplay, themedLike widget: WidgetPointer) {
        self.pile = pile
        themeWidget = Ref(widget)
        area = pile.iconArea
        icon = PictureSurface(surface, seat: display.seat)
        if display.ignoresOffsetOfIcon {
            child = Subsurface(of: surface, seat: display.seat)
            // A child shows only while its parent does.
            icon?.showNothing()
        }
        draw(offset: area.origin)
    }

    func update() { draw(offset: .zero) }

    /// For a drag that the compositor still carries after it has ended for us.
    func erase() { icon?.showNothing() }

    func close() {
        child = nil
        icon = nil
    }

    private func draw(offset: CGPoint) {
        nextFrame.take()?.cancel()
        guard let icon else { return }
        let picture = PreviewPainter(widget: cast(themeWidget.pointer)).raster(covering: area, of: pile)
        if let child {
            child.content.show(picture)
            child.present(at: area.origin)
        } else {
            icon.show(picture, offset: offset)
        }
        pile.whenPicturesChange { [weak self] in self?.update() }
        if pile.isMoving {
            nextFrame = GLibClock.shared.after(Pile.iconFrameInterval) { [weak self] in self?.update() }
        }
    }
}
