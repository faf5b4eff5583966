import Foundation

/// A view's corners, border and shadow, spelled like `CALayer`. Each view has one, as its `layer`.
///
/// ```swift
/// card.layer.cornerRadius = 12
/// card.layer.borderWidth = 1
/// card.layer.shadowOpacity = 0.3
/// ```
///
/// A view that is a GTK widget of another kind, such as a text field, shows all of it but ``shadowPath``.
@MainActor public final class ViewLayer {
    private weak var view: View?
    /// `View.cornerRadius` rounds the content too, and the layer's does so only with ``masksToBounds``.
    var roundsContent = true

    /// Whether the content and the subviews are cut off at the view's edge. As on iOS, so is the shadow.
    public var masksToBounds = false { didSet { didChange() } }
    /// The width of a line that is drawn inside the view's edge, over the subviews.
    public var borderWidth: CGFloat = 0 { didSet { didChange() } }
    /// The colour of that line.
    public var borderColor: Color? = .black { didSet { didChange() } }
    /// The colour of the shadow.
    public var shadowColor: Color? = .black { didSet { didChange() } }
    /// How strong the shadow is, from 0, the default, to 1.
    public var shadowOpacity: Float = 0 { didSet { didChange() } }
    /// How soft the shadow is.
    public var shadowRadius: CGFloat = 3 { didSet { didChange() } }
    /// How far the shadow falls from the view.
    public var shadowOffset = CGSize(width: 0, height: -3) { didSet { didChange() } }
    /// The shape that casts the shadow, in the view's coordinates. Nil takes what the view shows.
    public var shadowPath: BezierPath? { didSet { didChange() } }

    fileprivate init(of view: View) { self.view = view }

    /// Rounds the background, the border, the shadow and the default preview.
    public var cornerRadius: CGFloat {
        get { view?.cornerRadius ?? 0 }
        set {
            view?.cornerRadius = newValue
            roundsContent = false
        }
    }

    /// The view's `alpha`.
    public var opacity: Float {
        get { Float(view?.alpha ?? 1) }
        set { view?.alpha = CGFloat(newValue) }
    }

    /// The view's `backgroundColor`.
    public var backgroundColor: Color? {
        get { view?.backgroundColor }
        set { view?.backgroundColor = newValue }
    }

    package var hasBorder: Bool { borderWidth > 0 && borderColor != nil }

    /// The shadow's colour with its opacity, or nil if no shadow shows.
    package var shownShadowColor: Color? {
        guard let shadowColor, shadowOpacity > 0, !masksToBounds else { return nil }
        return shadowColor.withAlphaComponent(shadowColor.alpha * CGFloat(min(shadowOpacity, 1)))
    }

    private func didChange() { view?.backing?.viewDidChange(.appearance) }
}

/// Gives every view the members that a subclass may shadow with its own. Don't adopt it.
@MainActor public protocol ViewExtras: AnyObject {}

extension View: ViewExtras {
    /// Nil for a view whose layer has never been asked for.
    package var existingLayer: ViewLayer? { self[attached: ViewLayer.self] }

    /// Whether the content is cut off at the view's edge and corners.
    package var clipsContent: Bool {
        guard let layer = existingLayer else { return cornerRadius > 0 }
        return layer.masksToBounds || (layer.roundsContent && cornerRadius > 0)
    }
}

extension ViewExtras where Self: View {
    /// The view's corners, border and shadow.
    public var layer: ViewLayer {
        if let existingLayer { return existingLayer }
        let layer = ViewLayer(of: self)
        self[attached: ViewLayer.self] = layer
        return layer
    }
}
