import Foundation

/// The rule by which a section puts items one after another, downward. No line's top is above that of the one before.
protocol Arranger: Equatable {
    /// How many columns fill up independently, each with a floor of its own.
    var floorCount: Int { get }
    /// The room below each item or line.
    var lineSpacing: CGFloat { get }
    /// How tall a line may be, if that can be more than its tallest item.
    var lineHeight: CGFloat { get }
    /// Whether the items of a line lie one below another.
    var hasUprightLines: Bool { get }
    var reflow: Reflow { get }

    /// Arranges the first `count` of `items`, and then as many more as it takes to finish the line.
    /// `floors` holds the top of the next item in each column, and is moved on.
    func arrange(_ count: Int, of items: Range<Int>, floors: inout [CGFloat], size: (Int) -> CGSize) -> [CGRect]

    /// Whether an item this wide leaves no room for its like in its line.
    func fillsLine(width: CGFloat) -> Bool

    /// What a drag points at among items that lie abreast. Nil means the section's start.
    func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?) -> Aim?

    func gapSize(preferred: CGSize, standard: CGSize) -> CGSize
}

/// What a gap does to the items after it.
enum Reflow {
    /// They move on in their lines, so the gap opens near the item that it goes before.
    case orderly
    /// They change columns.
    case scattering
    /// Their lines break elsewhere, and are scaled anew.
    case rescaling
}

extension Arranger {
    var floorCount: Int { 1 }

    var lineHeight: CGFloat { 0 }

    var hasUprightLines: Bool { false }

    var reflow: Reflow { .orderly }

    /// By how far along its line the point is.
    func aim(at point: CGPoint, among parts: [PlacedPart], source: Position?) -> Aim? {
        let lineTop = parts.last { $0.frame.minY <= point.y }?.frame.minY
        let line = parts.filter { $0.frame.minY == lineTop }
        guard let (position, frame) = line.nearest(by: { Axis.horizontal.distance(from: $0, to: point) }) else {
            return nil
        }
        return Aim(at: point, near: position, in: frame, along: .horizontal, isPastSource: position.isAfter(source))
    }

    func gapSize(preferred: CGSize, standard: CGSize) -> CGSize { standard }

    /// The frame of an item in a line of its own, whose top is zero, and the top of the next line.
    func line(holding size: CGSize) -> (frame: CGRect, pitch: CGFloat) {
        var floors = [CGFloat](repeating: 0, count: floorCount)
        let frames = arrange(1, of: 0..<1, floors: &floors) { _ in size }
        return (frames[0], floors[0])
    }

    func isSame(as other: any Arranger) -> Bool { self == other as? Self }
}
