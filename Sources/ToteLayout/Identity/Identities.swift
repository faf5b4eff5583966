/// A section, and an index in it. It is right only until the next change, so nothing keeps one.
///
/// A position counts the data source's items. One that is called `shown` counts placeholders too.
package struct Position: Hashable, Comparable, Sendable {
    package var section: Int
    package var item: Int

    package init(_ section: Int, _ item: Int) {
        self.section = section
        self.item = item
    }

    package func advanced(by distance: Int) -> Position { Position(section, item + distance) }

    /// For a boundary: the position that the first of `moved` has, once they are all taken out and put in here.
    package func afterRemoving(_ moved: some Sequence<Position>) -> Position {
        advanced(by: -moved.count { $0.section == section && $0.item < item })
    }

    package static func < (left: Position, right: Position) -> Bool {
        left.section == right.section ? left.item < right.item : left.section < right.section
    }
}

/// Names an item or a placeholder, wherever changes take it. A list never uses one twice.
package struct ItemID: Hashable, Comparable, Sendable {
    let serial: Int

    /// Older ones come first.
    package static func < (left: ItemID, right: ItemID) -> Bool { left.serial < right.serial }
}

/// Names a section, wherever changes take it.
package struct SectionID: Hashable, Sendable {
    let serial: Int
}

/// A place between items, by identity. Placeholders there stand ahead of it.
package enum Boundary: Hashable, Sendable {
    case before(ItemID)
    case end(of: SectionID)
}
