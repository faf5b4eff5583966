import Foundation

/// The rule by which a layout puts items one after another, downward. No item's top is above that of the one before.
protocol Arranger {
    /// How many columns fill up independently, each with a floor of its own.
    var floorCount: Int { get }
    /// The room below each item or line.
    var lineSpacing: CGFloat { get }

    /// Arranges the first `count` of `items`, and then as many more as it takes to finish the line.
    /// `floors` holds the top of the next item in each column, and is moved on.
    func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect]

    /// The height that each item adds, if items of one size all add the same.
    func pitch(of size: CGSize) -> CGFloat?
}

extension Arranger {
    var floorCount: Int { 1 }

    func pitch(of size: CGSize) -> CGFloat? { nil }
}

extension CGFloat {
    /// An app may give any number as a size, but a frame must be finite and not empty.
    var asItemLength: CGFloat { isFinite ? clamped(from: 1, to: 1e6) : 1 }
}
