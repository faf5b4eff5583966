/// An item and where it stood, kept across one call to the app.
///
/// Apps often reload a list only to redraw it, as when they hear of a selection. So if the item's whole section has been
/// replaced, its old position still counts. That is good enough to report a click, but not to move anything.
package struct Bookmark {
    package let id: ItemID
    /// When the bookmark was made.
    package let position: Position
    fileprivate let section: SectionID

    /// Nil if the item has been deleted.
    package func position(in snapshot: ListSnapshot) -> Position? {
        if let current = snapshot.position(of: id) { return current }
        let isSectionReplaced = snapshot.index(of: section) == nil
        return isSectionReplaced && snapshot.contains(position) ? position : nil
    }
}

extension ListSnapshot {
    package func bookmark(_ id: ItemID) -> Bookmark? {
        position(of: id).map { Bookmark(id: id, position: $0, section: sections[$0.section]) }
    }

    /// In order, and without those that are gone.
    package func bookmarks(_ ids: Set<ItemID>) -> [Bookmark] {
        // Most items stand in the order of their age, and sorting what is nearly in order is quick.
        ids.sorted().compactMap(bookmark).sorted { $0.position < $1.position }
    }
}
