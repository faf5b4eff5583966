import Foundation

/// What one drag has taken from one list, and where that is now.
@MainActor final class Cargo {
    enum Whereabouts {
        /// If the snapshot no longer has the identity, the item was deleted.
        case known(ItemID)
        /// A reload has taken its identity, and it has yet to be looked for.
        indirect case sought(Clue)
        case deleted
        /// It was not recognised after a reload. It may be anywhere, or gone.
        case lost
    }

    /// One item of the list, for which the app may have made several drag items.
    struct Entry {
        var whereabouts: Whereabouts
        /// What the app's model calls it.
        let key: AnyHashable?
        /// What its cell last said.
        var name: String?
        var hasItems = false
        var hasLocalObject = false
    }

    private(set) weak var session: (any SourceSession)?
    let isPlainReorder: Bool
    var hasBegun = false
    var survey: MoveSurvey?
    private var entries: [Entry] = []
    private var entryOfItem: [DragItem: Int] = [:]
    /// Of the entries that are known.
    private(set) var ids: Set<ItemID> = []
    private(set) var isSeeking = false
    private(set) var hasLostItems = false

    init(session: any SourceSession, isPlainReorder: Bool = false) {
        self.session = session
        self.isPlainReorder = isPlainReorder
    }

    /// Asks the app for the drag items of some of the list's items, in turn. The app may reload the list as it answers,
    /// so they are all entered before the first question.
    func collect(_ wanted: [Bookmark], from list: ListView, ask: (IndexPath) -> [DragItem]) -> [DragItem] {
        let keyAt = list.keyReader
        let firstIndex = entries.count
        reserveRoom(for: firstIndex + wanted.count)
        for item in wanted {
            entries.append(Entry(whereabouts: .known(item.id), key: keyAt(item.position)))
            ids.insert(item.id)
        }
        var collected: [DragItem] = []
        collected.reserveCapacity(wanted.count)
        let changeCountAtStart = list.moves.changeCount
        for (index, item) in zip(firstIndex..., wanted) {
            let isListUnchanged = list.moves.changeCount == changeCountAtStart
            guard let path = isListUnchanged ? item.position.path : currentPath(of: index, in: list) else { continue }
            let items = ask(path)
            if items.isEmpty { withdraw(index) } else { attach(items, to: index) }
            collected += items
        }
        return collected
    }

    private func currentPath(of index: Int, in list: ListView) -> IndexPath? {
        if isSeeking { findSoughtItems(in: list) }
        guard case .known(let id) = entries[index].whereabouts else { return nil }
        return list.path(of: id)
    }

    private func reserveRoom(for count: Int) {
        entries.reserveCapacity(count)
        ids.reserveCapacity(count)
        entryOfItem.reserveCapacity(count)
    }

    private func attach(_ items: [DragItem], to index: Int) {
        for item in items { entryOfItem[item] = index }
        entries[index].hasItems = true
        entries[index].hasLocalObject = items.contains { $0.localObject != nil }
        if case .lost = entries[index].whereabouts { hasLostItems = true }
    }

    private func withdraw(_ index: Int) {
        if case .known(let id) = entries[index].whereabouts { ids.remove(id) }
        entries[index].whereabouts = .deleted
    }

    func noteName(_ name: String?, of item: DragItem) {
        if let index = entryOfItem[item] { entries[index].name = name }
    }

    /// Nil for an item from elsewhere.
    func whereabouts(of item: DragItem) -> Whereabouts? { entryOfItem[item].map { entries[$0].whereabouts } }

    func id(of item: DragItem) -> ItemID? {
        guard case .known(let id) = whereabouts(of: item) else { return nil }
        return id
    }

    /// Notes what is known of the items in some sections, just before a reload takes their identities.
    func collectClues(in list: ListView, where isReloaded: (_ section: Int) -> Bool) {
        let snapshot = list.snapshot
        for index in entries.indices {
            guard case .known(let id) = entries[index].whereabouts else { continue }
            guard let position = snapshot.position(of: id) else {
                entries[index].whereabouts = .deleted
                continue
            }
            guard isReloaded(position.section) else { continue }
            if let cell = list.cells[.item(id)] { entries[index].name = cell.spokenName }
            let clue = Clue(
                key: entries[index].key, name: entries[index].name, position: position,
                sectionCount: snapshot.count(in: position.section), hasLocalObject: entries[index].hasLocalObject)
            entries[index].whereabouts = .sought(clue)
            ids.remove(id)
            isSeeking = true
        }
    }

    func findSoughtItems(in list: ListView) {
        isSeeking = false
        var sought: [(index: Int, clue: Clue)] = []
        for (index, entry) in entries.enumerated() {
            if case .sought(let clue) = entry.whereabouts { sought.append((index, clue)) }
        }
        // Once the items are dropped, it is not worth filling cells to find them.
        let isDropped = session?.outcome?.isAccepted == true
        var search = ItemSearch(in: list, for: sought.map(\.clue), readsCells: !isDropped)
        for (index, clue) in sought {
            var whereabouts = search.find(clue)
            // Two entries can't be the same item.
            if case .known(let id) = whereabouts, !ids.insert(id).inserted { whereabouts = .lost }
            if case .lost = whereabouts, entries[index].hasItems { hasLostItems = true }
            entries[index].whereabouts = whereabouts
        }
    }
}
