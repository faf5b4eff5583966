import Foundation

// To transpose is to exchange x and y. Doing it twice changes nothing.

extension CGPoint {
    var transposed: CGPoint { CGPoint(x: y, y: x) }
}

extension CGSize {
    var transposed: CGSize { CGSize(width: height, height: width) }
}

extension CGRect {
    var transposed: CGRect { CGRect(origin: origin.transposed, size: size.transposed) }
}

extension EdgeInsets {
    var transposed: EdgeInsets { EdgeInsets(top: left, left: top, bottom: right, right: bottom) }
}

extension Direction {
    var transposed: Direction {
        switch self {
        case .up: .left
        case .down: .right
        case .left: .up
        case .right: .down
        }
    }
}
