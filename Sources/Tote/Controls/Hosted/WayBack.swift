/// Where some moved items are, and where they came from. It names items, so the app may change either list meanwhile.
@MainActor struct WayBack {
    /// In the stored items of the list that has them.
    private(set) var items: [ItemSequence.Mark]
    private weak var holder: Reorderer?
    private weak var origin: Reorderer?
    /// For each item, how many stood before it that did not move.
    private let ranks: [Int]
    /// By rank, the last of those. Items that stood side by side share one.
    private var predecessors: [Int: ItemSequence.Mark] = [:]
    /// The holder's era at the move. Nil if the move has not shown there: the app may make it later, or never.
    private var arrivalEra: Int?

    /// Takes note of things as they are before a relocation, with the indices that they will have after it.
    init(before relocation: Relocation, from origin: Reorderer, to holder: Reorderer) {
        let stored = origin.items.stored
        self.origin = origin
        self.holder = holder
        ranks = relocation.ranksBefore
        items = zip(relocation.from, relocation.to).map { ItemSequence.Mark(stored.mark(at: $0).item, at: $1) }
        for run in Relocation.runs(of: relocation.from) where run.lowerBound > 0 {
            var predecessor = stored.mark(at: run.lowerBound - 1)
            let rank = relocation.rank(before: run.lowerBound)
            predecessor.index = relocation.indexInSource(ofStayer: rank - 1)
            predecessors[rank] = predecessor
        }
    }

    var hasArrived: Bool { arrivalEra != nil }

    /// An app that makes the move itself may do so with new objects, which are then the ones to follow.
    mutating func itemsDidArrive(in stored: ItemSequence) {
        arrivalEra = holder?.checkEra()
        guard items.allSatisfy({ $0.index < stored.count }), stored.locate(items).contains(nil) else { return }
        items = items.map { stored.mark(at: $0.index) }
    }

    /// Moves back those of the items that are still there, and tells the app. Returns whether any has moved.
    /// `didMove` is given the way forward again, before the app hears.
    func take(then didMove: (WayBack) -> Void) -> Bool {
        guard let holder, let origin, holder.view != nil, origin.view != nil else { return false }
        return origin.keepingAlive(with: holder) {
            let hadFocus = holder.rows.focusedIndex != nil
            guard let wayForward = origin.move(from: holder, by: { plan(from: holder, to: origin) }) else {
                return false
            }
            origin.display.settle(on: wayForward.items[0], takingFocus: hadFocus)
            didMove(wayForward)
            wayForward.tellLists()
            return true
        }
    }

    func tellLists() {
        guard hasArrived else { return }
        let (first, second) = (origin, holder)
        first?.onChange?()
        if second !== first { second?.onChange?() }
    }

    private func plan(from holder: Reorderer, to origin: Reorderer) -> Relocation {
        let found = indices(in: holder)
        let from = found.compactMap(\.self).sorted()
        let presentRanks = ranks.indices.filter { found[$0] != nil }.map { ranks[$0] }
        let staysInList = holder === origin
        let leaving = Relocation(from: staysInList ? from : [], before: 0, staysInList: false)
        let stored = origin.items.stored
        let located = locatePredecessors(in: stored)
        // Each goes after its predecessor, or else after as many items as stood before it.
        let boundaries = presentRanks.map { rank in
            located[rank].map { $0 + 1 } ?? min(leaving.boundary(afterStayers: rank), stored.count)
        }
        return Relocation(from: from, beforeEach: boundaries, staysInList: staysInList)
    }

    /// By rank, and without those that are gone.
    private func locatePredecessors(in stored: ItemSequence) -> [Int: Int] {
        let sought = predecessors.sorted { $0.key < $1.key }
        let found = stored.locate(sought.map(\.value))
        return Dictionary(uniqueKeysWithValues: zip(sought.map(\.key), found)).compactMapValues(\.self)
    }

    private func indices(in holder: Reorderer) -> [Int?] {
        let stored = holder.items.stored
        let found = stored.locate(items)
        guard holder.checkEra() == arrivalEra else { return found }
        // Some apps build every row anew for each move. If that is all that has happened, the indices still hold.
        let isRebuilt = found.allSatisfy { $0 == nil } && items.allSatisfy { $0.index < stored.count }
        return isRebuilt ? items.map(\.index) : found
    }
}
