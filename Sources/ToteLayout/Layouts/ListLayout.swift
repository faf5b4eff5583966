import Foundation

/// Says where the parts of a list lie. Its positions are all shown ones, and it runs left to right.
///
/// A layout may measure only when it is asked, which is why its questions can change it.
package protocol ListLayout {
    var axis: Axis { get }

    /// Takes note of a change. It asks for no size yet, since the app may be in the middle of its own work.
    mutating func apply(_ edits: [LayoutEdit])

    mutating func contentSize(gap: Gap?) -> CGSize

    /// Where an item lies while no gap is open.
    mutating func frame(at position: Position) -> CGRect

    /// Where the next item of a section would lie.
    mutating func frameAtEnd(ofSection section: Int, size: CGSize) -> CGRect

    /// The parts in a rectangle, in reading order. The work depends on the rectangle, not on the length of the list.
    mutating func frames(in rect: CGRect, gap: Gap?) -> [PlacedPart]

    /// What a drag points at. `source` is the item that leaves its place, and `viewport` what the list keeps alive.
    mutating func aim(at point: CGPoint, source: Position?, viewport: CGRect) -> Aim?

    /// The size of the gap for an item from elsewhere, which may have said what size it prefers.
    mutating func gapSize(preferred: CGSize, standard: CGSize, in section: Int) -> CGSize

    /// 1 or -1 for the two directions in which a section's items follow each other, and nil for the other two.
    mutating func step(toward direction: Direction, in section: Int) -> Int?

    /// The nearest item that lies a distance further in a direction, of those that are wanted.
    mutating func neighbour(
        of position: Position, toward direction: Direction, skipping distance: CGFloat, isWanted: (Position) -> Bool
    ) -> Position?

    /// The sideways sections that reach into a rectangle. All frames and aims count their offsets already.
    mutating func bands(in rect: CGRect, gap: Gap?) -> [SidewaysBand]
}

extension ListLayout {
    package mutating func bands(in rect: CGRect, gap: Gap?) -> [SidewaysBand] { [] }
}

/// One step of a change, in the positions that the steps before it leave.
package enum LayoutEdit {
    case insert(Position)
    case remove(Position)
    case remeasure(Position)
    /// The lengths of a section's supplements have changed.
    case remeasureSupplements(section: Int)
    /// By new section.
    case sections([ChangeMap.SectionSource])
}

/// Room that is made before a position. In a reorder, the dragged item leaves its place and fills the gap.
package struct Gap: Equatable {
    package var position: Position
    package var size: CGSize
    package var source: Position?

    package init(position: Position, size: CGSize, source: Position?) {
        self.position = position
        self.size = size
        self.source = source
    }
}

/// The place in a list that a drag points at.
///
/// It is found in the layout without the gap, so that opening the gap can never move the aim.
package struct Aim: Equatable {
    /// The part of an item, at each end, that means "beside it".
    private static let edge: CGFloat = 0.25

    /// The position that an insertion would come before.
    package var boundary: Position
    /// What lies under the drag.
    package var item: Position?
    package var isOverMiddle = false

    init(before boundary: Position) { self.boundary = boundary }

    /// `progress` says how far through the item the point is, from 0 to 1, in the direction that the items run.
    init(near position: Position, progress: CGFloat, isInside: Bool, isPastSource: Bool) {
        // Once the dragged item has left its place, the later ones stand one place earlier.
        let turningPoint = isPastSource ? Self.edge : 1 - Self.edge
        boundary = position.advanced(by: progress > turningPoint ? 1 : 0)
        item = isInside ? position : nil
        isOverMiddle = isInside && (Self.edge...1 - Self.edge).contains(progress)
    }
}

package struct PlacedPart {
    package enum Part: Hashable {
        /// A header, a footer or any other view that belongs to a section.
        case supplement(kind: String, section: Int)
        case item(Position)
        case gap
    }

    package var part: Part
    package var frame: CGRect
    /// The room that a pinned part may slide in, which ends with its section.
    package var track: CGRect?
    /// Parts with higher numbers are drawn in front. Pinned ones are in front of all others.
    package var zIndex: Int

    package init(part: Part, frame: CGRect, track: CGRect? = nil, zIndex: Int = 0) {
        self.part = part
        self.frame = frame
        self.track = track
        self.zIndex = zIndex
    }

    /// Whether it stays at the viewport's edge, in front of the items.
    package var isPinned: Bool { track != nil }

    /// Where it shows while a rectangle is visible. Only a pinned part leaves its frame.
    package func frame(whileShowing visible: CGRect) -> CGRect {
        guard let track else { return frame }
        return frame.moved(into: visible).moved(into: track)
    }

    var position: Position? {
        guard case .item(let position) = part else { return nil }
        return position
    }
}

/// A section that scrolls across its list's axis, by itself.
package struct SidewaysBand: Equatable {
    package var section: Int
    /// What shows of its items, in the list's content.
    package var frame: CGRect
    /// Of all its items, across the list's axis.
    package var contentLength: CGFloat
    /// It comes to rest at multiples of this. Nil if it rests anywhere.
    package var pageLength: CGFloat?
}

/// Which sides of a part's frame are only estimates, until its view has been measured.
package enum Fitting: Sendable {
    case fixed, height, width, both
}
