import Foundation

/// A preview as it is drawn: a picture, its shape, and its motion.
@MainActor package final class Sprite {
    package struct Pose: Equatable, Sendable {
        package var center: CGPoint
        /// Applied around the centre; it has no translation.
        package var transform = Transform.identity
        package var alpha: CGFloat = 1
        /// From 0, flat on the window, to 1, casting a full shadow.
        package var elevation: CGFloat = 0
    }

    /// The scales that a sprite fades to: when it has nowhere to go, when a destination swallows it, and when another
    /// picture takes its place.
    static let dissolvingScale: CGFloat = 1.2
    static let shrinkingScale: CGFloat = 0.1
    static let replacedScale: CGFloat = 0.8
    /// Previews of square views get these corners.
    private static let cornerRadius: CGFloat = 8

    package let view: View
    package let picture: (any ViewPicture)?
    /// The part that shows, measured from the view's top left corner, as `outline` is.
    package let visibleRect: CGRect
    package let outline: [BezierPath.Element]?
    package let shadowOutline: [BezierPath.Element]?
    package let cornerRadius: CGFloat
    package let backgroundColor: Color?
    /// For the host to keep what it has rendered.
    package var renderCache: AnyObject?
    let parameters: DragPreviewParameters
    /// Takes the sprite off its window, once it is on its way to rest.
    weak var removal: Alarm?
    private let clock: any HostClock
    /// The centre, alpha and elevation.
    private var place: Motion
    /// The transform.
    private var shape: Motion

    init(view: View, parameters: DragPreviewParameters, pose: Pose, in window: Window) {
        self.view = view
        self.parameters = parameters
        picture = window.dragHost?.picture(of: view)
        let scroll = view.scrollOffset
        visibleRect = parameters.visibleRect(of: view).offsetBy(dx: -scroll.x, dy: -scroll.y)
        outline = parameters.visiblePath?.elements.map { $0.mapPoints { $0.subtracting(scroll) } }
        shadowOutline = parameters.shadowPath?.elements.map { $0.mapPoints { $0.subtracting(scroll) } }
        // Round corners would cut into a square border.
        let hasOwnCorners = view.cornerRadius > 0 || view.existingLayer?.hasBorder == true
        cornerRadius = hasOwnCorners ? view.cornerRadius : Self.cornerRadius
        backgroundColor = parameters.backgroundColor
        clock = window.clock
        place = Motion(pose.placeVector)
        shape = Motion(pose.shapeVector)
    }

    package var pose: Pose { Pose(place: place.value(at: clock.now), shape: shape.value(at: clock.now)) }

    package var goal: Pose { Pose(place: place.target, shape: shape.target) }

    var isMoving: Bool { place.isMoving(at: clock.now) || shape.isMoving(at: clock.now) }

    /// The rectangle that the sprite covers in `pose`.
    package func frame(in pose: Pose) -> CGRect {
        let size = visibleRect.size
        let transform = pose.transform
        let width = abs(transform.a) * size.width + abs(transform.c) * size.height
        let height = abs(transform.b) * size.width + abs(transform.d) * size.height
        return CGRect(center: pose.center, size: CGSize(width: width, height: height))
    }

    func move(to pose: Pose) {
        place.move(to: pose.placeVector, clock: clock)
        shape.move(to: pose.shapeVector, clock: clock)
    }

    func shift(by delta: CGPoint) {
        place.shift(by: Motion.Vector(delta.x, delta.y, 0, 0))
    }

    func fade(scale: CGFloat) { move(to: pose.unseen(scaledBy: scale)) }

    /// A sprite for another picture, which starts unseen where this one is and at its size.
    func successor(view: View, parameters: DragPreviewParameters, in window: Window) -> Sprite {
        let scale = parameters.visibleRect(of: view).size.scale(toFit: visibleRect.size)
        return Sprite(view: view, parameters: parameters, pose: pose.unseen(scaledBy: scale), in: window)
    }

    /// The default that a delegate is offered: this picture, going to `target`.
    func preview(to target: DragPreviewTarget) -> TargetedDragPreview {
        let preview = TargetedDragPreview(view: view, parameters: parameters, target: target)
        preview.sprite = self
        return preview
    }

    /// Flies to a preview's target, turning into its picture on the way. Returns the sprites to draw.
    func land(on preview: TargetedDragPreview, in window: Window) -> [Sprite] {
        guard preview.target.container.window === window else {
            fade(scale: Self.dissolvingScale)
            return [self]
        }
        let end = Pose(preview.target)
        guard preview.sprite !== self else {
            move(to: end)
            return [self]
        }
        let next = successor(view: preview.view, parameters: preview.parameters, in: window)
        next.move(to: end)
        let scale = visibleRect.size.scale(toFit: next.visibleRect.size)
        move(to: end.unseen(scaledBy: scale))
        return [next, self]
    }
}

extension Sprite.Pose {
    @MainActor init(_ target: DragPreviewTarget) {
        // The target's translation goes into the centre.
        let shift = CGPoint(x: target.transform.tx, y: target.transform.ty)
        let center = target.container.convert(target.center, to: nil).adding(shift)
        var transform = target.transform
        transform.tx = 0
        transform.ty = 0
        self.init(center: center, transform: transform)
    }

    fileprivate init(place: Motion.Vector, shape: Motion.Vector) {
        self.init(
            center: CGPoint(x: place.x, y: place.y),
            transform: Transform(a: shape.x, b: shape.y, c: shape.z, d: shape.w, tx: 0, ty: 0),
            alpha: place.z.clamped(from: 0, to: 1), elevation: place.w.clamped(from: 0, to: 1))
    }

    fileprivate func unseen(scaledBy scale: CGFloat) -> Self {
        Self(center: center, transform: transform.scaled(by: scale), alpha: 0, elevation: elevation)
    }

    fileprivate var placeVector: Motion.Vector { Motion.Vector(center.x, center.y, alpha, elevation) }

    fileprivate var shapeVector: Motion.Vector { Motion.Vector(transform) }
}

extension BezierPath.Element {
    fileprivate func mapPoints(_ change: (CGPoint) -> CGPoint) -> Self {
        switch self {
        case .move(let point): .move(change(point))
        case .line(let point): .line(change(point))
        case .curve(let first, let second, let end): .curve(change(first), change(second), to: change(end))
        case .close: .close
        }
    }
}
