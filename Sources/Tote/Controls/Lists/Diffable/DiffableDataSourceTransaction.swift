import Foundation

/// A reorder by the user: the snapshots before and after it, and what differs.
public struct DiffableDataSourceTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// Before the move.
    public let initialSnapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// After it.
    public let finalSnapshot: DiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    /// Turns the initial snapshot's `itemIdentifiers` into the final one's. A removal and its insertion are associated.
    public let difference: CollectionDifference<ItemIdentifierType>
    /// One for each section that an item has left or come to, in order.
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

/// What a reorder does to one section.
public struct DiffableDataSourceSectionTransaction<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    /// The section.
    public let sectionIdentifier: SectionIdentifierType
    /// Before the move.
    public let initialSnapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>
    /// After it. In an outline, it tells a moved item's new parent.
    public let finalSnapshot: DiffableDataSourceSectionSnapshot<ItemIdentifierType>
    /// Turns the initial snapshot's `items`, hidden or not, into the final one's.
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
