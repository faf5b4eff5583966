import Foundation

/// The shape and background of a preview.
@preconcurrency @MainActor open class DragPreviewParameters {
    /// The room around each line of text, and the radius of its corners.
    private static let linePadding = CGSize(width: 6, height: 4)
    private static let lineCornerRadius: CGFloat = 6

    /// The part of the view to show, in the view's coordinates. Nil shows all of it.
    public var visiblePath: BezierPath?
    /// The shape that casts the shadow, in the view's coordinates. Nil takes what shows, and an empty path casts none.
    public var shadowPath: BezierPath?
    /// The colour behind the view. Nil takes the theme's; use `.clear` for none.
    public var backgroundColor: Color?

    /// Makes parameters that show the whole view.
    public init() {}

    /// Makes parameters that outline lines of text, given in the view's coordinates.
    public init(textLineRects: [CGRect]) {
        let path = BezierPath()
        for line in textLineRects where !line.isEmpty {
            let padded = line.insetBy(dx: -Self.linePadding.width, dy: -Self.linePadding.height)
            path.append(BezierPath(roundedRect: padded, cornerRadius: Self.lineCornerRadius))
        }
        visiblePath = path.elements.isEmpty ? nil : path
    }

    func visibleRect(of view: View) -> CGRect { visiblePath?.bounds ?? view.bounds }
}

/// Where a preview comes from or goes to.
@preconcurrency @MainActor public final class DragPreviewTarget {
    /// The view whose coordinates ``center`` is in. If it is in no window, the preview fades where it is.
    public let container: View
    /// Where the middle of the preview's visible part goes.
    public let center: CGPoint
    /// How the preview is scaled and turned there.
    public let transform: Transform

    /// Makes a target.
    public init(container: View, center: CGPoint, transform: Transform = .identity) {
        self.container = container
        self.center = center
        self.transform = transform
    }
}

/// A still picture of a view, shown while an item is in flight. The view need not be in a window.
@preconcurrency @MainActor public final class DragPreview {
    /// The view that is pictured. It is never changed.
    public let view: View
    /// The preview's shape and background.
    public let parameters: DragPreviewParameters

    /// Makes a preview.
    public init(view: View, parameters: DragPreviewParameters = DragPreviewParameters()) {
        self.view = view
        self.parameters = parameters
    }
}

/// A live picture of a view at a certain place, shown as an item lifts, lands or flies home.
@preconcurrency @MainActor public final class TargetedDragPreview {
    /// The view that is pictured. It is never changed.
    public let view: View
    /// The preview's shape and background.
    public let parameters: DragPreviewParameters
    /// Where the preview starts or ends.
    public let target: DragPreviewTarget
    /// The picture that is already in flight, when this is a default preview or was retargeted from one.
    var sprite: Sprite?

    /// Makes a preview for a given place. The view need not be in a window.
    public init(view: View, parameters: DragPreviewParameters, target: DragPreviewTarget) {
        self.view = view
        self.parameters = parameters
        self.target = target
    }

    /// Makes a preview at the view's own place, so the view must be in a window.
    public convenience init(view: View, parameters: DragPreviewParameters = DragPreviewParameters()) {
        let container = view.superview ?? view
        let center = view.convert(parameters.visibleRect(of: view).midpoint, to: container)
        self.init(view: view, parameters: parameters, target: DragPreviewTarget(container: container, center: center))
    }

    /// The size of the visible part, before the target's transform.
    public var size: CGSize { sprite?.visibleRect.size ?? parameters.visibleRect(of: view).size }

    /// The same picture, going elsewhere.
    public func retargetedPreview(with newTarget: DragPreviewTarget) -> TargetedDragPreview {
        let preview = TargetedDragPreview(view: view, parameters: parameters, target: newTarget)
        preview.sprite = sprite
        return preview
    }
}
