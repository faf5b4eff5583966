import Foundation

/// The shape, the shadow and the background of a preview, which is the picture of a dragged item.
///
/// Set the properties before you give the preview to Tote. The parameters belong to the main actor.
@preconcurrency @MainActor open class DragPreviewParameters {
    /// The room around each line of text, and the radius of its corners.
    private static let linePadding = CGSize(width: 6, height: 4)
    private static let lineCornerRadius: CGFloat = 6

    /// The outline of the part of the view to show, in the view's coordinates. If it is nil, the whole view shows.
    public var visiblePath: BezierPath?
    /// The shape that casts the preview's shadow, in the view's coordinates.
    ///
    /// If it is nil, the visible part casts the shadow. An empty path casts none.
    public var shadowPath: BezierPath?
    /// The colour that is drawn behind the view. If it is nil, the theme's colour is used. Use `.clear` for no
    /// background.
    public var backgroundColor: Color?

    /// Makes parameters that show the whole view on the theme's background.
    public init() {}

    /// Makes parameters that show only some lines of text, each with a small margin and round corners.
    ///
    /// - Parameter textLineRects: The rectangle of each line, in the view's coordinates. Empty rectangles are skipped,
    ///   and if no others remain, the whole view shows.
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

/// The place where the picture of a dragged item starts or ends its animation.
///
/// A target belongs to the main actor.
@preconcurrency @MainActor public final class DragPreviewTarget {
    /// The view whose coordinates ``center`` is in.
    ///
    /// If it is not in the window that the drag is over, the picture fades instead of flying.
    public let container: View
    /// Where the middle of the picture's visible part goes, in the coordinates of ``container``.
    public let center: CGPoint
    /// How the picture is scaled and turned about its middle at that place. A translation shifts it from ``center``.
    public let transform: Transform

    /// Makes a target at a point of a view.
    ///
    /// - Parameters:
    ///   - container: The view that the point is measured in. It should be in a window.
    ///   - center: Where the middle of the picture's visible part goes, in the coordinates of `container`.
    ///   - transform: How the picture is scaled and turned there. By default it is upright and has its full size.
    public init(container: View, center: CGPoint, transform: Transform = .identity) {
        self.container = container
        self.center = center
        self.transform = transform
    }
}

/// A still picture of a view, which stands for an item while the item is dragged.
///
/// Return one from an item's ``DragItem/previewProvider``. It belongs to the main actor.
@preconcurrency @MainActor public final class DragPreview {
    /// The view that the preview shows. The preview never changes it.
    public let view: View
    /// The preview's shape, shadow and background.
    public let parameters: DragPreviewParameters

    /// Makes a preview of a view.
    ///
    /// - Parameters:
    ///   - view: The view to show. It need not be in a window.
    ///   - parameters: The preview's shape, shadow and background. By default the whole view shows.
    public init(view: View, parameters: DragPreviewParameters = DragPreviewParameters()) {
        self.view = view
        self.parameters = parameters
    }
}

/// A live picture of a view, together with the place where its animation starts or ends.
///
/// Delegates return one to say how an item rises from its source, lands on a destination, or flies back after a cancel.
/// It belongs to the main actor.
@preconcurrency @MainActor public final class TargetedDragPreview {
    /// The view that the preview shows. The preview never changes it.
    public let view: View
    /// The preview's shape, shadow and background.
    public let parameters: DragPreviewParameters
    /// The place that the preview rises from, or that it flies to after a drop or a cancel.
    public let target: DragPreviewTarget
    /// The picture that is already in flight, when this is a default preview or was retargeted from one.
    var sprite: Sprite?

    /// Makes a preview that starts or ends at a place that you choose.
    ///
    /// - Parameters:
    ///   - view: The view to show. It need not be in a window.
    ///   - parameters: The preview's shape, shadow and background.
    ///   - target: The place that the preview rises from or flies to.
    public init(view: View, parameters: DragPreviewParameters, target: DragPreviewTarget) {
        self.view = view
        self.parameters = parameters
        self.target = target
    }

    /// Makes a preview that starts or ends where the view itself is.
    ///
    /// - Parameters:
    ///   - view: The view to show. It must be in a window, since its position at this moment becomes the target.
    ///   - parameters: The preview's shape, shadow and background. By default the whole view shows.
    public convenience init(view: View, parameters: DragPreviewParameters = DragPreviewParameters()) {
        let container = view.superview ?? view
        let center = view.convert(parameters.visibleRect(of: view).midpoint, to: container)
        self.init(view: view, parameters: parameters, target: DragPreviewTarget(container: container, center: center))
    }

    /// The size of the preview's visible part in points, before the target's transform is applied.
    public var size: CGSize { sprite?.visibleRect.size ?? parameters.visibleRect(of: view).size }

    /// Returns a preview with the same picture and another target.
    ///
    /// - Parameter newTarget: The place that the returned preview flies to or rises from.
    public func retargetedPreview(with newTarget: DragPreviewTarget) -> TargetedDragPreview {
        let preview = TargetedDragPreview(view: view, parameters: parameters, target: newTarget)
        preview.sprite = sprite
        return preview
    }
}
