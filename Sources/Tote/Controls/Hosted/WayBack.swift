/// Where some moved items are, and where they came from. It names items, so the app may change either list meanwhile.
@MainActor struct WayBack {
    private struct Home {
        /// The nearest item before it that did not move. Nil at the list's start.
        let predecessor: ItemSequence.Mark?
        /// How many items stood before it that did not move.
        let rank: Int
    }

    /// In the stored items of the list that has them.
    private(set) var items: [ItemSequence.Mark]
    private weak var holder: Reorderer?
    private weak var origin: Reorderer?
    private let homes: [Home]
    private let holderEra: Int

    /// Takes note of things as they are before a relocation.
    init(before relocation: Relocation, from origin: Reorderer, to holder: Reorderer) {
        let stored = origin.items.stored
        self.origin = origin
        self.holder = holder
        holderEra = holder.era
        items = relocation.from.map(stored.mark)
        homes = zip(relocation.from.enumerated(), relocation.predecessors).map { moved, predecessor in
            Home(predecessor: predecessor.map(stored.mark), rank: moved.element - moved.offset)
        }
    }

    /// `stored` is nil if the list does not show the move yet.
    mutating func itemsDidArrive(at indices: [Int], in stored: ItemSequence?) {
        for (rank, index) in indices.enumerated() { items[rank].index = index }
        guard let stored, indices.allSatisfy((0..<stored.count).contains) else { return }
        let areRenewed = stored.locate(items).contains(nil)
        if areRenewed { items = indices.map(stored.mark) }
    }

    /// Moves back those of the items that are still there. Returns the way forward again.
    func take() -> WayBack? {
        guard let holder, let origin, holder.view != nil, origin.view != nil else { return nil }
        let present = zip(indices(in: holder), homes).compactMap { index, home in index.map { (index: $0, home: home) }
        }
        let from = present.map(\.index).sorted()
        let staysInList = holder === origin
        let boundaries = Self.boundaries(
            of: present.map(\.home), in: origin.items.stored, leaving: staysInList ? from : [])
        let relocation = Relocation(from: from, beforeEach: boundaries, staysInList: staysInList)
        let hadFocus = holder.rows.focusedIndex != nil
        guard let wayForward = origin.perform(relocation, from: holder) else { return nil }
        origin.display.settle(on: wayForward.items[0], takingFocus: hadFocus)
        return wayForward
    }

    func tellLists() {
        let (first, second) = (origin, holder)
        first?.onChange?()
        if second !== first { second?.onChange?() }
    }

    private func indices(in holder: Reorderer) -> [Int?] {
        let stored = holder.items.stored
        let found = stored.locate(items)
        guard holder.era == holderEra else { return found }
        // Some apps build every row anew for each move. If that is all that has happened, the indices still hold.
        let isRebuilt = found.allSatisfy { $0 == nil } && items.allSatisfy { $0.index < stored.count }
        return isRebuilt ? items.map(\.index) : found
    }

    /// Each is after the home's predecessor, or else after as many items as stood before it.
    private static func boundaries(of homes: [Home], in stored: ItemSequence, leaving: [Int]) -> [Int] {
        // Items that stood side by side share a predecessor, and equal marks would be given different indices.
        var predecessors: [Int: ItemSequence.Mark] = [:]
        for home in homes { predecessors[home.rank] = home.predecessor }
        let ranks = predecessors.keys.sorted()
        let found = Dictionary(uniqueKeysWithValues: zip(ranks, stored.locate(ranks.compactMap { predecessors[$0] })))
        var passed = 0
        return homes.map { home in
            if case let index?? = found[home.rank] { return index + 1 }
            while passed < leaving.count, leaving[passed] < home.rank + passed { passed += 1 }
            return min(home.rank + passed, stored.count)
        }
    }
}
