import Foundation

/// The place in a list that a drag points at, in the data source's slots.
///
/// It is found in the geometry without the gap, so that opening the gap can never move the aim.
struct ListAim {
    /// The part of an item, at each end, that means "beside it".
    private static let edge: CGFloat = 0.25

    /// The boundary for an insertion: the slot that it lies before.
    var boundary: Slot
    /// The item under the drag.
    var item: Slot?
    var isOverMiddle = false

    @MainActor init?(_ location: CGPoint, in list: ListView, reordering source: Slot?) {
        let (geometry, contents) = (list.geometry, list.contents)
        let point = list.mirrored(CGRect(origin: location, size: .zero)).origin
        guard let (shown, along) = geometry.nearest(to: point) else { return nil }
        let hasItems = contents.shownCount(in: shown.section) > 0
        item = hasItems && geometry.frame(at: shown).distance(to: point) == 0 ? contents.entry(at: shown).slot : nil
        isOverMiddle = item != nil && (Self.edge...1 - Self.edge).contains(along)
        let lifted = source.map(contents.shown)
        // Once the dragged item has left its place, the later ones stand one place earlier.
        let isPastSource =
            lifted.map { $0 < shown && ($0.section == shown.section || geometry.arranger.style == .rows) } ?? false
        var gap = Slot(
            shown.section, shown.item + (hasItems && along > (isPastSource ? Self.edge : 1 - Self.edge) ? 1 : 0))
        if geometry.arranger.columnCount > 1, along < 2 {
            gap = geometry.columnGap(at: point, in: shown.section, without: lifted)
        }
        boundary = contents.insertionSlot(at: gap)
    }

    init(boundary: Slot, item: Slot?, isOverMiddle: Bool = false) {
        (self.boundary, self.item, self.isOverMiddle) = (boundary, item, isOverMiddle)
    }

    /// The index that the first item has once `moved` are taken out and put in here.
    func finalSlot(moving moved: some Collection<Slot>) -> Slot {
        Slot(boundary.section, boundary.item - moved.count { $0.section == boundary.section && $0 < boundary })
    }
}
