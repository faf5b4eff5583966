import Foundation

/// An outline made of lines and curves, spelled like `UIBezierPath`.
public final class BezierPath {
    package enum Element: Equatable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case curve(CGPoint, CGPoint, to: CGPoint)
        case close
    }

    package private(set) var elements: [Element] = []

    /// Makes an empty path.
    public init() {}

    /// Makes a rectangle.
    public convenience init(rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0) }

    /// Makes a rectangle with round corners.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
        self.init(rect, corner: CGSize(width: radius, height: radius))
    }

    /// Makes the ellipse that fills a rectangle.
    public convenience init(ovalIn rect: CGRect) {
        self.init(rect, corner: CGSize(width: rect.width / 2, height: rect.height / 2))
    }

    private convenience init(_ rect: CGRect, corner: CGSize) {
        self.init()
        // How far toward a corner the control points of a quarter ellipse lie.
        let reach: CGFloat = 0.5523
        let corners: [(x: CGFloat, y: CGFloat, entry: CGPoint, exit: CGPoint)] = [
            (rect.maxX, rect.minY, CGPoint(x: -corner.width, y: 0), CGPoint(x: 0, y: corner.height)),
            (rect.maxX, rect.maxY, CGPoint(x: 0, y: -corner.height), CGPoint(x: -corner.width, y: 0)),
            (rect.minX, rect.maxY, CGPoint(x: corner.width, y: 0), CGPoint(x: 0, y: -corner.height)),
            (rect.minX, rect.minY, CGPoint(x: 0, y: corner.height), CGPoint(x: corner.width, y: 0)),
        ]
        move(to: CGPoint(x: rect.minX + corner.width, y: rect.minY))
        for (x, y, entry, exit) in corners {
            func point(_ offset: CGPoint, _ part: CGFloat) -> CGPoint {
                CGPoint(x: x + offset.x * part, y: y + offset.y * part)
            }
            addLine(to: point(entry, 1))
            addCurve(to: point(exit, 1), controlPoint1: point(entry, 1 - reach), controlPoint2: point(exit, 1 - reach))
        }
        close()
    }

    /// The smallest rectangle around the path and its control points.
    public var bounds: CGRect {
        let points = elements.flatMap { element -> [CGPoint] in
            switch element {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
        let (xs, ys) = (points.map(\.x), points.map(\.y))
        guard let left = xs.min(), let right = xs.max(), let top = ys.min(), let bottom = ys.max() else { return .zero }
        return CGRect(x: left, y: top, width: right - left, height: bottom - top)
    }

    /// Starts a new outline.
    public func move(to point: CGPoint) { elements.append(.move(point)) }

    /// Adds a straight line.
    public func addLine(to point: CGPoint) { elements.append(.line(point)) }

    /// Adds a cubic curve.
    public func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        elements.append(.curve(controlPoint1, controlPoint2, to: endPoint))
    }

    /// Closes the current outline.
    public func close() { elements.append(.close) }

    /// Adds the outlines of another path.
    public func append(_ path: BezierPath) { elements += path.elements }
}
