import Foundation

/// How a toolkit's container lays its rows out.
package struct RowFlow {
    /// The way that the lines follow each other.
    package let axis: Axis
    /// Whether a line may hold several rows, as in a grid.
    package let wraps: Bool
    package let isRightToLeft: Bool

    package init(axis: Axis, wraps: Bool = false, isRightToLeft: Bool = false) {
        self.axis = axis
        self.wraps = wraps
        self.isRightToLeft = isRightToLeft
    }

    // Upright coordinates are those in which lines run downward, and each from left to right.

    func upright(_ rect: CGRect) -> CGRect { turned(mirrored(rect)) }

    func upright(_ point: CGPoint) -> CGPoint { upright(CGRect(origin: point, size: .zero)).origin }

    func upright(_ size: CGSize) -> CGSize { axis == .vertical ? size : size.transposed }

    func upright(_ direction: Direction) -> Direction {
        var unmirrored = direction
        if isRightToLeft, direction.axis == .horizontal { unmirrored = direction == .left ? .right : .left }
        return axis == .vertical ? unmirrored : unmirrored.transposed
    }

    func actual(_ rect: CGRect) -> CGRect { mirrored(turned(rect)) }

    func actual(_ point: CGPoint) -> CGPoint { actual(CGRect(origin: point, size: .zero)).origin }

    private func turned(_ rect: CGRect) -> CGRect { axis == .vertical ? rect : rect.transposed }

    private func mirrored(_ rect: CGRect) -> CGRect {
        guard isRightToLeft else { return rect }
        return CGRect(x: -rect.maxX, y: rect.minY, width: rect.width, height: rect.height)
    }
}
