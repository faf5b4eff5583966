import Foundation

extension ListChanges {
    /// The changes that turn one snapshot into another. All that is in both keeps its identity, wherever it goes.
    init<Section, Item>(
        from old: DiffableDataSourceSnapshot<Section, Item>, to new: DiffableDataSourceSnapshot<Section, Item>
    ) {
        self.init()
        let sectionSources = new.sectionIdentifiers.map(old.indexOfSection)
        setSectionChanges(ListChanges(oldCount: old.numberOfSections, sources: sectionSources))
        for (section, identifier) in new.sectionIdentifiers.enumerated() {
            let items = new.itemIdentifiers(inSection: identifier)
            if let oldSection = sectionSources[section] {
                let oldItems = old.itemIdentifiers(inSection: identifier)
                guard items != oldItems else { continue }
                let gone = oldItems.indices.filter { new.position(of: oldItems[$0]) == nil }
                deleted += gone.map { Position(oldSection, $0) }
            }
            addArrivals(from: items.map(old.position), in: section, formerly: sectionSources[section])
        }
    }

    /// Takes changes that were found as if the sections were items.
    private mutating func setSectionChanges(_ changes: ListChanges) {
        deletedSections = IndexSet(changes.deleted.map(\.item))
        insertedSections = IndexSet(changes.inserted.map(\.item))
        movedSections = changes.moved.map { ($0.from.item, $0.to.item) }
    }

    /// `sources` gives the old position of each of a section's items, if it had one.
    private mutating func addArrivals(from sources: [Position?], in section: Int, formerly oldSection: Int?) {
        let natives = sources.compactMap(\.self).filter { $0.section == oldSection }
        let staying = Self.longestAscendingRun(in: natives.map(\.item))
        for (index, source) in sources.enumerated() {
            guard let source else {
                inserted.append(Position(section, index))
                continue
            }
            let stays = source.section == oldSection && staying.contains(source.item)
            if !stays { moved.append((source, Position(section, index))) }
        }
    }
}
