import Foundation

// An app may give any number, but a layout needs finite ones.

extension CGFloat {
    private static let longest: CGFloat = 1e6

    /// Finite and not empty.
    var asItemLength: CGFloat { isFinite ? clamped(from: 1, to: Self.longest) : 1 }

    /// Finite. It may be negative, which makes things overlap.
    var asSpacing: CGFloat { isFinite ? clamped(from: -Self.longest, to: Self.longest) : 0 }

    /// Finite and not negative.
    var asRoom: CGFloat { Swift.max(asSpacing, 0) }
}

extension CGSize {
    var asItemSize: CGSize { CGSize(width: width.asItemLength, height: height.asItemLength) }

    /// What insets leave of it.
    package func inset(by given: EdgeInsets) -> CGSize {
        let insets = given.finite
        return CGSize(
            width: max(width - insets.left - insets.right, 0), height: max(height - insets.top - insets.bottom, 0))
    }
}

extension EdgeInsets {
    var finite: EdgeInsets {
        EdgeInsets(top: top.asSpacing, left: left.asSpacing, bottom: bottom.asSpacing, right: right.asSpacing)
    }

    /// What is left of a width.
    func width(within outer: CGFloat) -> CGFloat { (outer - left.asSpacing - right.asSpacing).asItemLength }
}

extension CGRect {
    /// It never becomes empty.
    func inset(by insets: EdgeInsets) -> CGRect {
        let size = CGSize(width: width - insets.left - insets.right, height: height - insets.top - insets.bottom)
        return CGRect(origin: CGPoint(x: minX + insets.left, y: minY + insets.top), size: size.asItemSize)
    }
}
