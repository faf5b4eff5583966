import Foundation

/// The corners, the border and the shadow of a view. Each view has one such object, as its `layer`.
///
/// ```swift
/// let card = View()
/// card.layer.cornerRadius = 12
/// card.layer.borderWidth = 1
/// card.layer.shadowOpacity = 0.3
/// ```
///
/// A view that is a GTK widget of another kind, such as a text field, shows every property except ``shadowPath``. The
/// properties have the names of those of `CALayer` on iOS. A layer belongs to the main actor.
@MainActor public final class ViewLayer {
    private weak var view: View?
    /// `View.cornerRadius` rounds the content too, and the layer's does so only with ``masksToBounds``.
    var roundsContent = true

    /// Whether the content and the subviews are cut off at the view's edge. The default is false.
    ///
    /// If it is true, the view casts no shadow, since that would lie beyond the edge.
    public var masksToBounds = false { didSet { didChange() } }
    /// The width of the border in points, or 0 for no border, which is the default.
    ///
    /// The border is drawn inside the view's edge, over the subviews.
    public var borderWidth: CGFloat = 0 { didSet { didChange() } }
    /// The colour of the border, which is black by default. If it is nil, no border is drawn.
    public var borderColor: Color? = .black { didSet { didChange() } }
    /// The colour of the shadow, which is black by default. If it is nil, no shadow is drawn.
    public var shadowColor: Color? = .black { didSet { didChange() } }
    /// The opacity of the shadow, from 0 to 1. The default is 0, so no shadow shows until you raise it.
    public var shadowOpacity: Float = 0 { didSet { didChange() } }
    /// The radius of the shadow's blur, in points. The default is 3.
    public var shadowRadius: CGFloat = 3 { didSet { didChange() } }
    /// How far the shadow is shifted to the right and downward, in points. By default it is shifted 3 points upward.
    public var shadowOffset = CGSize(width: 0, height: -3) { didSet { didChange() } }
    /// The shape that casts the shadow, in the view's coordinates. If it is nil, whatever the view shows casts the
    /// shadow.
    public var shadowPath: BezierPath? { didSet { didChange() } }

    fileprivate init(of view: View) { self.view = view }

    /// The radius of the view's corners, in points.
    ///
    /// It rounds the background, the border, the shadow, and the picture that the view has by default when it is
    /// dragged. It is the same number as ``View/cornerRadius``, but when you set it here, the content is rounded only
    /// if ``masksToBounds`` is true.
    public var cornerRadius: CGFloat {
        get { view?.cornerRadius ?? 0 }
        set {
            view?.cornerRadius = newValue
            roundsContent = false
        }
    }

    /// The view's opacity, from 0 to 1. It reads and sets ``View/alpha``.
    public var opacity: Float {
        get { Float(view?.alpha ?? 1) }
        set { view?.alpha = CGFloat(newValue) }
    }

    /// The colour behind the view's content. It reads and sets ``View/backgroundColor``.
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

/// Gives every view some members, such as `layer`, whose names a subclass remains free to use for its own.
///
/// ``View`` conforms already, so don't adopt this protocol yourself. Its members belong to the main actor.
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
    /// The object that holds the view's corners, border and shadow.
    public var layer: ViewLayer {
        if let existingLayer { return existingLayer }
        let layer = ViewLayer(of: self)
        self[attached: ViewLayer.self] = layer
        return layer
    }
}
