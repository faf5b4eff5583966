import Tote

/// A picture that a window's edge does not cut, and that takes no input. Use it through an `OverlayLoan`.
@MainActor protocol PreviewOverlay: AnyObject {
    /// Whether it can be translucent, and so show shadows.
    var blends: Bool { get }
    /// Puts the picture's zero at a point of the window.
    func show(_ picture: Raster, at point: CGPoint, over native: NativeWindow)
    func hide()
}

extension PreviewOverlay {
    var parts: PreviewPainter.Parts { blends ? .everything : .solids }
}
