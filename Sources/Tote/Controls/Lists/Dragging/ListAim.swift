import Foundation

/// The place in a list that a drag points at, by identity, so that it stays right while the model changes.
struct ListAim {
    /// Where an insertion would go.
    var boundary: Boundary
    /// The item under the drag.
    var item: ItemID?
    var isOverMiddle = false
    /// Of an insertion at the boundary. Nil outside an outline.
    var depth: Int?
}
