import Foundation

/// A shape made of straight lines and curves, such as the outline of a dragged picture or of a shadow.
///
/// A path may hold several separate outlines. Its members have the names of those of `UIBezierPath` on iOS. It is not
/// `Sendable` and has no lock, so you may build it on any thread, but must use it from one thread at a time.
public final class BezierPath {
    package enum Element: Equatable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case curve(CGPoint, CGPoint, to: CGPoint)
        case close
    }

    package private(set) var elements: [Element] = []

    /// Makes an empty path, to which you can add lines and curves after a call of ``move(to:)``.
    public init() {}

    /// Makes a path that outlines a rectangle.
    ///
    /// - Parameter rect: The rectangle, in the coordinates of the view that the path is for.
    public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0) }

    /// Makes a path that outlines a rectangle with round corners.
    ///
    /// - Parameters:
    ///   - rect: The rectangle, in the coordinates of the view that the path is for.
    ///   - cornerRadius: The radius of each corner, in points. It is limited to half of the rectangle's shorter side.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
        self.init(rect, corner: CGSize(width: radius, height: radius))
    }

    /// Makes a path that outlines an ellipse.
    ///
    /// - Parameter rect: The rectangle whose four sides the ellipse touches. A square gives a circle.
    public convenience init(ovalIn rect: CGRect) {
        self.init(rect, corner: CGSize(width: rect.width / 2, height: rect.height / 2))
    }

    private convenience init(_ rect: CGRect, corner: CGSize) {
        self.init()
        move(to: CGPoint(x: rect.minX + corner.width, y: rect.minY))
        let left = CGPoint(x: -corner.width, y: 0)
        let right = CGPoint(x: corner.width, y: 0)
        let up = CGPoint(x: 0, y: -corner.height)
        let down = CGPoint(x: 0, y: corner.height)
        addCorner(at: CGPoint(x: rect.maxX, y: rect.minY), from: left, to: down)
        addCorner(at: CGPoint(x: rect.maxX, y: rect.maxY), from: up, to: left)
        addCorner(at: CGPoint(x: rect.minX, y: rect.maxY), from: right, to: up)
        addCorner(at: CGPoint(x: rect.minX, y: rect.minY), from: down, to: right)
        close()
    }

    /// Adds a line and then a quarter ellipse, whose two ends are measured from the corner that it rounds.
    private func addCorner(at corner: CGPoint, from entry: CGPoint, to exit: CGPoint) {
        // How far from its ends toward the corner the control points of a quarter ellipse lie.
        let reach: CGFloat = 0.5523
        func controlPoint(near end: CGPoint) -> CGPoint {
            CGPoint(x: corner.x + end.x * (1 - reach), y: corner.y + end.y * (1 - reach))
        }
        addLine(to: corner.adding(entry))
        addCurve(
            to: corner.adding(exit), controlPoint1: controlPoint(near: entry), controlPoint2: controlPoint(near: exit))
    }

    /// The smallest rectangle that holds the path and the control points of its curves. It is zero for an empty path.
    public var bounds: CGRect {
        let points = elements.flatMap { element -> [CGPoint] in
            switch element {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
        let xs = points.map(\.x)
        let ys = points.map(\.y)
        guard let left = xs.min(), let right = xs.max(), let top = ys.min(), let bottom = ys.max() else { return .zero }
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }

    /// Starts another outline, without drawing a line to it.
    ///
    /// - Parameter point: Where the next line or curve starts.
    public func move(to point: CGPoint) { elements.append(.move(point)) }

    /// Adds a straight line from the point where the path ends.
    ///
    /// - Parameter point: The end of the line, where the next line or curve starts.
    public func addLine(to point: CGPoint) { elements.append(.line(point)) }

    /// Adds a cubic Bézier curve from the point where the path ends.
    ///
    /// - Parameters:
    ///   - endPoint: The end of the curve, where the next line or curve starts.
    ///   - controlPoint1: The point that the curve heads for as it leaves its start.
    ///   - controlPoint2: The point from whose direction the curve reaches its end.
    public func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        elements.append(.curve(controlPoint1, controlPoint2, to: endPoint))
    }

    /// Closes the current outline with a straight line back to its start.
    public func close() { elements.append(.close) }

    /// Adds the outlines of another path to this one.
    ///
    /// - Parameter path: The path whose outlines are copied. Later changes to it do not affect this path.
    public func append(_ path: BezierPath) { elements += path.elements }
}
