import Foundation

/// A two-dimensional affine transform, which scales, turns or shifts a view or the picture of a dragged item.
///
/// Its members have the names of those of `CGAffineTransform` on iOS. Transforms are values, and may be used from any
/// thread.
public struct Transform: Hashable, Sendable {
    /// An entry of the matrix, which takes the point (x, y) to (ax + cy + tx, bx + dy + ty).
    public var a, b, c, d, tx, ty: CGFloat

    /// The transform that changes nothing.
    public static let identity = Transform(scaleX: 1, y: 1)

    /// Makes a transform that takes the point (x, y) to (ax + cy + tx, bx + dy + ty).
    ///
    /// - Parameters:
    ///   - a: How much the old x contributes to the resulting x.
    ///   - b: How much the old x contributes to the resulting y.
    ///   - c: How much the old y contributes to the resulting x.
    ///   - d: How much the old y contributes to the resulting y.
    ///   - tx: The shift to the right, in points.
    ///   - ty: The shift downward, in points.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Makes a transform that scales each axis.
    ///
    /// - Parameters:
    ///   - x: The factor for widths, where 1 changes nothing.
    ///   - y: The factor for heights, where 1 changes nothing.
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

    /// Makes a transform that shifts along each axis.
    ///
    /// - Parameters:
    ///   - x: The shift to the right, in points.
    ///   - y: The shift downward, in points.
    public init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }

    /// Makes a transform that turns about the origin.
    ///
    /// - Parameter angle: The angle in radians. A positive angle turns clockwise on the screen.
    public init(rotationAngle angle: CGFloat) {
        self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// Returns a transform that applies this one first, and then another.
    ///
    /// - Parameter next: The transform to apply second.
    public func concatenating(_ next: Transform) -> Transform {
        Transform(
            a: a * next.a + b * next.c,
            b: a * next.b + b * next.d,
            c: c * next.a + d * next.c,
            d: c * next.b + d * next.d,
            tx: tx * next.a + ty * next.c + next.tx,
            ty: tx * next.b + ty * next.d + next.ty)
    }

    /// Returns a transform that scales first, and then applies this one.
    ///
    /// - Parameters:
    ///   - x: The factor for widths, where 1 changes nothing.
    ///   - y: The factor for heights, where 1 changes nothing.
    public func scaledBy(x: CGFloat, y: CGFloat) -> Transform { Transform(scaleX: x, y: y).concatenating(self) }

    func scaled(by scale: CGFloat) -> Transform { scaledBy(x: scale, y: scale) }

    /// Returns a transform that turns first, and then applies this one.
    ///
    /// - Parameter angle: The angle in radians. A positive angle turns clockwise on the screen.
    public func rotated(by angle: CGFloat) -> Transform { Transform(rotationAngle: angle).concatenating(self) }

    /// Returns a transform that shifts first, and then applies this one.
    ///
    /// - Parameters:
    ///   - x: The shift to the right in points, before this transform scales or turns it.
    ///   - y: The shift downward in points, before this transform scales or turns it.
    public func translatedBy(x: CGFloat, y: CGFloat) -> Transform {
        Transform(translationX: x, y: y).concatenating(self)
    }
}
