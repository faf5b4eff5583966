import Foundation

/// A description of one reorder by the user, with the snapshots from before and after it.
///
/// It is a value that may be used from any thread, and it is `Sendable` if its identifiers are.
public struct DiffableDataSourceTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The snapshot from before the move. Applying it undoes the move.
    public let initialSnapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// The snapshot from after the move.
    public let finalSnapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// The changes that turn the initial snapshot's `itemIdentifiers` into those of the final snapshot.
    ///
    /// The removal and the insertion of a moved item are associated with each other.
    public let difference: CollectionDifference<ItemIdentifierType>
    /// The changes to each section that an item has left or entered, in the order of the sections.
    public let sectionTransactions: [DiffableDataSourceSectionTransaction<SectionIdentifierType, ItemIdentifierType>]

    /// Nil if the items have stayed where they were.
    init?(
        moving items: [ItemIdentifierType], from old: DiffableContents<SectionIdentifierType, ItemIdentifierType>,
        to new: DiffableContents<SectionIdentifierType, ItemIdentifierType>
    ) {
        let touched = Set(items.compactMap(old.section(containing:)) + items.compactMap(new.section(containing:)))
        var moved = Set(items)
        for item in items { moved.formUnion(old.subtree(of: item).items) }
        sectionTransactions = old.sections.filter(touched.contains).map { section in
            DiffableDataSourceSectionTransaction(
                of: section, moving: moved, from: old.snapshot(for: section), to: new.snapshot(for: section))
        }
        guard sectionTransactions.contains(where: { $0.changesPlace(ofAny: items) }) else { return nil }
        initialSnapshot = old.snapshotWithOutlines
        finalSnapshot = new.snapshotWithOutlines
        difference = CollectionDifference(
            moving: moved, from: initialSnapshot.itemIdentifiers, to: finalSnapshot.itemIdentifiers)
    }
}

/// A description of what a reorder by the user does to one section.
///
/// It is a value that may be used from any thread, and it is `Sendable` if its identifiers are.
public struct DiffableDataSourceSectionTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The identifier of the section.
    public let sectionIdentifier: SectionIdentifierType
    /// The section's items from before the move.
    public let initialSnapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>
    /// The section's items from after the move. In an outline, it tells you the parent of each moved item.
    public let finalSnapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>
    /// The changes that turn the initial snapshot's `items`, including hidden ones, into those of the final snapshot.
    public let difference: CollectionDifference<ItemIdentifierType>

    fileprivate init(
        of section: SectionIdentifierType, moving moved: Set<ItemIdentifierType>,
        from old: DiffableDataSourceSectionSnapshot<ItemIdentifierType>,
        to new: DiffableDataSourceSectionSnapshot<ItemIdentifierType>
    ) {
        sectionIdentifier = section
        initialSnapshot = old
        finalSnapshot = new
        difference = CollectionDifference(moving: moved, from: old.items, to: new.items)
    }

    fileprivate func changesPlace(ofAny items: [ItemIdentifierType]) -> Bool {
        items.contains { item in
            let keepsIndex = initialSnapshot.index(of: item) == finalSnapshot.index(of: item)
            return !keepsIndex || initialSnapshot.parent(of: item) != finalSnapshot.parent(of: item)
        }
    }
}

extension DiffableDataSourceTransaction: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}

extension DiffableDataSourceSectionTransaction: Sendable
where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}

extension CollectionDifference where ChangeElement: Hashable {
    /// The arrays must be the same but for the moved elements. `difference(from:)` might name others in their place.
    fileprivate init(moving moved: Set<ChangeElement>, from old: [ChangeElement], to new: [ChangeElement]) {
        var changes: [Change] = []
        for (offset, element) in old.enumerated() where moved.contains(element) {
            changes.append(.remove(offset: offset, element: element, associatedWith: nil))
        }
        for (offset, element) in new.enumerated() where moved.contains(element) {
            changes.append(.insert(offset: offset, element: element, associatedWith: nil))
        }
        guard let difference = CollectionDifference(changes) else { preconditionFailure("No offset is named twice") }
        self = difference.inferringMoves()
    }
}
