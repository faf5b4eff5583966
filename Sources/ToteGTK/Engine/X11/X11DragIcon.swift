import Tote
internal import ToteGTKSupport

/// Keeps a pile under the pointer during a system drag, in the overlay that showed it at the window's edge.
@MainActor final class X11DragIcon {
    private let picture: PilePicture
    private let themeWidget: Ref
    private let loan: OverlayLoan
    /// Nil once it is closed.
    private var overlay: X11Overlay?
    /// On the root window.
    private var point: CGPoint
    private var nextFrame: Alarm?

    init(of pile: Pile, from native: NativeWindow, display: X11Display) {
        picture = PilePicture(of: pile)
        themeWidget = Ref(native.widget)
        overlay = display.previewWindow
        loan = OverlayLoan(of: display.previewWindow)
        point = display.pointerLocation
        update()
    }

    func move(to point: CGPoint) {
        self.point = point
        update()
    }

    func update() {
        nextFrame.take()?.cancel()
        guard let overlay else { return }
        picture.pile.whenPicturesChange { [weak self] in self?.update() }
        let painter = PreviewPainter(widget: cast(themeWidget.pointer), parts: overlay.parts)
        loan.take()
        overlay.show(picture.raster(by: painter), atRoot: point)
        if picture.pile.isMoving {
            nextFrame = GLibClock.shared.after(Pile.iconFrameInterval) { [weak self] in self?.update() }
        }
    }

    func close() {
        overlay = nil
        loan.endSoon()
    }
}
